import type { TermMap } from '../../src/protocol/answers';
import { MAP_DEFAULTS, MAX_MAP_TERMS, type MapRequest } from '../../src/protocol/requests';
import type { MapHost, MapPage } from '../../src/protocol/webviews';
import { breakable, element, link, note, replace, type Child } from '../dom';
import { connect, editor, load } from '../host';
import { passageList } from '../passages';
import { dropdown, iconButton, searchField, setOptions } from '../toolkit';
import { drawCanvas, type Canvas } from './canvas';
import { topicList } from './topics';
import './map.css';

const SIZES = [100, 300, 500, 1000, MAX_MAP_TERMS];
const PLACES = 4;

interface State extends MapRequest {
  /** By name, since numbers mean something else in each drawing. */
  view?: { topic?: string; selected?: string; search: string };
}

/** Kept by the editor across reloads. The same request draws the same map again. */
const { view: savedView, ...request }: State = { ...MAP_DEFAULTS, ...editor.getState() };
let view = savedView;
const host = connect<MapHost, MapPage>({ show: drawAfresh, refresh: showDetails });

let shown: { map: TermMap; canvas: Canvas } | undefined;
let topic: number | undefined;
let selected: number | undefined;

const search = searchField('Find a term');
const size = dropdown('Number of terms', (count) => Number(count) !== request.terms && draw({ terms: Number(count) }));
const measure = dropdown('Measure', (name) => name !== request.measure && draw({ measure: name }));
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
    element('h1', {}, breakable(term)),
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

async function showDetails(): Promise<void> {
  await load(details, shown && selected !== undefined ? detailsOf(shown.map, selected) : Promise.resolve([]));
}

function select(term: number | undefined): void {
  if (!shown) return;
  const { map, canvas } = shown;
  selected = term;
  view = { topic: map.topics[topic ?? -1]?.name, selected: map.terms[term ?? -1]?.term, search: search.value };
  editor.setState({ ...request, view });
  canvas.highlight(term === undefined ? matching(map) : [term, ...neighboursOf(map, term)], term);
  void showDetails().then(() => term !== undefined && details.scrollIntoView({ block: 'nearest' }));
}

/** Picks again what was picked in the last drawing, as far as this one has it. */
function restoreView({ topics, terms }: TermMap): void {
  const wanted = view;
  const found = (nth: number): number | undefined => (nth < 0 ? undefined : nth);
  filter(found(topics.findIndex(({ name }) => name === wanted?.topic)));
  select(found(terms.findIndex(({ term }) => term === wanted?.selected)));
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
  editor.setState({ ...Object.assign(request, change), view });
  void host.moveOn.asEvent();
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
    restoreView(map);
    return [map.terms.length > 0 ? shown.canvas.svg : note('There are no terms to map.')];
  });
  void load(stage, drawing);
}

function drawAfresh(change: Partial<MapRequest>): void {
  [view, search.value] = [undefined, ''];
  draw({ folder: undefined, ...change });
}

search.value = view?.search ?? '';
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
void host.ready().then((start) => {
  const sizes = SIZES.map((count) => ({ name: String(count), title: `${count} terms` }));
  setOptions(size, sizes, String(request.terms));
  setOptions(measure, start.measures, request.measure);
  if (start.request) drawAfresh(start.request);
  else draw({});
});
