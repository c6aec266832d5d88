import { WORD_SHIFT, type Stream } from '../text/stream';
import { COMPOUND } from '../text/word';
import type { Lexicon } from './lexicon';

/** A base this much rarer than another guess, or a plural this much rarer than its word, is a typo or a stray. */
const STRAY = 20;
const LONGEST_CHAIN = 3;

export interface WordCounts {
  /** Uses of each word by itself. */
  alone: Int32Array;
  /** The same, plus its uses as a part of a compound. */
  all: Int32Array;
}

export function countWords(lexicon: Lexicon, streams: readonly Stream[]): WordCounts {
  const alone = new Int32Array(lexicon.words.size);
  for (const { tokens } of streams) countTokens(tokens, alone);
  const all = alone.slice();
  addParts(lexicon, alone, all);
  return { alone, all };
}

function addParts(lexicon: Lexicon, alone: Int32Array, all: Int32Array): void {
  for (let word = 0; word < alone.length; word++) {
    if (alone[word] === 0) continue;
    for (let nth = lexicon.partCount(word) - 1; nth >= 0; nth--) all[lexicon.part(word, nth)] += alone[word];
  }
}

function countTokens(tokens: Int32Array, counts: Int32Array): void {
  for (let at = 0; at < tokens.length; at++) counts[tokens[at] >> WORD_SHIFT]++;
}

/** Whether `word` is commoner than `other`, which may be -1. Ties never depend on the order in which files were read. */
export function isCommoner(lexicon: Lexicon, counts: Int32Array, word: number, other: number): boolean {
  if (other < 0 || counts[word] !== counts[other]) return other < 0 || counts[word] > counts[other];
  return lexicon.words.text(word) > lexicon.words.text(other);
}

/**
 * For each key, the key that it folds to. A stemmer would merge `locale` with `local` and `author` with `authorize`.
 * Here a rule only proposes bases, and the one that the workspace really uses wins.
 */
export function foldKeys(lexicon: Lexicon, counts: Int32Array): Int32Array {
  const uses = new Int32Array(lexicon.keys.size);
  const lowerCaseUses = new Int32Array(uses.length);
  const commonest = new Int32Array(uses.length).fill(-1);
  for (let word = 0; word < counts.length; word++) {
    if (counts[word] === 0 || lexicon.kind(word) > COMPOUND) continue;
    const key = lexicon.key(word);
    uses[key] += counts[word];
    if (!lexicon.hasCapitals(word)) lowerCaseUses[key] += counts[word];
    if (isCommoner(lexicon, counts, word, commonest[key])) commonest[key] = word;
  }
  const next = new Int32Array(uses.length);
  for (let key = 0; key < next.length; key++) {
    const word = commonest[key];
    // `Hawking` is no form of `hawk`.
    const isName = word >= 0 && lexicon.plural(word) >= 0 && uses[key] > STRAY * (1 + lowerCaseUses[key]);
    next[key] = word < 0 || isName ? key : baseOf(lexicon, uses, word);
  }
  const folded = next.slice();
  for (let step = 1; step < LONGEST_CHAIN; step++) {
    for (let key = 0; key < folded.length; key++) folded[key] = next[folded[key]];
  }
  return folded;
}

function baseOf(lexicon: Lexicon, uses: Int32Array, word: number): number {
  const key = lexicon.key(word);
  const count = lexicon.baseCount(word);
  const plural = lexicon.plural(word);
  if (count === 0 || (plural >= 0 && uses[plural] * STRAY >= uses[key])) return key;
  let most = 1;
  for (let nth = 0; nth < count; nth++) most = Math.max(most, uses[lexicon.base(word, nth)]);
  for (let nth = 0; nth < count; nth++) {
    if (uses[lexicon.base(word, nth)] * STRAY >= most) return lexicon.base(word, nth);
  }
  return lexicon.isCertain(word) ? lexicon.base(word, 0) : key;
}
