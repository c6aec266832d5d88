import { identity } from '../math/arrays';
import type { Unnumbered } from './unnumbered';
import { countOf, type Occurrences } from './tokens';
import type { Lexicon } from './lexicon';

/** The measures keep a few numbers and a vector for each term, so this bounds their memory. */
const MAX_TERMS = 300_000;

/** How often a term must be used to be measured. */
const leastCount = (tokens: number): number => (tokens < 50_000 ? 1 : tokens < 2_000_000 ? 2 : 3);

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
  const least = leastCount(total);
  let termCount = 0;
  for (let term = 0; term < size; term++) {
    const normalForm = used[term];
    termOfNormalForm[normalForm] = term;
    slotSizes[2 * term] = sizes[2 * normalForm];
    slotSizes[2 * term + 1] = sizes[2 * normalForm + 1];
    if (sizes[2 * normalForm] >= least && termCount < MAX_TERMS) termCount++;
  }
  addInflections(termOfNormalForm, canonical);
  return { normalFormOfTerm: used, termOfNormalForm, slotSizes, termCount };
}

/** Lets each normal form that was folded or grouped find its term. */
function addInflections(termOfNormalForm: Int32Array, canonical: Int32Array): void {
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

function usedNormalForms(normalFormSlots: Int32Array): number[] {
  const used: number[] = [];
  for (let slot = 0; slot < normalFormSlots.length; slot += 2)
    if (normalFormSlots[slot] + normalFormSlots[slot + 1] > 0) used.push(slot >> 1);
  return used;
}

/**
 * The numbering of a corpus with a draft added. New terms get ids, and those that are now common enough to be measured
 * swap places to just below `termCount`. `moved` gives the new id of each old one.
 */
export function extendNumbering(
  base: Occurrences & Omit<Numbering, 'slotSizes'>,
  { normalFormSlots, canonical }: Unnumbered,
): Numbering & { moved: Int32Array } {
  const termOfNormalForm = new Int32Array(normalFormSlots.length >> 1).fill(-1, base.termOfNormalForm.length);
  termOfNormalForm.set(base.termOfNormalForm);
  const used = usedNormalForms(normalFormSlots);
  const newNormalForms = used.filter((normalForm) => termOfNormalForm[normalForm] < 0);
  newNormalForms.forEach((normalForm, nth) => (termOfNormalForm[normalForm] = base.normalFormOfTerm.length + nth));
  const normalFormOfTerm = new Int32Array(base.normalFormOfTerm.length + newNormalForms.length);
  normalFormOfTerm.set(base.normalFormOfTerm);
  normalFormOfTerm.set(newNormalForms, base.normalFormOfTerm.length);

  const moved = identity(normalFormOfTerm.length);
  const countAfter = (normalForm: number): number =>
    normalFormSlots[2 * normalForm] +
    (termOfNormalForm[normalForm] < base.normalFormOfTerm.length ? countOf(base, termOfNormalForm[normalForm]) : 0);
  const promoted = used.filter(
    (normalForm) =>
      termOfNormalForm[normalForm] >= base.termCount && countAfter(normalForm) >= leastCount(base.tokens.length),
  );
  let { termCount } = base;
  for (const term of new Set(Int32Array.from(promoted, (normalForm) => termOfNormalForm[normalForm]).sort())) {
    const displaced = termOfNormalForm[normalFormOfTerm[termCount]];
    [moved[term], moved[displaced]] = [termCount, term];
    [normalFormOfTerm[term], normalFormOfTerm[termCount]] = [normalFormOfTerm[termCount], normalFormOfTerm[term]];
    termCount++;
  }
  if (promoted.length > 0) follow(termOfNormalForm, moved);
  addInflections(termOfNormalForm, canonical);
  const slotSizes = new Int32Array(2 * normalFormOfTerm.length);
  for (const normalForm of used)
    for (const duplicate of [0, 1])
      slotSizes[2 * termOfNormalForm[normalForm] + duplicate] += normalFormSlots[2 * normalForm + duplicate];
  return { normalFormOfTerm, termOfNormalForm, slotSizes, termCount, moved };
}

function follow(terms: Int32Array, moved: Int32Array): void {
  for (let at = 0; at < terms.length; at++) if (terms[at] >= 0) terms[at] = moved[terms[at]];
}
