import type { BirpcReturn } from 'birpc';
import type { Scored } from '../../src/protocol/answers';
import type { MeasureChoice, PanelHost, PanelPage, Subject } from '../../src/protocol/webviews';
import { basisOf } from '../../src/protocol/wording';
import { bar, breakable, element, link, note, type Child } from '../dom';
import { load } from '../host';
import { passageList } from '../passages';
import { iconButton } from '../toolkit';
import { graphOf } from './graph';

const TERMS = 14;
const IN_GRAPH = 12;
const SIDE_BY_SIDE = 10;
const PLACES = 5;

const GENERAL = 'General knowledge relates it. No passage here has both terms.';

export interface Actions {
  host: BirpcReturn<PanelHost, PanelPage>;
  go(subject: Subject): void;
}

export async function headingView({ term, context }: Subject, measure: string, { host }: Actions): Promise<Child[]> {
  const answer = await host.related(term, measure, 1, context);
  const { label, uses, parts, note: doubt } = answer;
  const basis = parts ? `Answered from its parts: ${parts.join(', ')}` : uses > 0 && basisOf(answer);
  return [element('h1', {}, breakable(label)), basis && element('span', { class: 'dim' }, basis), doubt && note(doubt)];
}

function rankedList(query: string, terms: Scored[], { go }: Actions, withWhy: boolean): HTMLElement {
  const rows = terms.map(({ term, score, isGeneral }) =>
    element(
      'li',
      {},
      element(
        'span',
        {},
        link(term, () => go({ term })),
        isGeneral && element('span', { class: 'dim', title: GENERAL }, ' · general'),
      ),
      bar(score / terms[0].score),
      element('span', { class: 'score' }, score.toFixed(2)),
      withWhy && iconButton('question', `Why is ${term} related?`, () => go({ term: query, other: term })),
    ),
  );
  return element('ol', { class: withWhy ? 'ranked' : 'ranked narrow' }, ...rows);
}

export async function relatedView({ term, context }: Subject, measure: string, actions: Actions): Promise<Child[]> {
  const { host, go } = actions;
  const [{ label, related }, places] = await Promise.all([
    host.related(term, measure, TERMS, context),
    host.concordance(term, PLACES, context),
  ]);
  // The graph scores every pair, so the list does not wait for it.
  const graph = element('div', { class: 'graph' });
  if (related.length > 0)
    void load(
      graph,
      host
        .neighbourhood(term, measure, IN_GRAPH, context)
        .then((found) => [graphOf(label, found, (picked) => go({ term: picked }))]),
    );
  return [
    related.length > 0 && element('div', { class: 'columns' }, rankedList(label, related, actions, true), graph),
    places.length > 0 && element('h2', {}, 'Where it weighs most'),
    passageList(places, host.open),
  ];
}

export function measuresView({ term, context }: Subject, measures: MeasureChoice[], actions: Actions): Child[] {
  const columns = measures.map(({ name, title, finds }) => {
    const list = element('div', {}, note('Working…'));
    const answer = actions.host.related(term, name, SIDE_BY_SIDE, context);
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
