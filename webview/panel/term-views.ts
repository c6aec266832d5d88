import type { BirpcReturn } from 'birpc';
import type { Scored } from '../../src/protocol/answers';
import type { MeasureChoice, PanelHost, PanelPage, Subject } from '../../src/protocol/webviews';
import { counted } from '../../src/protocol/wording';
import { bar, breakable, element, link, note, type Child } from '../dom';
import { load } from '../host';
import { passageList } from '../passages';
import { iconButton } from '../toolkit';
import { graphOf } from './graph';

const TERMS = 14;
const IN_GRAPH = 12;
const SIDE_BY_SIDE = 10;
const PLACES = 5;

export interface Actions {
  host: BirpcReturn<PanelHost, PanelPage>;
  go(subject: Subject): void;
}

export async function headingView(term: string, measure: string, { host }: Actions): Promise<Child[]> {
  const { label, uses, documents, parts, note: doubt } = await host.related(term, measure, 1);
  const basis = parts
    ? `Answered from its parts: ${parts.join(', ')}`
    : uses > 0 && `${counted(uses, 'use')} in ${counted(documents, 'document')}`;
  return [element('h1', {}, breakable(label)), basis && element('span', { class: 'dim' }, basis), doubt && note(doubt)];
}

function rankedList(query: string, terms: Scored[], { go }: Actions, withWhy: boolean): HTMLElement {
  const rows = terms.map(({ term, score }) =>
    element(
      'li',
      {},
      link(term, () => go({ term })),
      bar(score / terms[0].score),
      element('span', { class: 'score' }, score.toFixed(2)),
      withWhy && iconButton('question', `Why is ${term} related?`, () => go({ term: query, other: term })),
    ),
  );
  return element('ol', { class: withWhy ? 'ranked' : 'ranked narrow' }, ...rows);
}

export async function relatedView(term: string, measure: string, actions: Actions): Promise<Child[]> {
  const { host, go } = actions;
  const [{ label, related }, places] = await Promise.all([
    host.related(term, measure, TERMS),
    host.concordance(term, PLACES),
  ]);
  // The graph asks a dozen questions, so the list does not wait for it.
  const graph = element('div', { class: 'graph' });
  if (related.length > 0)
    void load(
      graph,
      host
        .neighbourhood(term, measure, IN_GRAPH)
        .then((found) => [graphOf(label, found, (picked) => go({ term: picked }))]),
    );
  return [
    related.length > 0 && element('div', { class: 'columns' }, rankedList(label, related, actions, true), graph),
    places.length > 0 && element('h2', {}, 'Where it weighs most'),
    passageList(places, host.open),
  ];
}

export function measuresView(term: string, measures: MeasureChoice[], actions: Actions): Child[] {
  const columns = measures.map(({ name, title, finds }) => {
    const list = element('div', {}, note('Working…'));
    const answer = actions.host.related(term, name, SIDE_BY_SIDE);
    void load(
      list,
      answer.then(({ label, related, note: why }) => [
        related.length > 0 ? rankedList(label, related, actions, false) : note(why ?? ''),
      ]),
    );
    return element(
      'section',
      { 'aria-label': title },
      element('h2', {}, title),
      element('p', { class: 'finds dim' }, finds),
      list,
    );
  });
  return [element('div', { class: 'measures' }, ...columns)];
}
