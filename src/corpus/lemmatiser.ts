// A stemmer would merge `locale` with `local` and `author` with `authorize`. Here a language's rules only propose
// lemmas, and the one that the workspace really uses wins.
import { LANGUAGES } from '../text/languages';
import { withReading } from '../text/readings';
import { COMPOUND, describe, type WordFacts } from '../text/word';
import { isCommoner } from './form-counts';
import type { Lexicon } from './lexicon';
import { LEMMATISER } from './parameters';

/** Of the proposals, likeliest first, the first that is in use and is no stray beside another. -1 if none is in use. */
function attested(count: number, usesOf: (nth: number) => number): number {
  let most = 1;
  for (let nth = 0; nth < count; nth++) most = Math.max(most, usesOf(nth));
  for (let nth = 0; nth < count; nth++) if (usesOf(nth) * LEMMATISER.stray >= most) return nth;
  return -1;
}

function lemmaOf(lexicon: Lexicon, uses: Int32Array, form: number): number {
  const own = lexicon.normalForm(form);
  const count = lexicon.lemmaCount(form);
  const plural = lexicon.plural(form);
  if (count === 0 || (plural >= 0 && uses[plural] * LEMMATISER.stray >= uses[own])) return own;
  const nth = attested(count, (each) => uses[lexicon.lemma(form, each)]);
  return nth >= 0 || lexicon.isCertain(form) ? lexicon.lemma(form, Math.max(0, nth)) : own;
}

/** The lemma of each normal form that has uses, or that one of the `listed` surface forms has. */
export function lemmatise(lexicon: Lexicon, counts: Int32Array, listed: number[]): Int32Array {
  const uses = new Int32Array(lexicon.normalForms.size);
  const lowerCaseUses = new Int32Array(uses.length);
  const commonest = new Int32Array(uses.length).fill(-1);
  for (let form = 0; form < counts.length; form++) {
    if (counts[form] === 0 || lexicon.kind(form) > COMPOUND) continue;
    const own = lexicon.normalForm(form);
    uses[own] += counts[form];
    if (!lexicon.hasCapitals(form)) lowerCaseUses[own] += counts[form];
    if (isCommoner(lexicon, counts, form, commonest[own])) commonest[own] = form;
  }
  for (const form of listed) if (commonest[lexicon.normalForm(form)] < 0) commonest[lexicon.normalForm(form)] = form;
  const next = new Int32Array(uses.length);
  for (let own = 0; own < next.length; own++) {
    const form = commonest[own];
    // `Hawking` is no form of `hawk`.
    const isName = form >= 0 && lexicon.plural(form) >= 0 && uses[own] > LEMMATISER.stray * (1 + lowerCaseUses[own]);
    next[own] = form < 0 || isName ? own : lemmaOf(lexicon, uses, form);
  }
  const lemmas = next.slice();
  for (let step = 1; step < LEMMATISER.maxChain; step++)
    for (let own = 0; own < lemmas.length; own++) lemmas[own] = next[lemmas[own]];
  return lemmas;
}

/** A word's normal form, and then all that it may be an inflection of. */
export const possibleLemmas = ({ normalForm, inflection }: WordFacts): string[] => [
  normalForm,
  ...(inflection?.lemmas ?? []),
];

/**
 * The lemma of a word that the workspace never uses. One word shows no language, so after its own, each language's rules
 * are tried in turn. `usesOf` counts a normal form's uses, in one language if a reading is given.
 */
export function lemmaOfUnseen(
  word: WordFacts & { spelling?: string },
  usesOf: (normalForm: string, reading?: number) => number,
): string | undefined {
  for (let reading = 0; reading < (word.kind === COMPOUND ? 1 : LANGUAGES.length); reading++) {
    const lemmas = possibleLemmas(reading ? describe(withReading(word.spelling ?? word.normalForm, reading)) : word);
    const nth = attested(lemmas.length, (each) => usesOf(lemmas[each], reading || undefined));
    if (nth >= 0) return lemmas[nth];
  }
  return undefined;
}
