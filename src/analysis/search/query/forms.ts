// The terms that are the word which someone typed, though the index holds them apart from it.
import { distance } from 'fastest-levenshtein';
import { termOfNormalForm } from '../../../corpus/corpus';
import { countOf } from '../../../corpus/tokens';
import type { Vocabulary } from '../../../corpus/vocabulary';
import { addTo } from '../../../math/arrays';
import { memo } from '../../../math/memo';
import { american } from '../../../text/languages/english-forms';
import { looseFormOf, stemOf } from '../../../text/loose';
import { isDigit } from '../../../text/noise';
import { FORMS } from '../parameters';

const isLetter = (unit: number): boolean => unit >= 0x61 && unit <= 0x7a;
const keyOf = (loose: string): number => (loose.charCodeAt(0) << 16) | loose.charCodeAt(1);

/** Words by the first two letters of their loose forms, commonest first. Few of them need a string for that. */
const shelvesOf = memo((vocabulary: Vocabulary) => {
  const { normalForms } = vocabulary.lexicon;
  const shelves = new Map<number, number[]>();
  vocabulary.corpus.normalFormOfTerm.forEach((id, term) => {
    if (vocabulary.isPhrase(term)) return;
    const [first, second] = [normalForms.unit(id, 0), normalForms.unit(id, 1)];
    const isPlain = isLetter(first) && isLetter(second);
    addTo(shelves, isPlain ? (first << 16) | second : keyOf(looseFormOf(normalForms.text(id))), term);
  });
  return memo((key: number) => {
    const terms = shelves.get(key) ?? [];
    return { terms, loose: terms.map((term) => american(looseFormOf(vocabulary.normalForm(term)))) };
  }, 1000);
});

/** Calls `visit` with each word whose loose form, in American spelling, starts so. The start must have two letters. */
function eachStarting(vocabulary: Vocabulary, start: string, visit: (term: number, loose: string) => void): void {
  const { terms, loose } = shelvesOf(vocabulary)(keyOf(start));
  for (let nth = 0; nth < terms.length; nth++) if (loose[nth].startsWith(start)) visit(terms[nth], loose[nth]);
}

/** The words of a word's family, with their loose forms. */
function familyOf(vocabulary: Vocabulary, normalForm: string): [term: number, loose: string][] {
  const stem = stemOf(normalForm);
  const family: [number, string][] = [];
  // A stem's last letter may be none of the word's: `happi`.
  eachStarting(vocabulary, stem.slice(0, Math.max(2, stem.length - 1)), (term, loose) => {
    if (loose.length <= stem.length + FORMS.longestEnding && stemOf(loose) === stem) family.push([term, loose]);
  });
  return family;
}

/** The same word with other accents, hyphens or particles, or in British or American spelling; and the rest of its family. */
export function formsOf(vocabulary: Vocabulary, normalForm: string): { respelled: number[]; derived: number[] } {
  const typed = american(looseFormOf(normalForm));
  const forms = { respelled: [] as number[], derived: [] as number[] };
  for (const [term, loose] of familyOf(vocabulary, normalForm))
    forms[loose === typed ? 'respelled' : 'derived'].push(term);
  return forms;
}

/** The commonest words that start with this one. */
export function longerWords(vocabulary: Vocabulary, normalForm: string): number[] {
  const [typed, found]: [string, number[]] = [looseFormOf(normalForm), []];
  if (typed.length >= FORMS.shortestStart) eachStarting(vocabulary, typed, (term) => found.push(term));
  return found.slice(0, FORMS.completions);
}

/** The words that this one starts with, as `configuration` does with `config`. */
export function shorterWords(vocabulary: Vocabulary, normalForm: string): number[] {
  const starts = Array.from(normalForm.slice(FORMS.shortestStart + 1), (_, more) =>
    normalForm.slice(0, FORMS.shortestStart + more),
  );
  return starts
    .map((start) => vocabulary.termOfNormalForm(start))
    .filter((term) => term >= 0 && normalForm.startsWith(vocabulary.normalForm(term)));
}

const slipsIn = (typed: string): number =>
  /\d/.test(typed) ? 0 : FORMS.slipsFrom.filter((length) => typed.length >= length).length;

/** The commonest of the words that the fewest slips turn into this one. Swapping two letters is one slip. */
export function correctionsOf(vocabulary: Vocabulary, normalForm: string): number[] {
  const { lexicon, corpus } = vocabulary;
  const typed = looseFormOf(normalForm);
  const allowed = slipsIn(typed);
  if (allowed === 0) return [];
  const swapped = Array.from(typed.slice(1), (next, at) => typed.slice(0, at) + next + typed[at] + typed.slice(at + 2));
  const bySlips: Set<number>[] = [new Set(), new Set(), new Set()];
  // Every normal form is tried, as `recieved` is nearer to `received` than to its term.
  for (const id of lexicon.normalForms.alike(normalForm, allowed)) {
    const term = termOfNormalForm(corpus, id);
    if (term < 0 || vocabulary.isPhrase(term) || countOf(corpus, term) === 0) continue;
    const loose = looseFormOf(lexicon.normalForms.text(id));
    const slips = swapped.includes(loose) ? 1 : distance(typed, loose);
    if (slips <= allowed) bySlips[slips].add(term);
  }
  return [...(bySlips.find(({ size }) => size > 0) ?? [])].sort((a, b) => a - b).slice(0, FORMS.corrections);
}

/** Of these texts, the first that the fewest slips turn into this one. */
export function correctionAmong(texts: Iterable<string>, typed: string): string | undefined {
  const allowed = slipsIn(typed);
  const near = [...texts].filter(
    (text) => Math.abs(text.length - typed.length) <= allowed && distance(text, typed) <= allowed,
  );
  return near.sort((a, b) => distance(a, typed) - distance(b, typed))[0];
}

/** The words that end in this number, as `ORA-00942` and `TS2345` do. */
export function codesEndingIn({ lexicon, corpus }: Vocabulary, number: string): number[] {
  const { normalForms } = lexicon;
  const endsIn = (id: number): boolean => {
    const start = normalForms.lengthOf(id) - number.length;
    if (start < 1 || isDigit(normalForms.unit(id, start - 1))) return false;
    for (let at = 0; at < number.length; at++)
      if (normalForms.unit(id, start + at) !== number.charCodeAt(at)) return false;
    return true;
  };
  const found: number[] = [];
  if (number.length >= FORMS.shortestStart)
    corpus.normalFormOfTerm.forEach((id, term) => endsIn(id) && found.push(term));
  return found.slice(0, FORMS.completions);
}
