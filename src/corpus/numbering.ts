import { identity } from '../math/arrays';
import type { Draft } from './draft';
import { countOf, type Occurrences } from './entries';
import type { Lexicon } from './lexicon';

/** The measures keep a few numbers and a vector for each term, so this bounds their memory. */
const MOST_TERMS = 300_000;

/** How often a term must be used to be measured. */
const leastCount = (entries: number): number => (entries < 50_000 ? 1 : entries < 2_000_000 ? 2 : 3);

export interface Numbering {
  keyOfTerm: Int32Array;
  termOfKey: Int32Array;
  slotSizes: Int32Array;
  termCount: number;
}

/**
 * Numbers terms by falling count, so that "the commonest n" is a prefix and the hot terms share cache lines. Ties go by
 * the text, never by the order in which files were read.
 */
export function numberTerms(lexicon: Lexicon, { keySlots: sizes, canonical }: Draft): Numbering {
  const { keys } = lexicon;
  let used: Int32Array = new Int32Array(keys.size);
  let size = 0;
  let total = 0;
  const hashes = new Int32Array(keys.size);
  const rarity = new Int32Array(keys.size);
  for (let key = 0; key < keys.size; key++) {
    if (sizes[2 * key] + sizes[2 * key + 1] === 0) continue;
    used[size++] = key;
    total += sizes[2 * key];
    hashes[key] = keys.hash(key);
    rarity[key] = ~sizes[2 * key];
  }
  used = sortBy(sortBy(used.subarray(0, size), hashes), rarity);
  for (let at = 1; at < size; at++) {
    for (
      let to = at;
      to > 0 && hashes[used[to]] === hashes[used[to - 1]] && rarity[used[to]] === rarity[used[to - 1]];
      to--
    ) {
      if (keys.text(used[to]) < keys.text(used[to - 1])) [used[to], used[to - 1]] = [used[to - 1], used[to]];
    }
  }

  const termOfKey = new Int32Array(keys.size).fill(-1);
  const slotSizes = new Int32Array(2 * size);
  const least = leastCount(total);
  let termCount = 0;
  for (let term = 0; term < size; term++) {
    const key = used[term];
    termOfKey[key] = term;
    slotSizes[2 * term] = sizes[2 * key];
    slotSizes[2 * term + 1] = sizes[2 * key + 1];
    if (sizes[2 * key] >= least && termCount < MOST_TERMS) termCount++;
  }
  addInflections(termOfKey, canonical);
  return { keyOfTerm: used, termOfKey, slotSizes, termCount };
}

/** Lets each key that was folded or grouped find its term. */
function addInflections(termOfKey: Int32Array, canonical: Int32Array): void {
  for (let key = 0; key < canonical.length; key++) if (termOfKey[key] < 0) termOfKey[key] = termOfKey[canonical[key]];
}

/** A stable radix sort by unsigned value. A sort with a comparator would take a third of the time allowed for a save. */
function sortBy(items: Int32Array, values: Int32Array): Int32Array {
  let other: Int32Array = new Int32Array(items.length);
  for (let shift = 0; shift < 32; shift += 11) {
    const next = new Int32Array(2049);
    for (let at = 0; at < items.length; at++) next[((values[items[at]] >>> shift) & 2047) + 1]++;
    for (let digit = 0; digit < 2048; digit++) next[digit + 1] += next[digit];
    for (let at = 0; at < items.length; at++) other[next[(values[items[at]] >>> shift) & 2047]++] = items[at];
    [items, other] = [other, items];
  }
  return items;
}

function usedKeys(keySlots: Int32Array): number[] {
  const used: number[] = [];
  for (let slot = 0; slot < keySlots.length; slot += 2)
    if (keySlots[slot] + keySlots[slot + 1] > 0) used.push(slot >> 1);
  return used;
}

/**
 * The numbering of a corpus with a draft added. New terms get ids, and those that are now common enough to be measured
 * swap places to just below `termCount`. `moved` gives the new id of each old one.
 */
export function extendNumbering(
  base: Occurrences & Omit<Numbering, 'slotSizes'>,
  { keySlots, canonical }: Draft,
): Numbering & { moved: Int32Array } {
  const termOfKey = new Int32Array(keySlots.length >> 1).fill(-1, base.termOfKey.length);
  termOfKey.set(base.termOfKey);
  const used = usedKeys(keySlots);
  const newKeys = used.filter((key) => termOfKey[key] < 0);
  newKeys.forEach((key, nth) => (termOfKey[key] = base.keyOfTerm.length + nth));
  const keyOfTerm = new Int32Array(base.keyOfTerm.length + newKeys.length);
  keyOfTerm.set(base.keyOfTerm);
  keyOfTerm.set(newKeys, base.keyOfTerm.length);

  const moved = identity(keyOfTerm.length);
  const countAfter = (key: number): number =>
    keySlots[2 * key] + (termOfKey[key] < base.keyOfTerm.length ? countOf(base, termOfKey[key]) : 0);
  const promoted = used.filter(
    (key) => termOfKey[key] >= base.termCount && countAfter(key) >= leastCount(base.entries.length),
  );
  let { termCount } = base;
  for (const term of new Set(Int32Array.from(promoted, (key) => termOfKey[key]).sort())) {
    const displaced = termOfKey[keyOfTerm[termCount]];
    [moved[term], moved[displaced]] = [termCount, term];
    [keyOfTerm[term], keyOfTerm[termCount]] = [keyOfTerm[termCount], keyOfTerm[term]];
    termCount++;
  }
  if (promoted.length > 0) follow(termOfKey, moved);
  addInflections(termOfKey, canonical);
  const slotSizes = new Int32Array(2 * keyOfTerm.length);
  for (const key of used) for (const echo of [0, 1]) slotSizes[2 * termOfKey[key] + echo] += keySlots[2 * key + echo];
  return { keyOfTerm, termOfKey, slotSizes, termCount, moved };
}

function follow(terms: Int32Array, moved: Int32Array): void {
  for (let at = 0; at < terms.length; at++) if (terms[at] >= 0) terms[at] = moved[terms[at]];
}
