import type { Neighbourhood } from '../../src/protocol/webviews';
import { shape } from '../dom';

const [WIDTH, HEIGHT] = [460, 330];
const LONGEST_LABEL = 17;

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

const shortened = (text: string): string =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;

/** The term in the middle and its neighbours around it, the closer the nearer. A ring keeps labels apart without a layout. */
export function graphOf(centre: string, neighbourhood: Neighbourhood, onPick: (term: string) => void): SVGElement {
  const { terms, links } = neighbourhood;
  const order = ringOrder(neighbourhood);
  const [best, worst] = [terms[0]?.score, terms.at(-1)?.score ?? 0];
  const places = terms.map(({ score }, term) => {
    const angle = (2 * Math.PI * order.indexOf(term)) / terms.length - Math.PI / 2;
    const closeness = best > worst ? (score - worst) / (best - worst) : 1;
    const isPole = Math.abs(Math.cos(angle)) < 0.2;
    const reach = isPole ? 1 - 0.06 * closeness : 1 - 0.22 * closeness;
    return { x: 118 * reach * Math.cos(angle), y: 135 * reach * Math.sin(angle), radius: 4 + 3 * closeness, isPole };
  });

  const spokes = places.map(({ x, y }) => shape('line', { class: 'spoke', x1: 0, y1: 0, x2: x, y2: y }));
  const chords = links.map(({ a, b }) => {
    const [from, to] = [places[a], places[b]];
    return shape('path', {
      class: 'chord',
      d: `M${from.x} ${from.y}Q${0.38 * (from.x + to.x)} ${0.38 * (from.y + to.y)} ${to.x} ${to.y}`,
    });
  });
  const nodes = terms.map(({ term, score }, nth) => {
    const { x, y, radius, isPole } = places[nth];
    const label = isPole
      ? { x, y: y + 16 * Math.sign(y), 'text-anchor': 'middle' }
      : { x: x + 11 * Math.sign(x), y, 'text-anchor': x > 0 ? 'start' : 'end' };
    const onkeydown = ({ key }: KeyboardEvent): unknown => (key === 'Enter' || key === ' ') && onPick(term);
    return shape(
      'g',
      { class: 'node', role: 'button', tabindex: 0, 'aria-label': term, onclick: () => onPick(term), onkeydown },
      shape('title', {}, `${term}: ${score.toFixed(2)}`),
      shape('circle', { cx: x, cy: y, r: radius }),
      shape('text', label, shortened(term)),
    );
  });
  const middle = shape('text', { class: 'centre', 'text-anchor': 'middle' }, shortened(centre));
  return shape(
    'svg',
    { viewBox: `${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`, role: 'group', 'aria-label': 'Neighbourhood graph' },
    ...spokes,
    ...chords,
    middle,
    ...nodes,
  );
}
