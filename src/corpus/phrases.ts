import { release, startsOf } from '../math/arrays';
import { IntList } from '../math/int-list';
import type { Steps } from '../math/steps';
import { Tally } from '../math/tally';
import { DUPLICATE, GLUED, termOf } from './tokens';
import type { Lexicon } from './lexicon';

const MAX_WORDS = 4;
/** The two halves must meet this many times more often than by chance... */
const MIN_LIFT = 12;
/** ...and the phrase must account for this share of the rarer half's uses. */
const MIN_SHARE = 0.06;
/** Two lone Chinese characters are likely a word that the segmenter does not know, so less will do. */
const MIN_LIFT_OF_CHARACTERS = 3;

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
  /** If given, these are the phrases, whatever the counts say. */
  isKnown?(normalForm: number): boolean;
}

/**
 * Finds runs of words that keep together, by growing each run one word at a time. Returns the uses of phrases of two
 * words, then of three, and so on.
 */
export function* findPhrases(input: PhraseInput): Steps<PhraseUses[]> {
  const { tokens, isKnown } = input;
  const least = isKnown ? 1 : Math.max(3, Math.round(tokens.length ** 0.3 / 7));
  const runCounts = new Map<number, number>();
  const runs: PhraseUses[] = [];
  for (let candidates = wordPairs(input, least); runs.length + 2 <= MAX_WORDS && candidates.ends.length > 0;) {
    yield;
    runs.push(accept(input, candidates, runCounts, least));
    candidates = extended(tokens, runs[runs.length - 1]);
  }
  if (isKnown || runs.length === 0) return runs.map((uses) => keep(uses, (at) => isKnown!(uses.normalForms[at])));
  yield;
  const bonds = bondsOf(input, runs[0], runCounts);
  return runs.map((uses, nth) => {
    const whole = keep(uses, (at) => standsApart(bonds, uses.ends[at], nth + 1));
    const counts = new Int32Array(input.lexicon.normalForms.size);
    for (const normalForm of whole.normalForms) counts[normalForm]++;
    return keep(whole, (at) => counts[whole.normalForms[at]] >= least);
  });
}

function keep({ ends, normalForms }: PhraseUses, isKept: (at: number) => boolean): PhraseUses {
  let kept = 0;
  for (let at = 0; at < ends.length; at++) {
    if (!isKept(at)) continue;
    ends[kept] = ends[at];
    normalForms[kept++] = normalForms[at];
  }
  return { ends: ends.subarray(0, kept), normalForms: normalForms.subarray(0, kept) };
}

/** How firmly each token holds to the one before it, in a few steps, so that near ties are ties. */
function bondsOf(
  { tokens, counts }: PhraseInput,
  { ends, normalForms }: PhraseUses,
  runCounts: Map<number, number>,
): Uint8Array {
  const bonds = new Uint8Array(tokens.length + 1);
  for (let at = 0; at < ends.length; at++) {
    const apart = Math.sqrt(counts[2 * termOf(tokens[ends[at] - 1])] * counts[2 * termOf(tokens[ends[at]])]);
    bonds[ends[at]] = 1 + 16 * Math.sqrt(runCounts.get(normalForms[at])! / apart);
  }
  return bonds;
}

/** A run whose edge word holds more firmly to a word outside is no phrase there: `perform side` in `perform side effects`. */
function standsApart(bonds: Uint8Array, end: number, reach: number): boolean {
  const outer = Math.max(bonds[end - reach], bonds[end + 1]);
  for (let at = end; at > end - reach; at--) if (bonds[at] < outer) return false;
  return true;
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
function accept(
  input: PhraseInput,
  { ends, normalForms }: PhraseUses,
  runCounts: Map<number, number>,
  least: number,
): PhraseUses {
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
      runOf[last] = tally.counts[last] < least ? -1 : runNormalForm(input, runCounts, first, last, tally.counts[last]);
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

/** The normal form of `first` and `last` as one run, or -1 if they do not keep together. */
function runNormalForm(
  input: PhraseInput,
  runCounts: Map<number, number>,
  first: number,
  last: number,
  count: number,
): number {
  const { lexicon, tokens, counts, isKnown } = input;
  if (last === first) return -1;
  const [firstCount, lastCount] = [runCounts.get(first) ?? counts[2 * first], counts[2 * last]];
  const lift = (count * tokens.length) / (firstCount * lastCount);
  // Very common words cannot beat chance by much, so two that are mostly together pass as well.
  const isFixed = isKnown || count >= 0.6 * Math.max(firstCount, lastCount);
  if (!isFixed && (lift < MIN_LIFT_OF_CHARACTERS || count < MIN_SHARE * Math.min(firstCount, lastCount))) return -1;
  const text = `${lexicon.normalForms.text(first)} ${lexicon.normalForms.text(last)}`;
  if (!isFixed && lift < MIN_LIFT && text.length > 3) return -1;
  const normalForm = isKnown ? lexicon.normalForms.find(text) : lexicon.normalForms.intern(text);
  if (normalForm < 0 || input.isListed(normalForm)) return -1;
  runCounts.set(normalForm, count);
  return normalForm;
}
