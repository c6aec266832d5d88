// A listed term is too short to show its language, on which its connectors and inflections depend. So it is read in
// each language in which the workspace uses all of its words.
import type { TermLists } from '../protocol/term-lists';
import { LANGUAGES } from '../text/languages';
import { KEYWORD, withReading } from '../text/readings';
import { describe } from '../text/word';
import { wordsIn } from '../text/words-in';
import { possibleLemmas } from './lemmatiser';
import type { Lexicon } from './lexicon';

/** For each listed term, its surface forms in each of its readings. */
export type ListedForms = Map<string, number[][]>;

/** For each normal form, one bit for each language but English in which it is used, inflected or not. */
function languagesInUse(lexicon: Lexicon, formCounts: Int32Array): Int32Array {
  const languages = new Int32Array(lexicon.normalForms.size);
  for (let form = 0; form < formCounts.length; form++) {
    const reading = formCounts[form] > 0 && lexicon.isForeign(form) ? lexicon.reading(form) : 0;
    if (reading === 0 || reading === KEYWORD) continue;
    languages[lexicon.normalForm(form)] |= 1 << reading;
    for (let nth = lexicon.lemmaCount(form) - 1; nth >= 0; nth--) languages[lexicon.lemma(form, nth)] |= 1 << reading;
  }
  return languages;
}

/** Adds the forms to the lexicon. Every term ends with its English reading, that of text which shows no language. */
export function listedForms(
  lexicon: Lexicon,
  { stop, groups, phrases }: TermLists,
  formCounts: Int32Array,
): ListedForms {
  const terms = [...stop, ...groups.flat(), ...phrases];
  if (terms.length === 0) return new Map();
  const languages = languagesInUse(lexicon, formCounts);
  const inWorkspace = languages.reduce((all, bits) => all | bits, 0);
  const foreign = [...LANGUAGES.keys()].filter((reading) => inWorkspace & (1 << reading));
  const isUsed = (spelling: string, reading: number): boolean =>
    possibleLemmas(describe(withReading(spelling, reading))).some(
      (lemma) => (languages[lexicon.normalForms.find(lemma)] ?? 0) & (1 << reading),
    );
  const formsOf = (term: string): number[][] => {
    const spellings = wordsIn(term).map(({ spelling }) => spelling);
    if (spellings.length === 0) return [];
    return [...foreign.filter((reading) => spellings.every((spelling) => isUsed(spelling, reading))), 0].map(
      (reading) => spellings.map((spelling) => lexicon.intern(withReading(spelling, reading))),
    );
  };
  return new Map(terms.map((term) => [term, formsOf(term)]));
}
