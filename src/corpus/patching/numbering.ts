import { identity } from '../../math/arrays';
import { addInflections, type Numbering } from '../numbering';
import { VOCABULARY } from '../parameters';
import { countOf, type Occurrences } from '../tokens';
import type { Unnumbered } from '../unnumbered';

function usedNormalForms(normalFormSlots: Int32Array): number[] {
  const used: number[] = [];
  for (let slot = 0; slot < normalFormSlots.length; slot += 2)
    if (normalFormSlots[slot] + normalFormSlots[slot + 1] > 0) used.push(slot >> 1);
  return used;
}

/**
 * The numbering of a corpus with more text added. New terms get ids, and those that are now common enough to be measured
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
      termOfNormalForm[normalForm] >= base.termCount &&
      countAfter(normalForm) >= VOCABULARY.minCount(base.tokens.length),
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
