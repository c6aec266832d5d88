import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { TermMap } from '../../src/protocol/answers';
import { shape } from '../dom';

const MARGIN = 60;
const CLOSEST_FIT = 3;

export interface Canvas {
  svg: SVGElement;
  /** Dims all other terms, and brings these into view. */
  highlight(terms: number[], selected?: number): void;
  zoomBy(factor: number): void;
}

export function drawCanvas(
  { terms, links, topics, fontSize }: TermMap,
  onPick: (term: number | undefined) => void,
): Canvas {
  const pathOf = (some: typeof links): string =>
    some
      .map(({ source, target }) => `M${terms[source].x} ${terms[source].y}L${terms[target].x} ${terms[target].y}`)
      .join('');
  // One path for each topic keeps thousands of links cheap to redraw.
  const lines = topics.map(({ colour }, topic) =>
    shape('path', { stroke: colour, d: pathOf(links.filter(({ source }) => terms[source].topic === topic)) }),
  );
  const ownLines = shape('path', { class: 'own' });
  const picks = (term: number) => (event: Event) => {
    event.stopPropagation();
    onPick(term);
  };
  const dots = terms.map(({ term, x, y, topic }, nth) =>
    shape('circle', { cx: x, cy: y, fill: topics[topic].colour, onclick: picks(nth) }, shape('title', {}, term)),
  );
  const labels = terms.map(({ term, x, y }, nth) => shape('text', { x, y, onclick: picks(nth) }, term));
  const labelLayer = shape('g', { class: 'labels' }, ...labels);
  const world = shape('g', {}, shape('g', { class: 'lines' }, ...lines), ownLines, ...dots, labelLayer);
  const svg = shape(
    'svg',
    {
      role: 'img',
      'aria-label': 'Term map. The list of topics holds the same terms.',
      onclick: () => onPick(undefined),
    },
    world,
  );

  let lit = new Set(terms.keys());
  let scale = 0;
  function rescale(): void {
    // Text and dots keep about their size on screen, so zooming in makes room for more labels.
    labelLayer.setAttribute('font-size', String(fontSize / scale));
    labelLayer.setAttribute('stroke-width', String(3 / scale));
    terms.forEach(({ radius, labelZoom }, nth) => {
      dots[nth].setAttribute('r', String((radius * Math.min(1.3, Math.sqrt(scale))) / scale));
      labels[nth].classList.toggle('crowded', labelZoom > scale);
    });
  }
  const behaviour = zoom<SVGElement, unknown>()
    .scaleExtent([0.1, 30])
    .extent(() => [
      [0, 0],
      [svg.clientWidth, svg.clientHeight],
    ])
    .on('zoom', ({ transform }: D3ZoomEvent<SVGElement, unknown>) => {
      world.setAttribute('transform', transform.toString());
      if (transform.k === scale) return;
      scale = transform.k;
      rescale();
    });
  const surface = select(svg).call(behaviour);

  function fit(): void {
    if (lit.size === 0 || svg.clientWidth === 0) return;
    const spanOf = (axis: 'x' | 'y'): { middle: number; length: number } => {
      const values = [...lit].map((term) => terms[term][axis]);
      return {
        middle: (Math.min(...values) + Math.max(...values)) / 2,
        length: Math.max(...values) - Math.min(...values),
      };
    };
    const [x, y] = [spanOf('x'), spanOf('y')];
    const factor = Math.max(
      0.1,
      Math.min(CLOSEST_FIT, (svg.clientWidth - 2 * MARGIN) / x.length, (svg.clientHeight - MARGIN) / y.length),
    );
    behaviour.transform(
      surface,
      zoomIdentity
        .translate(svg.clientWidth / 2, svg.clientHeight / 2)
        .scale(factor)
        .translate(-x.middle, -y.middle),
    );
  }
  new ResizeObserver(fit).observe(svg);

  return {
    svg,
    highlight(some, selected) {
      lit = new Set(some);
      svg.classList.toggle('filtered', lit.size < terms.length);
      terms.forEach((_, term) => {
        for (const node of [dots[term], labels[term]]) node.classList.toggle('dimmed', !lit.has(term));
        dots[term].classList.toggle('selected', term === selected);
      });
      const own = links.filter(({ source, target }) =>
        selected === undefined ? lit.has(source) && lit.has(target) : source === selected || target === selected,
      );
      ownLines.setAttribute('d', lit.size < terms.length ? pathOf(own) : '');
      fit();
    },
    zoomBy: (factor) => behaviour.scaleBy(surface, factor),
  };
}
