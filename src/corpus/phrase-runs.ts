import { release, startsOf } from '../math/arrays';
import { IntList } from '../math/int-list';
import type { Steps } from '../math/steps';
import { Tally } from '../math/tally';
import type { Lexicon } from './lexicon';
import { PHRASES } from './parameters';
import { DUPLICATE, GLUED, termOf } from './tokens';

/** The uses of the phrases of one length, in order: the token that each ends at, and its normal form. */
export interface PhraseUses {
  ends: Int32Array;
  normalForms: Int32Array;
}

export interface PhraseInput {
  lexicon: Lexicon;
  tokens: Int32Array;
  /** By slot. */
  counts: Int32Array;
  /** Normal forms that the term lists have already placed or stopped. */
  isListed(normalForm: number): boolean;
}

/** Gives the uses of phrases of two words, then of three, and so on. */
export type PhraseFinder = (input: PhraseInput) => Steps<PhraseUses[]>;

/** The normal form of a run and the word after it, which meet so many times, or -1 if they make no run. */
type Joiner = (first: number, last: number, count: number) => number;

/** Grows runs of words one word at a time, as Apriori does: only a run that is kept can get longer. */
export function* growRuns(input: PhraseInput, least: number, join: Joiner): Steps<PhraseUses[]> {
  const runs: PhraseUses[] = [];
  for (let candidates = wordPairs(input, least); runs.length + 2 <= PHRASES.maxWords && candidates.ends.length > 0;) {
    yield;
    runs.push(accept(input, candidates, join, least));
    candidates = extended(input.tokens, runs[runs.length - 1]);
  }
  return runs;
}

export const joinedText = ({ normalForms }: Lexicon, first: number, last: number): string =>
  `${normalForms.text(first)} ${normalForms.text(last)}`;

export function keep({ ends, normalForms }: PhraseUses, isKept: (at: number) => boolean): PhraseUses {
  let kept = 0;
  for (let at = 0; at < ends.length; at++) {
    if (!isKept(at)) continue;
    ends[kept] = ends[at];
    normalForms[kept++] = normalForms[at];
  }
  return { ends: ends.subarray(0, kept), normalForms: normalForms.subarray(0, kept) };
}

const goesOn = (token: number): boolean => (token & (GLUED | DUPLICATE)) === GLUED;

/** Candidates are uses too: the token of the new last word, and the normal form of what stands before it. */
function wordPairs({ tokens, counts }: PhraseInput, least: number): PhraseUses {
  const ends = new Int32Array(tokens.length);
  const normalForms = new Int32Array(tokens.length);
  let length = 0;
  for (let at = 1; at < tokens.length; at++) {
    // Every pair is written and few are kept, which is faster than a branch that cannot be predicted.
    const before = tokens[at - 1];
    ends[length] = at;
    normalForms[length] = termOf(before);
    length += (tokens[at] >> 2) & ~(tokens[at] | before) & ((least - 1 - counts[2 * termOf(before)]) >>> 31);
  }
  return { ends: ends.subarray(0, length), normalForms: normalForms.subarray(0, length) };
}

function extended(tokens: Int32Array, { ends, normalForms }: PhraseUses): PhraseUses {
  const longer = { ends: new IntList(), normalForms: new IntList() };
  for (let at = 0; at < ends.length; at++) {
    if (ends[at] + 1 === tokens.length || !goesOn(tokens[ends[at] + 1])) continue;
    longer.ends.push(ends[at] + 1);
    longer.normalForms.push(normalForms[at]);
  }
  return { ends: longer.ends.view(), normalForms: longer.normalForms.view() };
}

/** Keeps the candidates whose two halves keep together, and gives them their own normal forms. */
function accept(input: PhraseInput, { ends, normalForms }: PhraseUses, join: Joiner, least: number): PhraseUses {
  // Grouping the last words by what precedes them lets one small tally count every pair, with no table of pairs.
  const starts = startsOf(countNormalForms(normalForms, input.lexicon.normalForms.size));
  const grouped = groupLastWords(input.tokens, { ends, normalForms }, starts.slice());
  const tally = new Tally(input.counts.length >> 1);
  const runOf = new Int32Array(tally.counts.length);
  for (let first = 0; first + 1 < starts.length; first++) {
    const [from, to] = [starts[first], starts[first + 1]];
    if (to - from < least) {
      for (let at = from; at < to; at++) grouped[at] = -1;
      continue;
    }
    for (let at = from; at < to; at++) tally.add(grouped[at], 1);
    for (let nth = 0; nth < tally.size; nth++) {
      const last = tally.keys[nth];
      runOf[last] = tally.counts[last] < least || last === first ? -1 : join(first, last, tally.counts[last]);
    }
    for (let at = from; at < to; at++) grouped[at] = runOf[grouped[at]];
    tally.clear();
  }
  const accepted = ungroup({ ends, normalForms }, grouped, starts);
  release(ends, normalForms, grouped);
  return accepted;
}

function countNormalForms(normalForms: Int32Array, normalFormCount: number): Int32Array {
  const sizes = new Int32Array(normalFormCount);
  for (let at = 0; at < normalForms.length; at++) sizes[normalForms[at]]++;
  return sizes;
}

function groupLastWords(tokens: Int32Array, { ends, normalForms }: PhraseUses, next: Int32Array): Int32Array {
  const grouped = new Int32Array(normalForms.length);
  for (let at = 0; at < normalForms.length; at++) grouped[next[normalForms[at]]++] = termOf(tokens[ends[at]]);
  return grouped;
}

function ungroup({ ends, normalForms }: PhraseUses, grouped: Int32Array, next: Int32Array): PhraseUses {
  let kept = 0;
  for (let at = 0; at < normalForms.length; at++) {
    const normalForm = grouped[next[normalForms[at]]++];
    ends[kept] = ends[at];
    normalForms[kept] = normalForm;
    kept += ~normalForm >>> 31;
  }
  return { ends: ends.slice(0, kept), normalForms: normalForms.slice(0, kept) };
}
