import { release, startsOf } from '../math/arrays';
import { IntList } from '../math/int-list';
import type { Steps } from '../math/steps';
import { Tally } from '../math/tally';
import { ECHO, GLUED, termOf } from './entries';
import type { Lexicon } from './lexicon';

const MOST_WORDS = 4;
/** The two halves must meet this many times more often than by chance... */
const LEAST_LIFT = 12;
/** ...and the phrase must account for this share of the rarer half's uses. */
const LEAST_SHARE = 0.06;
/** Two lone Chinese characters are likely a word that the segmenter does not know, so less will do. */
const LEAST_LIFT_OF_CHARACTERS = 3;

/** The uses of the phrases of one length, in order: the entry that each ends at, and its key. */
export interface PhraseUses {
  ends: Int32Array;
  keys: Int32Array;
}

export interface PhraseInput {
  lexicon: Lexicon;
  entries: Int32Array;
  /** By slot. */
  counts: Int32Array;
  /** Keys that the term lists have already placed or stopped. */
  isListed(key: number): boolean;
  /** If given, these are the phrases, whatever the counts say. */
  isKnown?(key: number): boolean;
}

/**
 * Finds runs of words that keep together, by growing each run one word at a time. Returns the uses of phrases of two
 * words, then of three, and so on.
 */
export function* findPhrases(input: PhraseInput): Steps<PhraseUses[]> {
  const { entries, isKnown } = input;
  const least = isKnown ? 1 : Math.max(3, Math.round(entries.length ** 0.3 / 7));
  const runCounts = new Map<number, number>();
  const runs: PhraseUses[] = [];
  for (let candidates = wordPairs(input, least); runs.length + 2 <= MOST_WORDS && candidates.ends.length > 0;) {
    yield;
    runs.push(accept(input, candidates, runCounts, least));
    candidates = extended(entries, runs[runs.length - 1]);
  }
  if (isKnown || runs.length === 0) return runs.map((uses) => keep(uses, (at) => isKnown!(uses.keys[at])));
  yield;
  const bonds = bondsOf(input, runs[0], runCounts);
  return runs.map((uses, nth) => {
    const whole = keep(uses, (at) => standsApart(bonds, uses.ends[at], nth + 1));
    const counts = new Int32Array(input.lexicon.keys.size);
    for (const key of whole.keys) counts[key]++;
    return keep(whole, (at) => counts[whole.keys[at]] >= least);
  });
}

function keep({ ends, keys }: PhraseUses, isKept: (at: number) => boolean): PhraseUses {
  let kept = 0;
  for (let at = 0; at < ends.length; at++) {
    if (!isKept(at)) continue;
    ends[kept] = ends[at];
    keys[kept++] = keys[at];
  }
  return { ends: ends.subarray(0, kept), keys: keys.subarray(0, kept) };
}

/** How firmly each entry holds to the one before it, in a few steps, so that near ties are ties. */
function bondsOf(
  { entries, counts }: PhraseInput,
  { ends, keys }: PhraseUses,
  runCounts: Map<number, number>,
): Uint8Array {
  const bonds = new Uint8Array(entries.length + 1);
  for (let at = 0; at < ends.length; at++) {
    const apart = Math.sqrt(counts[2 * termOf(entries[ends[at] - 1])] * counts[2 * termOf(entries[ends[at]])]);
    bonds[ends[at]] = 1 + 16 * Math.sqrt(runCounts.get(keys[at])! / apart);
  }
  return bonds;
}

/** A run whose edge word holds more firmly to a word outside is no phrase there: `perform side` in `perform side effects`. */
function standsApart(bonds: Uint8Array, end: number, reach: number): boolean {
  const outer = Math.max(bonds[end - reach], bonds[end + 1]);
  for (let at = end; at > end - reach; at--) if (bonds[at] < outer) return false;
  return true;
}

const goesOn = (entry: number): boolean => (entry & (GLUED | ECHO)) === GLUED;

/** Candidates are uses too: the entry of the new last word, and the key of what stands before it. */
function wordPairs({ entries, counts }: PhraseInput, least: number): PhraseUses {
  const ends = new Int32Array(entries.length);
  const keys = new Int32Array(entries.length);
  let length = 0;
  for (let at = 1; at < entries.length; at++) {
    // Every pair is written and few are kept, which is faster than a branch that cannot be predicted.
    const before = entries[at - 1];
    ends[length] = at;
    keys[length] = termOf(before);
    length += (entries[at] >> 2) & ~(entries[at] | before) & ((least - 1 - counts[2 * termOf(before)]) >>> 31);
  }
  return { ends: ends.subarray(0, length), keys: keys.subarray(0, length) };
}

function extended(entries: Int32Array, { ends, keys }: PhraseUses): PhraseUses {
  const longer = { ends: new IntList(), keys: new IntList() };
  for (let at = 0; at < ends.length; at++) {
    if (ends[at] + 1 === entries.length || !goesOn(entries[ends[at] + 1])) continue;
    longer.ends.push(ends[at] + 1);
    longer.keys.push(keys[at]);
  }
  return { ends: longer.ends.view(), keys: longer.keys.view() };
}

/** Keeps the candidates whose two halves keep together, and gives them their own keys. */
function accept(
  input: PhraseInput,
  { ends, keys }: PhraseUses,
  runCounts: Map<number, number>,
  least: number,
): PhraseUses {
  // Grouping the last words by what precedes them lets one small tally count every pair, with no table of pairs.
  const starts = startsOf(countKeys(keys, input.lexicon.keys.size));
  const grouped = groupLastWords(input.entries, { ends, keys }, starts.slice());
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
      runOf[last] = tally.counts[last] < least ? -1 : runKey(input, runCounts, first, last, tally.counts[last]);
    }
    for (let at = from; at < to; at++) grouped[at] = runOf[grouped[at]];
    tally.clear();
  }
  const accepted = ungroup({ ends, keys }, grouped, starts);
  release(ends, keys, grouped);
  return accepted;
}

function countKeys(keys: Int32Array, keyCount: number): Int32Array {
  const sizes = new Int32Array(keyCount);
  for (let at = 0; at < keys.length; at++) sizes[keys[at]]++;
  return sizes;
}

function groupLastWords(entries: Int32Array, { ends, keys }: PhraseUses, next: Int32Array): Int32Array {
  const grouped = new Int32Array(keys.length);
  for (let at = 0; at < keys.length; at++) grouped[next[keys[at]]++] = termOf(entries[ends[at]]);
  return grouped;
}

function ungroup({ ends, keys }: PhraseUses, grouped: Int32Array, next: Int32Array): PhraseUses {
  let kept = 0;
  for (let at = 0; at < keys.length; at++) {
    const key = grouped[next[keys[at]]++];
    ends[kept] = ends[at];
    keys[kept] = key;
    kept += ~key >>> 31;
  }
  return { ends: ends.slice(0, kept), keys: keys.slice(0, kept) };
}

/** The key of `first` and `last` as one run, or -1 if they do not keep together. */
function runKey(
  input: PhraseInput,
  runCounts: Map<number, number>,
  first: number,
  last: number,
  count: number,
): number {
  const { lexicon, entries, counts, isKnown } = input;
  if (last === first) return -1;
  const [firstCount, lastCount] = [runCounts.get(first) ?? counts[2 * first], counts[2 * last]];
  const lift = (count * entries.length) / (firstCount * lastCount);
  // Very common words cannot beat chance by much, so two that are mostly together pass as well.
  const isFixed = isKnown || count >= 0.6 * Math.max(firstCount, lastCount);
  if (!isFixed && (lift < LEAST_LIFT_OF_CHARACTERS || count < LEAST_SHARE * Math.min(firstCount, lastCount))) return -1;
  const text = `${lexicon.keys.text(first)} ${lexicon.keys.text(last)}`;
  if (!isFixed && lift < LEAST_LIFT && text.length > 3) return -1;
  const key = isKnown ? lexicon.keys.find(text) : lexicon.keys.intern(text);
  if (key < 0 || input.isListed(key)) return -1;
  runCounts.set(key, count);
  return key;
}
