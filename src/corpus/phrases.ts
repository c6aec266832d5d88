import { startsOf } from '../math/arrays';
import { IntList } from '../math/int-list';
import type { Steps } from '../math/steps';
import { Tally } from '../math/tally';
import { ECHO, GLUED, termOf } from './entries';
import type { Lexicon } from './lexicon';

const MOST_WORDS = 4;
/** The two halves must meet this many times more often than by chance... */
const LEAST_LIFT = 10;
/** ...and the phrase must account for this share of the rarer half's uses. */
const LEAST_SHARE = 0.1;

/** The uses of the phrases of one length, in order: the entry that each ends at, and its key. */
export interface PhraseUses {
  ends: Int32Array;
  keys: Int32Array;
}

export interface Phrases {
  /** For phrases of two words, of three, and so on. */
  uses: PhraseUses[];
  counts: Map<number, number>;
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

/** Finds runs of words that keep together, by growing each accepted phrase one word at a time. */
export function* findPhrases(input: PhraseInput): Steps<Phrases> {
  const least = input.isKnown ? 1 : Math.max(3, Math.round(input.entries.length ** 0.3 / 7));
  const phrases: Phrases = { uses: [], counts: new Map() };
  let candidates = wordPairs(input, least);
  for (let words = 2; words <= MOST_WORDS && candidates.ends.length > 0; words++) {
    yield;
    const uses = accept(input, candidates, phrases.counts, least);
    phrases.uses.push(uses);
    candidates = extended(input.entries, uses);
  }
  return phrases;
}

const goesOn = (entry: number): boolean => (entry & (GLUED | ECHO)) === GLUED;

/** Candidates are uses too: the entry of the new last word, and the key of what stands before it. */
function wordPairs({ entries, counts }: PhraseInput, least: number): PhraseUses {
  const ends = new IntList(entries.length >> 1);
  const keys = new IntList(entries.length >> 1);
  for (let at = 1; at < entries.length; at++) {
    if (!goesOn(entries[at]) || entries[at - 1] & ECHO) continue;
    const before = termOf(entries[at - 1]);
    if (counts[2 * before] < least) continue;
    ends.push(at);
    keys.push(before);
  }
  return { ends: ends.view(), keys: keys.view() };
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

function accept(input: PhraseInput, { ends, keys }: PhraseUses, phraseCounts: Map<number, number>, least: number): PhraseUses {
  const { lexicon, entries, counts, isKnown } = input;
  // Grouping the last words by what precedes them lets one small tally count every pair, with no table of pairs.
  const sizes = new Int32Array(lexicon.keys.size);
  for (let at = 0; at < keys.length; at++) sizes[keys[at]]++;
  const starts = startsOf(sizes);
  const grouped = new Int32Array(keys.length);
  let next: Int32Array = starts.slice();
  for (let at = 0; at < keys.length; at++) grouped[next[keys[at]]++] = termOf(entries[ends[at]]);

  const tally = new Tally(counts.length >> 1);
  const phraseOf = new Int32Array(counts.length >> 1);
  for (let first = 0; first < sizes.length; first++) {
    const [from, to] = [starts[first], starts[first + 1]];
    if (to - from < least) {
      for (let at = from; at < to; at++) grouped[at] = -1;
      continue;
    }
    for (let at = from; at < to; at++) tally.add(grouped[at], 1);
    const firstCount = phraseCounts.get(first) ?? counts[2 * first];
    for (let nth = 0; nth < tally.size; nth++) {
      const last = tally.keys[nth];
      const count = tally.counts[last];
      phraseOf[last] = -1;
      if (count < least || last === first) continue;
      if (!isKnown && !keepTogether(count, firstCount, counts[2 * last], entries.length)) continue;
      const text = `${lexicon.keys.text(first)} ${lexicon.keys.text(last)}`;
      const key = isKnown ? lexicon.keys.find(text) : lexicon.keys.intern(text);
      if (key < 0 || input.isListed(key) || isKnown?.(key) === false) continue;
      phraseOf[last] = key;
      phraseCounts.set(key, count);
    }
    for (let at = from; at < to; at++) grouped[at] = phraseOf[grouped[at]];
    tally.clear();
  }

  next = starts;
  const uses = { ends: new IntList(), keys: new IntList() };
  for (let at = 0; at < keys.length; at++) {
    const key = grouped[next[keys[at]]++];
    if (key < 0) continue;
    uses.ends.push(ends[at]);
    uses.keys.push(key);
  }
  return { ends: uses.ends.view(), keys: uses.keys.view() };
}

function keepTogether(count: number, firstCount: number, lastCount: number, total: number): boolean {
  // In a small text no pair can beat chance by much, so two words that are nearly always together pass as well.
  if (count >= 0.8 * Math.max(firstCount, lastCount)) return true;
  return count * total >= LEAST_LIFT * firstCount * lastCount && count >= LEAST_SHARE * Math.min(firstCount, lastCount);
}
