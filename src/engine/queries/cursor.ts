// What stands at a position of an open document.
import { termAround } from '../../corpus/lookup';
import type { Position, TermAt } from '../../protocol/requests';
import { RESERVED } from '../../text/word';
import { wordsIn } from '../../text/words-in';
import { excerptOf } from './documents';
import type { Session } from './session';

/** A phrase is looked for this far on each side of the cursor. */
const AROUND = 200;
/** In characters: how far a context may reach on each side, and the paragraph that is too short by itself. */
const CONTEXT = { longest: 600, shortest: 200 };

export function termAt({ documents, snapshot }: Session, uri: string, position: Position): TermAt | undefined {
  const version = documents.get(uri);
  if (!version) return undefined;
  const { page, start, from: offset } = excerptOf(version, { start: position, end: position });
  const near = Math.max(0, offset - AROUND);
  // Starting at a space keeps the slice from opening in the middle of a word or an address.
  const from = near === 0 ? 0 : near + Math.max(0, page.text.slice(near, offset).search(/\s/));
  const found = termAround(snapshot?.vocabulary, page.slice(from, offset + AROUND), offset - from);
  if (!found) return undefined;
  const [first, last] = [found.from, found.to].map((at) => version.content.positionAt(start + from + at));
  const text = page.text
    .slice(from + found.from, from + found.to)
    .replace(/\u00ad/g, '')
    .replace(/\s+/g, ' ');
  return { text, range: { start: first, end: last }, inCode: found.inCode };
}

/** The paragraph at a position, or those around it too if it is short. Any place in it gives the same words. */
export function contextAt({ documents }: Session, uri: string, position: Position): string {
  const version = documents.get(uri);
  if (!version) return '';
  const { page, from: offset } = excerptOf(version, { start: position, end: position });
  const start = Math.max(0, offset - CONTEXT.longest);
  const near = page.text.slice(start, offset + CONTEXT.longest);
  const bounds = [0, ...Array.from(near.matchAll(/\n[ \t\r]*\n/g), ({ index }) => index), near.length];
  const own = Math.max(0, bounds.findIndex((bound) => bound >= offset - start) - 1);
  const more = bounds[own + 1] - bounds[own] < CONTEXT.shortest ? 1 : 0;
  const [from, to] = [bounds[Math.max(0, own - more)], bounds[own + 1 + more] ?? near.length];
  // The commas keep words that stood apart from making a phrase.
  return wordsIn(page.slice(start + from, start + to))
    .filter(({ kind }) => kind !== RESERVED)
    .map(({ spelling, joined }, nth) => (nth === 0 ? '' : joined ? ' ' : ',') + spelling)
    .join('');
}
