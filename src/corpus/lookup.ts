// From the words of a text to the terms of a corpus.
import { LANGUAGES } from '../text/languages';
import type { Page } from '../text/page';
import { COMPOUND, CONNECTOR, describe, MAX_PARTS, RESERVED, type WordFacts } from '../text/word';
import { wordsIn, type PlacedWord } from '../text/words-in';
import { lemmaOfUnseen } from './lemmatiser';
import { countOf } from './tokens';
import type { Vocabulary } from './vocabulary';

/** Learned phrases have up to four words, and connectors between them. */
const MAX_PHRASE_WORDS = 7;

const CONNECTORS = new Set(LANGUAGES.flatMap(({ connectors = [] }) => [...connectors]));

/** The term of a word, or -1. */
function termOfWord(vocabulary: Vocabulary, word: WordFacts & { spelling?: string }): number {
  const { lexicon, corpus } = vocabulary;
  if (word.kind === RESERVED) return -1;
  const term = vocabulary.termOfNormalForm(word.normalForm);
  // One word shows no language, so a stop word of English may be a term of the workspace's language.
  if (word.kind > COMPOUND)
    return term >= 0 && vocabulary.forms(term).some((form) => lexicon.spelling(form) === word.normalForm) ? term : -1;
  if (term >= 0) return term;
  const lemma = lemmaOfUnseen(word, (normalForm, reading) => {
    const found = vocabulary.termOfNormalForm(normalForm);
    const isThere =
      found >= 0 && (!reading || vocabulary.forms(found).some((form) => lexicon.reading(form) === reading));
    return isThere ? Math.max(1, countOf(corpus, found)) : 0;
  });
  return lemma === undefined ? -1 : vocabulary.termOfNormalForm(lemma);
}

/** A word with what it stands for in a phrase's normal form. */
interface Looked extends PlacedWord {
  term: number;
  lemma: string;
  mayConnect: boolean;
}

function lookUp(vocabulary: Vocabulary, words: PlacedWord[]): Looked[] {
  return words.map((word) => {
    const term = termOfWord(vocabulary, word);
    const mayConnect = word.kind === CONNECTOR || CONNECTORS.has(word.normalForm);
    return Object.assign(word, { term, mayConnect, lemma: term >= 0 ? vocabulary.normalForm(term) : word.normalForm });
  });
}

/** The phrase that these words spell, or -1. */
function termOfPhrase(vocabulary: Vocabulary, words: Looked[]): number {
  const parts = words.filter(({ mayConnect }, at) => !mayConnect || at === 0 || at === words.length - 1);
  const lemmas = (some: Looked[]): string => some.map(({ lemma }) => lemma).join(' ');
  const spellings = new Set([lemmas(parts), lemmas(words), words.map(({ normalForm }) => normalForm).join(' ')]);
  return [...spellings].map((text) => vocabulary.termOfNormalForm(text)).find((term) => term >= 0) ?? -1;
}

/** One use of a term in a text. */
interface TermUse {
  term: number;
  from: number;
  to: number;
  inCode: boolean;
  /** How many words it has, or 0 for a part of a compound. */
  words: number;
}

function usesIn(vocabulary: Vocabulary, words: Looked[], lastWords?: Set<string>): TermUse[] {
  return words.flatMap(({ term, from, to, inCode, lemma, normalForm, parts = [] }, last) => {
    const uses = [{ term, from, to, inCode, words: 1 }];
    for (const part of parts) uses.push({ term: termOfWord(vocabulary, describe(part)), from, to, inCode, words: 0 });
    const longest = !lastWords || lastWords.has(lemma) || lastWords.has(normalForm) ? MAX_PHRASE_WORDS : 1;
    for (let first = last - 1; first >= 0 && last - first < longest && words[first + 1].joined; first--) {
      const phrase = words.slice(first, last + 1);
      uses.push({
        term: termOfPhrase(vocabulary, phrase),
        from: phrase[0].from,
        to,
        inCode: false,
        words: phrase.length,
      });
    }
    return uses.filter((use) => use.term >= 0);
  });
}

export interface Found {
  /** The one term that the whole text is, or -1. */
  whole: number;
  /** Every use of a term in the text: words, parts, compounds and phrases. */
  uses: TermUse[];
  terms: number[];
  /** The words, and the parts of words, that are no terms here. */
  unseen: WordFacts[];
  /** The text has a word that is no stop word or keyword. */
  hasContent: boolean;
}

export function findTerms(vocabulary: Vocabulary, source: string | Page): Found {
  const words = lookUp(vocabulary, wordsIn(source));
  const uses = usesIn(vocabulary, words);
  const isPhrase = words.length > 1 && words.length <= MAX_PARTS;
  return {
    whole: isPhrase ? termOfPhrase(vocabulary, words) : words.length === 1 ? words[0].term : -1,
    uses,
    terms: uses.map(({ term }) => term),
    unseen: words
      .filter(({ term, kind }) => term < 0 && kind <= COMPOUND)
      .flatMap((word) => word.parts?.map(describe).filter((part) => termOfWord(vocabulary, part) < 0) ?? word),
    hasContent: words.some(({ kind }) => kind <= COMPOUND),
  };
}

/** The uses of these terms alone. That spares looking up most phrases, which takes most of the time. */
export function usesOfTerms(vocabulary: Vocabulary, terms: Set<number>): (source: Page) => TermUse[] {
  const { labels, normalFormOfTerm } = vocabulary.corpus;
  // The other members of a group may end in any word.
  const lastWords = [...terms].some((term) => labels.has(normalFormOfTerm[term]))
    ? undefined
    : new Set([...terms].flatMap((term) => vocabulary.normalForm(term).split(' ').slice(1).slice(-1)));
  return (source) =>
    usesIn(vocabulary, lookUp(vocabulary, wordsIn(source)), lastWords).filter(({ term }) => terms.has(term));
}

type TermRange = Pick<TermUse, 'from' | 'to' | 'inCode'>;

/** The longest phrase around an offset, or else the word there. A stop word or keyword by itself is nothing. */
export function termAround(vocabulary: Vocabulary | undefined, page: Page, offset: number): TermRange | undefined {
  const words = wordsIn(page);
  let at = words.findIndex(({ from, to }) => from <= offset && offset < to);
  if (at < 0) at = words.findIndex(({ to }) => to === offset);
  if (at < 0) return undefined;
  const word = words[at];
  const near = words.slice(Math.max(0, at - MAX_PHRASE_WORDS + 1), at + MAX_PHRASE_WORDS);
  const [phrase] = (vocabulary ? usesIn(vocabulary, lookUp(vocabulary, near)) : [])
    .filter(
      (use) => use.words > 1 && use.from <= word.from && use.to >= word.to && use.term < vocabulary!.corpus.termCount,
    )
    .sort((a, b) => b.words - a.words);
  const found = phrase ?? (word.kind <= COMPOUND ? word : undefined);
  return found && { from: found.from, to: found.to, inCode: found.inCode };
}
