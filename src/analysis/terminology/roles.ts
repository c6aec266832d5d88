// English spells one compound in several ways by its part in the sentence, so only uses in the same part compete.
import { words as list } from '../../text/languages/language';
import { firstWord, FORM_SHIFT, JOINED, LINE_END } from '../../text/stream';
import { COMPOUND } from '../../text/word';
import type { Snapshot } from '../snapshot';
import { SPELLINGS } from './parameters';
import type { Use } from './uses';

/** `alone` is a whole line, such as a label. */
export type Role = 'verb' | 'noun' | 'modifier' | 'alone';

const DETERMINERS = new Set(list('the a an my your our their its his each every any no'));
const OBJECTS = new Set([...DETERMINERS, ...list('this these those that it them all some which')]);
const BEFORE_VERB = new Set(list('can cannot could will would should must may might please you we they i'));
const AFTER_NOUN = new Set(list('is was are has of can will'));

/** The normal form of the word on each side, if only white space is between. */
function neighbours({ index: { lexicon } }: Snapshot, { words, from, to }: Use): (string | undefined)[] {
  const text = (at: number): string => lexicon.normalForms.text(lexicon.normalForm(words[at] >> FORM_SHIFT));
  return [words[from] & JOINED ? text(from - 1) : undefined, words[to] & JOINED ? text(to) : undefined];
}

/** Of a verb with its particle, however it is spelt: `to set up`, `a setup`. */
export function phrasalRole(snapshot: Snapshot, use: Use): Role | undefined {
  const [before = '', after = ''] = neighbours(snapshot, use);
  const { lines, line, from, to } = use;
  if (from === firstWord(lines, line) && to === lines[line + LINE_END]) return 'alone';
  if (BEFORE_VERB.has(before) || (before === 'to' && OBJECTS.has(after))) return 'verb';
  if (!DETERMINERS.has(before)) return undefined;
  // In `the log in this case`, the particle is a preposition.
  return to - from === 1 || AFTER_NOUN.has(after) ? 'noun' : undefined;
}

/** Of any other compound: `server-side code`, `on the server side`. Outside a sentence it may be a file's name. */
export function compoundRole(snapshot: Snapshot, use: Use): Role | undefined {
  const { index, vocabulary, meanings } = snapshot;
  const { words, from, to } = use;
  if (!(words[from] & JOINED)) return undefined;
  const next = words[to] >> FORM_SHIFT;
  if (!(words[to] & JOINED) || index.lexicon.kind(next) > COMPOUND) {
    // `a type based on` and `the code running in` go on, and name nothing.
    const isCutShort =
      to - from > 1 && words[to] & JOINED && /ed$/.test(index.lexicon.spelling(words[to - 1] >> FORM_SHIFT));
    return isCutShort ? undefined : 'noun';
  }
  const term = vocabulary.termOfForm(next);
  return !meanings || term < 0 || meanings.facts(term).noun >= SPELLINGS.minNoun ? 'modifier' : undefined;
}
