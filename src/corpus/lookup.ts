import { LANGUAGES } from '../text/languages';
import type { Page } from '../text/page';
import { withReading } from '../text/readings';
import { COMPOUND, CONNECTOR, describe, RESERVED, type WordFacts } from '../text/word';
import { wordsIn, type PlacedWord } from '../text/words-in';
import type { Vocabulary } from './vocabulary';

/** Learned phrases have up to four words, and connectors between them. */
const LONGEST_PHRASE = 7;

/** The term of a word, or -1. A form that the workspace never uses is folded by each language's rules in turn. */
export function termOfWord(vocabulary: Vocabulary, word: WordFacts & { spelling?: string }): number {
  if (word.kind === RESERVED) return -1;
  // One word shows no language, so a stop word of English may be a term of the workspace's language.
  const term = vocabulary.termOfNormalForm(word.normalForm);
  if (term >= 0 || word.kind > COMPOUND)
    return word.kind > COMPOUND && !isOwnWord(vocabulary, term, word.normalForm) ? -1 : term;
  const own = (word.inflection?.lemmas ?? [])
    .map((base) => vocabulary.termOfNormalForm(base))
    .find((base) => base >= 0);
  if (own !== undefined || word.kind === COMPOUND) return own ?? -1;
  for (let reading = 1; reading < LANGUAGES.length; reading++) {
    for (const base of describe(withReading(word.spelling ?? word.normalForm, reading)).inflection?.lemmas ?? []) {
      const found = vocabulary.termOfNormalForm(base);
      if (found >= 0 && vocabulary.forms(found).some((each) => vocabulary.lexicon.reading(each) === reading))
        return found;
    }
  }
  return -1;
}

const isOwnWord = (vocabulary: Vocabulary, term: number, normalForm: string): boolean =>
  term >= 0 && vocabulary.forms(term).some((form) => vocabulary.lexicon.spelling(form) === normalForm);

/** The phrase that these words spell, or -1. */
function termOfPhrase(vocabulary: Vocabulary, words: PlacedWord[]): number {
  const normalForms = words.map((word) => {
    const term = termOfWord(vocabulary, word);
    return term >= 0 ? vocabulary.normalForm(term) : word.normalForm;
  });
  const mayConnect = (at: number): boolean =>
    at > 0 &&
    at < words.length - 1 &&
    (words[at].kind === CONNECTOR || LANGUAGES.some(({ connectors }) => connectors?.has(words[at].normalForm)));
  const spellings = [
    normalForms.filter((_, at) => !mayConnect(at)),
    normalForms,
    words.map(({ normalForm }) => normalForm),
  ];
  return spellings.map((each) => vocabulary.termOfNormalForm(each.join(' '))).find((term) => term >= 0) ?? -1;
}

export interface Found {
  /** The one term that the whole text is, or -1. */
  whole: number;
  /** Every term in the text, once for each use: words, parts, compounds and phrases. */
  terms: number[];
  /** The text has a word that is no stop word or keyword. */
  hasContent: boolean;
}

export function findTerms(vocabulary: Vocabulary, source: string | Page): Found {
  const words = wordsIn(source);
  const terms: number[] = [];
  words.forEach((word, at) => {
    terms.push(termOfWord(vocabulary, word));
    for (const part of word.parts ?? []) terms.push(termOfWord(vocabulary, describe(part)));
    for (let from = at - 1; from >= 0 && at - from < 4 && words[from + 1].joined && word.kind <= COMPOUND; from--) {
      if (words[from].kind <= COMPOUND) terms.push(termOfPhrase(vocabulary, words.slice(from, at + 1)));
    }
  });
  const whole =
    words.length === 1 ? terms[0] : words.length > 1 && words.length <= 16 ? termOfPhrase(vocabulary, words) : -1;
  return { whole, terms: terms.filter((term) => term >= 0), hasContent: words.some(({ kind }) => kind <= COMPOUND) };
}

export interface TermRange {
  from: number;
  to: number;
  inCode: boolean;
}

/** The longest phrase around an offset, or else the word there. A stop word or keyword by itself is nothing. */
export function termAround(vocabulary: Vocabulary | undefined, page: Page, offset: number): TermRange | undefined {
  const words = wordsIn(page);
  let at = words.findIndex(({ from, to }) => from <= offset && offset < to);
  if (at < 0) at = words.findIndex(({ to }) => to === offset);
  if (at < 0) return undefined;
  for (let length = LONGEST_PHRASE; vocabulary && length > 1; length--) {
    for (let first = Math.max(0, at - length + 1); first <= at && first + length <= words.length; first++) {
      const run = words.slice(first, first + length);
      if (!run.slice(1).every(({ joined }) => joined)) continue;
      const term = termOfPhrase(vocabulary, run);
      if (term >= 0 && term < vocabulary.corpus.termCount)
        return { from: run[0].from, to: run[length - 1].to, inCode: false };
    }
  }
  const { from, to, inCode, kind } = words[at];
  return kind <= COMPOUND ? { from, to, inCode } : undefined;
}
