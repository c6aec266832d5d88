import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import forceAtlas2 from 'graphology-layout-forceatlas2';
import { addTo, range } from '../../math/arrays';
import { finish } from '../../math/steps';
import { seededRandom } from '../../math/random';
import { top } from '../../math/top';
import { scoreCounts } from '../matrix';
import type { MapTerm, TermMap } from '../../protocol/answers';
import type { MapInput } from './input';
import { DRAWING } from './parameters';

const FONT_SIZE = 12;
const MARGIN = 60;

function linksOf({ labels, cells, measure }: MapInput): TermMap['links'] {
  const size = labels.length;
  let rows: ArrayLike<number>[] = range(size).map((nth) => cells.subarray(nth * size, (nth + 1) * size));
  if (measure) rows = finish(scoreCounts(rows, measure));
  // One direction alone would tie every term to the broadest ones.
  const both = rows.map((row, a) =>
    Float64Array.from(row, (score, b) => (a === b ? 0 : Math.sqrt(score * rows[b][a]))),
  );
  const nearest = both.map((row) => top(row, DRAWING.linksPerTerm));
  return nearest.flatMap((others, source) =>
    others
      .filter((target) => source < target || !nearest[target].includes(source))
      .map((target) => ({ source, target, weight: both[source][target] })),
  );
}

/** Hues a golden angle apart, at a lightness that shows on light and on dark backgrounds. */
function colourOf(topic: number): string {
  const [hue, lightness] = [(210 + topic * 137.5) % 360, topic % 2 ? 0.56 : 0.47];
  const channel = (offset: number): string => {
    const sector = (offset + hue / 30) % 12;
    const value =
      lightness - 0.62 * Math.min(lightness, 1 - lightness) * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return Math.round(255 * value)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[0, 8, 4].map(channel).join('')}`;
}

/** Each topic's terms, the largest topic first. */
function findTopics(graph: UndirectedGraph): number[][] {
  const groups = new Map<number, number[]>();
  const found = graph.size > 0 ? louvain(graph, { rng: seededRandom(1), resolution: DRAWING.resolution }) : {};
  graph.forEachNode((node) => addTo(groups, graph.degree(node) > 0 ? found[node] : -1, Number(node)));
  return [...groups.values()].sort((a, b) => b.length - a.length || a[0] - b[0]);
}

function layOut(graph: UndirectedGraph, topics: number[][]): { x: number; y: number }[] {
  // Starting each topic as a cloud of its own lets the layout settle in far fewer rounds.
  const random = seededRandom(2);
  let placed = 0;
  topics.forEach((terms, topic) => {
    const distance = 30 * Math.sqrt((placed += terms.length) - terms.length / 2);
    for (const term of terms) {
      const scatter = (): number => (random() - 0.5) * 30 * Math.sqrt(terms.length);
      graph.mergeNodeAttributes(term, {
        x: distance * Math.cos(2.4 * topic) + scatter(),
        y: distance * Math.sin(2.4 * topic) + scatter(),
      });
    }
  });
  const settings = {
    scalingRatio: DRAWING.scalingRatio,
    gravity: DRAWING.gravity,
    strongGravityMode: true,
    slowDown: 2,
    barnesHutOptimize: graph.order > 600,
    barnesHutTheta: 1,
  };
  const positions = forceAtlas2(graph, { iterations: DRAWING.iterations, settings, getEdgeWeight: 'pull' });
  return graph.mapNodes((node) => positions[node]);
}

/** Labels keep their size on screen, so two that overlap come apart at some zoom. The commoner term shows first. */
function setLabelZooms(terms: MapTerm[]): void {
  const widths = terms.map(
    ({ term }) =>
      FONT_SIZE *
      [...term].reduce(
        (width, letter) => width + (letter > '\u2e7f' ? 1.05 : /[A-Zmw]/.test(letter) ? 0.85 : 0.6),
        0.6,
      ),
  );
  terms.forEach((term, nth) => {
    for (let earlier = 0; earlier < nth; earlier++) {
      const other = terms[earlier];
      const apart = Math.min(
        (widths[nth] + widths[earlier]) / 2 / Math.abs(term.x - other.x),
        (1.5 * FONT_SIZE) / Math.abs(term.y - other.y),
        1000,
      );
      if (apart > other.labelZoom) term.labelZoom = Math.max(term.labelZoom, apart);
    }
  });
}

/** Links the terms, finds topics with Louvain and lays them out with ForceAtlas2. Seeded, so one input draws one map. */
export function drawMap(input: MapInput): TermMap {
  const { labels, counts } = input;
  const links = linksOf(input);
  const graph = new UndirectedGraph();
  labels.forEach((_, term) => graph.addNode(term));
  const strongest = links.reduce((most, { weight }) => Math.max(most, weight), 0);
  for (const { source, target, weight } of links)
    graph.addEdge(source, target, { weight, pull: (2 * weight) / strongest });
  const topics = findTopics(graph);
  const topicOf = new Map(topics.flatMap((terms, topic) => terms.map((term) => [term, topic])));

  // Links between topics pull less, which leaves a gap between their clouds.
  graph.updateEachEdgeAttributes((_, edge, source, target) =>
    topicOf.get(Number(source)) === topicOf.get(Number(target))
      ? edge
      : { ...edge, pull: edge.pull / DRAWING.slackBetweenTopics },
  );
  const positions = layOut(graph, topics);
  const scale = Math.max(0.5, Math.sqrt(labels.length / 300));
  const [width, height] = [Math.round(1400 * scale), Math.round(950 * scale)];
  const fit = (axis: 'x' | 'y', length: number): number[] => {
    const values = positions.map((position) => position[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) =>
      Math.round(MARGIN + (length - 2 * MARGIN) * (most > least ? (value - least) / (most - least) : 0.5)),
    );
  };
  const [xs, ys] = [fit('x', width), fit('y', height)];
  const terms = labels.map((term, nth) => {
    const radius = Math.round(10 * (3 + 13 * Math.sqrt(counts[nth] / counts[0]))) / 10;
    return { term, count: counts[nth], topic: topicOf.get(nth)!, x: xs[nth], y: ys[nth], radius, labelZoom: 0 };
  });
  setLabelZooms(terms);

  const nameOf = (members: number[]): string => {
    const inside = (term: number): number =>
      graph.filterNeighbors(term, (other) => topicOf.get(Number(other)) === topicOf.get(term)).length;
    const central = top(
      members.map((term) => (1 + inside(term)) * Math.sqrt(input.salient[term])),
      3,
    );
    return central.map((nth) => labels[members[nth]]).join(', ');
  };
  return {
    width,
    height,
    fontSize: FONT_SIZE,
    terms,
    links,
    topics: topics.map((members, topic) => ({ name: nameOf(members), colour: colourOf(topic), size: members.length })),
  };
}
