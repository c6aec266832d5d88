import {
  MEASURE_NAMES,
  MEASURES,
  type MapHost,
  type MapPage,
  type MapRequest,
  type TermMap,
} from '../../src/protocol/webviews';
import { element, link, note, replace, type Child } from '../dom';
import { connect, editor, load } from '../host';
import { passageList } from '../passages';
import { dropdown, iconButton, searchField } from '../toolkit';
import { drawCanvas, type Canvas } from './canvas';
import { topicList } from './topics';
import './map.css';

const SIZES = [100, 300, 500, 1000, 2000];
const PLACES = 4;

/** Kept by the editor across reloads. The same request draws the same map again. */
const request: MapRequest = { terms: 300, measure: 'logsim', ...editor.getState() };
const host = connect<MapHost, MapPage>({ show: (change) => draw({ folder: undefined, ...change }) });

let shown: { map: TermMap; canvas: Canvas } | undefined;
let topic: number | undefined;
let selected: number | undefined;

const search = searchField('Find a term');
const size = dropdown(
  'Number of terms',
  SIZES.map((count) => [String(count), `${count} terms`]),
  (count) => Number(count) !== request.terms && draw({ terms: Number(count) }),
);
const measure = dropdown(
  'Measure',
  MEASURE_NAMES.map((name) => [name, MEASURES[name].title]),
  (name) => name !== request.measure && draw({ measure: name }),
);
const scope = element('span', { class: 'dim' });
const stage = element('main');
const details = element('section', { class: 'details', 'aria-live': 'polite' });
const topics = element('section', { 'aria-label': 'Topics' });

const neighboursOf = ({ links }: TermMap, term: number): number[] =>
  links
    .filter(({ source, target }) => source === term || target === term)
    .sort((a, b) => b.weight - a.weight)
    .map(({ source, target }) => source + target - term);

/** The terms that the search box and the chosen topic leave. */
function matching({ terms }: TermMap): number[] {
  const text = search.value.trim().toLowerCase();
  return terms.flatMap((each, nth) =>
    each.term.toLowerCase().includes(text) && (topic === undefined || each.topic === topic) ? [nth] : [],
  );
}

async function detailsOf(map: TermMap, nth: number): Promise<Child[]> {
  const { term, count } = map.terms[nth];
  return [
    element('h1', {}, term),
    element(
      'p',
      { class: 'dim' },
      `${count.toLocaleString('en')} uses · `,
      link('Open in the panel', () => host.showRelatedTerms(term)),
    ),
    element('h2', {}, 'Neighbours'),
    element(
      'p',
      { class: 'words' },
      ...neighboursOf(map, nth).map((other) => link(map.terms[other].term, () => select(other))),
    ),
    element('h2', {}, 'Sources'),
    passageList(await host.concordance(term, PLACES), host.open),
  ];
}

function select(term: number | undefined): void {
  if (!shown) return;
  const { map, canvas } = shown;
  selected = term;
  canvas.highlight(term === undefined ? matching(map) : [term, ...neighboursOf(map, term)], term);
  void load(details, term === undefined ? Promise.resolve([]) : detailsOf(map, term)).then(
    () => term !== undefined && details.scrollIntoView({ block: 'nearest' }),
  );
}

function filter(chosen: number | undefined): void {
  if (!shown) return;
  topic = chosen;
  select(undefined);
  const isSearch = search.value.trim() !== '';
  void load(
    topics,
    Promise.resolve(topicList(shown.map, matching(shown.map), { topic, isSearch, onTopic: filter, onTerm: select })),
  );
}

function draw(change: Partial<MapRequest>): void {
  editor.setState(Object.assign(request, change));
  const asked = JSON.stringify(request);
  size.value = String(request.terms);
  measure.value = request.measure;
  replace(
    scope,
    ...(request.folder?.path
      ? [`${request.folder.path} · `, link('Whole workspace', () => draw({ folder: undefined }))]
      : []),
  );
  if (!shown) replace(stage, note('Drawing the map…'));
  const drawing = host.map(request).then((map) => {
    if (asked !== JSON.stringify(request)) return [];
    shown = { map, canvas: drawCanvas(map, (term) => select(term === selected ? undefined : term)) };
    filter(undefined);
    return [map.terms.length > 0 ? shown.canvas.svg : note('There are no terms to map.')];
  });
  void load(stage, drawing);
}

search.addEventListener('input', () => filter(topic));
search.addEventListener('keydown', ({ key }) => key === 'Enter' && shown && select(matching(shown.map)[0]));
document.addEventListener('keydown', ({ key }) => key === 'Escape' && filter(undefined));
const buttons = [
  iconButton('zoom-in', 'Zoom in', () => shown?.canvas.zoomBy(1.5)),
  iconButton('zoom-out', 'Zoom out', () => shown?.canvas.zoomBy(1 / 1.5)),
  iconButton('screen-full', 'Show the whole map', () => ((search.value = ''), filter(undefined))),
  iconButton('refresh', 'Draw again from the current files', () => draw({})),
  iconButton('export', 'Export', () => host.exportMap().catch((error: Error) => replace(details, note(error.message)))),
];
document.body.append(
  element('nav', { class: 'toolbar' }, search, size, measure, ...buttons, scope),
  stage,
  element('aside', {}, details, topics),
);
void host.ready().then((change) => draw(change ? { folder: undefined, ...change } : {}));
