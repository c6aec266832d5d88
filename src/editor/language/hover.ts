import { setTimeout as delay } from 'node:timers/promises';
import { Hover, languages, MarkdownString, Range, type HoverProvider, type Position, type TextDocument } from 'vscode';
import { isReadable, plainPosition } from '../documents';
import { commandLink } from '../escaping';
import type { Kindred } from '../kindred';
import { signalOf } from '../cancellation';
import { chosenMeasure, hoverMode, measures } from '../settings';

const TERMS = 10;
/** About what fits on one line of a hover. */
const LINE_LENGTH = 95;
/** The editor shows "Loading…" until every provider has answered, so a late answer is dropped. */
const PATIENCE_MS = 250;
const OPEN = 'kindred.showRelatedTerms';

async function hoverAt(
  kindred: Kindred,
  document: TextDocument,
  position: Position,
  signal: AbortSignal,
): Promise<Hover | undefined> {
  const uri = kindred.documents.share(document);
  const wanted = { measure: chosenMeasure(kindred).name, count: TERMS, onlyProse: hoverMode(document) === 'prose' };
  const term = await kindred.ask(signal).hover(uri, plainPosition(position), wanted);
  if (!term) return undefined;
  const { related, evidence, isKeyword, uses, parts } = term.answer;
  // In a workspace with enough text, one use of a word says nothing about it.
  const isWeak = evidence === 'weak' || (evidence === 'thin' && !parts && uses < 2 && kindred.status.files > 10);
  if (related.length === 0 || isWeak || (isKeyword && term.inCode)) return undefined;
  let length = 0;
  const fitting = related.filter((each, nth) => (length += each.term.length + 3) <= LINE_LENGTH || nth < 4);
  const links = fitting.map((each) => commandLink(each.term, OPEN, each.term)).join(' · ');
  const line = new MarkdownString(`Related${evidence === 'thin' ? ' (thin evidence)' : ''}: ${links}`);
  line.isTrusted = { enabledCommands: [OPEN] };
  const { start, end } = term.range;
  return new Hover(line, new Range(start.line, start.character, end.line, end.character));
}

/** The first list reads the background table and runs cold code, which could make the first hover too late. */
async function warmUp(kindred: Kindred): Promise<void> {
  const [term] = await kindred.ask().complete('', 1);
  if (term) await kindred.ask().related(term, measures(kindred)[0].name, 1);
}

export function hover(kindred: Kindred): void {
  const waiting = kindred.onStatus(({ phase }) => {
    if (phase !== 'ready') return;
    waiting.dispose();
    void kindred.quietly(warmUp(kindred));
  });
  const provideHover: HoverProvider['provideHover'] = (document, position, token) => {
    if (kindred.status.version === 0 || hoverMode(document) === 'off' || !isReadable(document)) return undefined;
    const answer = kindred.quietly(hoverAt(kindred, document, position, signalOf(token)));
    return Promise.race([answer, delay(PATIENCE_MS, undefined)]);
  };
  kindred.own(waiting, languages.registerHoverProvider('*', { provideHover }));
}
