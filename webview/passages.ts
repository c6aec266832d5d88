import type { Passage } from '../src/protocol/answers';
import { element, link } from './dom';

function excerptOf({ excerpt, highlights }: Passage): HTMLElement {
  const cuts = [0, ...highlights.flat(), excerpt.length];
  return element(
    'p',
    {},
    ...cuts
      .slice(1)
      .map((to, nth) => (nth % 2 ? element('mark', {}, excerpt.slice(cuts[nth], to)) : excerpt.slice(cuts[nth], to))),
  );
}

export function passageList(passages: Passage[], open: (passage: Passage) => unknown): HTMLElement {
  const items = passages.map((passage) =>
    element(
      'li',
      {},
      link(passage.title, () => open(passage)),
      ' ',
      element('span', { class: 'dim' }, `${passage.path}:${passage.line}`),
      excerptOf(passage),
    ),
  );
  return element('ul', { class: 'passages' }, ...items);
}
