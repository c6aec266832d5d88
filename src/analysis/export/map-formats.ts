import { escapeUTF8 as escape } from 'entities/escape';
import { UndirectedGraph } from 'graphology';
import { write } from 'graphology-gexf';
import type { TermMap } from '../../protocol/answers';
import { rounded, toCsv } from './tables';
import type { MapFormat } from '../../protocol/requests';

function mapGexf({ terms, links, topics, height }: TermMap): string {
  const graph = new UndirectedGraph();
  terms.forEach(({ term, count, topic, x, y, radius }, nth) => {
    const { name, colour } = topics[topic];
    graph.addNode(nth, { label: term, count, topic, topicName: name, x, y: height - y, size: radius, color: colour });
  });
  links.forEach(({ source, target, weight }, nth) =>
    graph.addEdgeWithKey(nth, source, target, { weight: rounded(weight) }),
  );
  // The library misspells the namespace of positions, sizes and colours. Its GEXF 1.3 is right, but older readers refuse it.
  return write(graph).replace(/xmlns:viz="[^"]*"/, 'xmlns:viz="http://www.gexf.net/1.2draft/viz"');
}

function mapSvg({ terms, links, topics, width, height, fontSize }: TermMap): string {
  const colourOf = (term: number): string => topics[terms[term].topic].colour;
  const lines = links.map(
    ({ source, target }) =>
      `<path d="M${terms[source].x} ${terms[source].y}L${terms[target].x} ${terms[target].y}" stroke="${colourOf(source)}"/>`,
  );
  const dots = terms.map(
    ({ term, x, y, radius }, nth) =>
      `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colourOf(nth)}"><title>${escape(term)}</title></circle>`,
  );
  const labels = terms
    .filter(({ labelZoom }) => labelZoom <= 1)
    .map(({ term, x, y }) => `<text x="${x}" y="${y}">${escape(term)}</text>`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<g stroke-opacity="0.25">${lines.join('\n')}</g>`,
    `<g fill-opacity="0.6">${dots.join('\n')}</g>`,
    `<g font-family="sans-serif" font-size="${fontSize}" text-anchor="middle" dominant-baseline="central">${labels.join('\n')}</g>`,
    '</svg>\n',
  ].join('\n');
}

function mapCsv({ terms, links, topics }: TermMap): string {
  const topicOf = (term: number): string => topics[terms[term].topic].name;
  const rows = links.map(({ source, target, weight }) => [
    terms[source].term,
    terms[target].term,
    rounded(weight),
    topicOf(source),
    topicOf(target),
  ]);
  return toCsv([['source', 'target', 'weight', 'source_topic', 'target_topic'], ...rows]);
}

export function formatMap(map: TermMap, format: MapFormat): string {
  return { gexf: mapGexf, svg: mapSvg, csv: mapCsv, json: (each: TermMap) => `${JSON.stringify(each)}\n` }[format](map);
}
