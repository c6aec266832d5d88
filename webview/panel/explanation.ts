import type { Context, Explanation } from '../../src/protocol/answers';
import { sourcesOf } from '../../src/protocol/wording';
import { bar, breakable, element, link, note, type Child } from '../dom';
import { passageList } from '../passages';
import type { Actions } from './term-views';

const PASSAGES = 6;

function breadthOf({ a, b, aInB, bInA, broader }: Explanation): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const verdict = broader ? `“${broader}” is the broader term` : 'Neither term is clearly the broader';
  return `${verdict}: “${b}” keeps ${percent(aInB)} of the company of “${a}”, and “${a}” keeps ${percent(bInA)} of that of “${b}”.`;
}

export async function explanationView(first: string, second: string, { host, go }: Actions): Promise<Child[]> {
  const found = await host.explain(first, second, PASSAGES);
  const remark = found.note && note(found.note);
  if (!found.isExplained) return [remark];
  const { a, b, sharedContexts, sharedArticles, sharedArticleCount } = found;
  const termLink = (term: string): HTMLElement => link(term, () => go({ term }));
  const strongest = Math.max(...sharedContexts.flatMap((context) => [context.a, context.b]));
  const weight = (value: number): HTMLElement =>
    element('td', { title: value.toFixed(2), 'aria-label': value.toFixed(2) }, bar(value / strongest));
  const rows = sharedContexts.map((context) =>
    element('tr', {}, element('th', { scope: 'row' }, termLink(context.term)), weight(context.a), weight(context.b)),
  );
  const head = element(
    'tr',
    {},
    element('td'),
    ...[a, b].map((term) => element('th', { scope: 'col' }, breakable(`with ${term}`))),
  );
  const only = (term: string, contexts: Context[]): HTMLElement =>
    element(
      'section',
      {},
      element('h2', {}, breakable(`Only near “${term}”`)),
      contexts.length > 0
        ? element('p', { class: 'words' }, ...contexts.map((context) => termLink(context.term)))
        : note('None.'),
    );
  return [
    element('p', { class: 'pair' }, termLink(a), ' and ', termLink(b)),
    remark,
    element('p', {}, sourcesOf(found)),
    element('p', {}, breadthOf(found)),
    element('h2', {}, 'Shared contexts'),
    rows.length > 0
      ? element('table', { class: 'contexts' }, head, ...rows)
      : note('No word stands near both more often than by chance.'),
    element('div', { class: 'columns' }, only(a, found.onlyA), only(b, found.onlyB)),
    element('h2', {}, `Passages with both (${sharedArticleCount.toLocaleString('en')})`),
    sharedArticles.length > 0
      ? passageList(sharedArticles, host.open)
      : note('They never stand in one passage. Here is each by itself.'),
    sharedArticles.length === 0 && passageList(found.separateArticles, host.open),
  ];
}
