import type { TermMap } from '../../src/protocol/answers';
import { element, link, note, styled, type Child } from '../dom';

interface TopicOptions {
  /** The one topic that the map is filtered to. */
  topic?: number;
  isSearch: boolean;
  onTopic(topic: number | undefined): void;
  onTerm(term: number): void;
}

/** The map's content as a list, for the keyboard and screen readers as much as for a legend. */
export function topicList(
  { topics, terms }: TermMap,
  matching: number[],
  { topic, isSearch, onTopic, onTerm }: TopicOptions,
): Child[] {
  const items = topics.flatMap(({ name, colour, size }, nth) => {
    const members = matching.filter((term) => terms[term].topic === nth);
    if (isSearch && members.length === 0) return [];
    const isOpen = isSearch || nth === topic;
    const head = element(
      'button',
      { class: 'topic', 'aria-expanded': String(isOpen), onclick: () => onTopic(nth === topic ? undefined : nth) },
      styled(element('span', { class: 'swatch' }), { background: colour }),
      element('span', {}, name),
      element('span', { class: 'dim', 'aria-label': `${size} terms` }, String(size)),
    );
    return element(
      'li',
      {},
      head,
      isOpen && element('p', { class: 'words' }, ...members.map((term) => link(terms[term].term, () => onTerm(term)))),
    );
  });
  return [
    element('h2', {}, 'Topics'),
    items.length > 0 ? element('ul', {}, ...items) : note('No term on the map matches.'),
  ];
}
