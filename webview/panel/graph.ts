import type { Neighbourhood } from '../../src/protocol/answers';
import { breakable, element, shape, styled } from '../dom';

/** How far from the middle the ring's top and its sides are, in hundredths of the width. */
const REACH = { top: 4, side: 21 };

/** An order around the ring in which linked terms tend to be next to each other. */
function ringOrder({ terms, links }: Neighbourhood): number[] {
  const order: number[] = [];
  const visit = (term: number): void => {
    if (order.includes(term)) return;
    order.push(term);
    for (const { a, b } of links.toSorted((x, y) => y.score - x.score))
      if (a === term || b === term) visit(a + b - term);
  };
  terms.forEach((_, term) => visit(term));
  return order;
}

/**
 * The term in the middle and its neighbours around it, the closer the larger. The labels are rows of a grid, so they
 * wrap and keep their size at any width. Only the lines stretch.
 */
export function graphOf(centre: string, neighbourhood: Neighbourhood, onPick: (term: string) => void): HTMLElement {
  const { terms, links } = neighbourhood;
  const order = ringOrder(neighbourhood);
  const rows = Math.ceil(terms.length / 2);
  const [best, worst] = [terms[0]?.score, terms.at(-1)?.score ?? 0];
  const places = terms.map((_, term) => {
    const nth = order.indexOf(term);
    const [side, row] = nth < rows ? [1, nth] : [-1, 2 * rows - 1 - nth];
    const y = (100 * (row + 0.5)) / rows - 50;
    return { row, y, x: side * (REACH.top + (REACH.side - REACH.top) * Math.cos((Math.PI * y) / 100)) };
  });

  const spokes = places.map(({ x, y }) => shape('line', { class: 'spoke', x1: 0, y1: 0, x2: x, y2: y }));
  const chords = links.map(({ a, b }) => {
    const [from, to] = [places[a], places[b]];
    return shape('path', {
      class: 'chord',
      d: `M${from.x} ${from.y}Q${0.3 * (from.x + to.x)} ${0.3 * (from.y + to.y)} ${to.x} ${to.y}`,
    });
  });
  const nodes = terms.map(({ term, score }, nth) => {
    const { x, row } = places[nth];
    const closeness = best > worst ? (score - worst) / (best - worst) : 1;
    const attributes = {
      class: `node ${x > 0 ? 'right' : 'left'}`,
      title: score.toFixed(2),
      onclick: () => onPick(term),
    };
    return styled(element('button', attributes, breakable(term)), {
      'grid-row': String(row + 1),
      '--reach': `${2 * Math.abs(x)}%`,
      '--dot': `${8 + 6 * closeness}px`,
    });
  });
  return element(
    'div',
    { class: 'ring', role: 'group', 'aria-label': 'Neighbourhood graph' },
    shape(
      'svg',
      { viewBox: '-50 -50 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
      ...spokes,
      ...chords,
    ),
    element('span', { class: 'centre' }, centre),
    ...nodes,
  );
}
