import type { Unnumbered } from './unnumbered';
import type { Lexicon } from './lexicon';
import { VOCABULARY } from './parameters';

export interface Numbering {
  normalFormOfTerm: Int32Array;
  termOfNormalForm: Int32Array;
  slotSizes: Int32Array;
  termCount: number;
}

/**
 * Numbers terms by falling count, so that "the commonest n" is a prefix and the hot terms share cache lines. Ties go by
 * the text, never by the order in which files were read.
 */
export function numberTerms(lexicon: Lexicon, { normalFormSlots: sizes, canonical }: Unnumbered): Numbering {
  const { normalForms } = lexicon;
  let used: Int32Array = new Int32Array(normalForms.size);
  let size = 0;
  let total = 0;
  const hashes = new Int32Array(normalForms.size);
  const rarity = new Int32Array(normalForms.size);
  for (let normalForm = 0; normalForm < normalForms.size; normalForm++) {
    if (sizes[2 * normalForm] + sizes[2 * normalForm + 1] === 0) continue;
    used[size++] = normalForm;
    total += sizes[2 * normalForm];
    hashes[normalForm] = normalForms.hash(normalForm);
    rarity[normalForm] = ~sizes[2 * normalForm];
  }
  used = sortBy(sortBy(used.subarray(0, size), hashes), rarity);
  for (let at = 1; at < size; at++) {
    for (
      let to = at;
      to > 0 && hashes[used[to]] === hashes[used[to - 1]] && rarity[used[to]] === rarity[used[to - 1]];
      to--
    ) {
      if (normalForms.text(used[to]) < normalForms.text(used[to - 1]))
        [used[to], used[to - 1]] = [used[to - 1], used[to]];
    }
  }

  const termOfNormalForm = new Int32Array(normalForms.size).fill(-1);
  const slotSizes = new Int32Array(2 * size);
  const least = VOCABULARY.minCount(total);
  let termCount = 0;
  for (let term = 0; term < size; term++) {
    const normalForm = used[term];
    termOfNormalForm[normalForm] = term;
    slotSizes[2 * term] = sizes[2 * normalForm];
    slotSizes[2 * term + 1] = sizes[2 * normalForm + 1];
    if (sizes[2 * normalForm] >= least && termCount < VOCABULARY.maxTerms) termCount++;
  }
  addInflections(termOfNormalForm, canonical);
  return { normalFormOfTerm: used, termOfNormalForm, slotSizes, termCount };
}

/** Lets each normal form that was folded or grouped find its term. */
export function addInflections(termOfNormalForm: Int32Array, canonical: Int32Array): void {
  for (let normalForm = 0; normalForm < canonical.length; normalForm++)
    if (termOfNormalForm[normalForm] < 0) termOfNormalForm[normalForm] = termOfNormalForm[canonical[normalForm]];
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
