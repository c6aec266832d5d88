import type { MeasureChoice, PanelHost, PanelPage, Subject } from '../../src/protocol/webviews';
import { element, note, type Child } from '../dom';
import { connect, editor, load } from '../host';
import { checkbox, dropdown, iconButton, setOptions, tabs } from '../toolkit';
import { explanationView } from './explanation';
import { searchBox } from './search-box';
import { headingView, measuresView, relatedView, type Actions } from './term-views';
import './panel.css';

const LONGEST_HISTORY = 100;

type Tab = 'related' | 'measures' | 'why';

/** Kept by the editor across reloads. */
const state = { history: [] as Subject[], at: -1, tab: 'related' as Tab, follows: true, ...editor.getState() };
let measure: string;
let measures: MeasureChoice[];
let shown: Subject | undefined;

const host = connect<PanelHost, PanelPage>({
  show: go,
  cursorMoved: (subject) => state.follows && go(subject),
  refresh(chosen) {
    measure = chosen;
    render();
  },
});
const actions: Actions = { host, go };

function go(subject: Subject): void {
  const current = state.history[state.at] as Subject | undefined;
  const isSame = current?.term === subject.term && current.other === subject.other;
  // The same term in another passage is no new step of the history.
  if (isSame) current.context = subject.context;
  else state.history = [...state.history.slice(0, state.at + 1), subject].slice(-LONGEST_HISTORY);
  moveTo(isSame ? state.at : state.history.length - 1);
}

/** A context is a passage of a file, which the editor is not given to keep. */
const save = (): void =>
  void editor.setState({ ...state, history: state.history.map(({ term, other }) => ({ term, other })) });

function moveTo(at: number): void {
  if (!state.history[at]) return;
  if (state.history[at] !== shown) window.scrollTo(0, 0);
  state.at = at;
  if (state.history[at].other) state.tab = 'why';
  else if (state.tab === 'why') state.tab = 'related';
  render();
}

const back = iconButton('arrow-left', 'Back', () => moveTo(state.at - 1));
const forward = iconButton('arrow-right', 'Forward', () => moveTo(state.at + 1));
const search = searchBox(host.complete, (term) => go({ term }));
const measureField = dropdown('Measure', (name) => name !== measure && host.chooseMeasure(name));
const follows = checkbox('Follow cursor', state.follows, (checked) => {
  state.follows = checked;
  save();
});
const heading = element('header', { 'aria-live': 'polite' });
const parts: Record<Tab, HTMLElement> = { related: element('div'), measures: element('div'), why: element('div') };
const titles: Record<Tab, string> = { related: 'Related', measures: 'Measures', why: 'Why' };
const tabBar = tabs(
  (Object.keys(parts) as Tab[]).map((id) => ({ id, title: titles[id], content: parts[id] })),
  (id) => {
    if (id === state.tab) return;
    state.tab = id;
    render();
  },
);

async function contentOf(subject: Subject): Promise<Child[]> {
  const { term, other, context } = subject;
  if (state.tab === 'related') return relatedView(subject, measure, actions);
  if (state.tab === 'measures') return measuresView(subject, measures, actions);
  const second = other ?? (await host.related(term, measure, 1, context)).related[0]?.term;
  return second ? explanationView(term, second, actions) : [note('There is no related term to compare this one with.')];
}

function render(): void {
  save();
  void host.moveOn.asEvent();
  const subject = (shown = state.history[state.at] as Subject | undefined);
  back.disabled = state.at <= 0;
  forward.disabled = state.at >= state.history.length - 1;
  measureField.value = measure;
  tabBar.hidden = !subject;
  tabBar.activeid = state.tab;
  void load(
    heading,
    subject
      ? headingView(subject, measure, actions)
      : Promise.resolve([note('Put the cursor on a word, or look one up.')]),
  );
  if (subject) void load(parts[state.tab], contentOf(subject));
}

document.body.append(
  element('nav', { class: 'toolbar' }, back, forward, search.box, measureField, follows),
  heading,
  tabBar,
);
void host.ready().then((start) => {
  ({ measure, measures } = start);
  setOptions(measureField, measures, measure);
  if (start.request) return go(start.request);
  render();
  if (state.at < 0) search.focus();
});
