import { isUnspaced } from '../text/characters';
import { JOINED, WORD_SHIFT, type Stream } from '../text/stream';
import { COMPOUND, CONNECTOR, RESERVED } from '../text/word';
import { termOfKey, type Corpus } from './corpus';
import { articleOf, countOf } from './entries';
import { isCommoner } from './folding';
import { tokenEnd } from './layout';
import type { Lexicon } from './lexicon';

/** Uses of a phrase to look at for its spellings. */
const SAMPLES = 12;

export interface Spelling {
  text: string;
  count: number;
}

/** The terms of a corpus as people write them. */
export class Vocabulary {
  /** The words of each term, as a linked list. */
  private readonly firstWord: Int32Array;
  private readonly nextWord: Int32Array;
  private readonly reservedUses = new Map<number, number>();
  private readonly labels = new Map<number, string>();
  private readonly knownParts = new Map<number, number[]>();

  constructor(
    readonly lexicon: Lexicon,
    readonly corpus: Corpus,
    private readonly streams: readonly Stream[],
  ) {
    const { all } = corpus.wordCounts;
    const firstWord = (this.firstWord = new Int32Array(corpus.keyOfTerm.length).fill(-1));
    const nextWord = (this.nextWord = new Int32Array(all.length));
    for (let word = 0; word < all.length; word++) {
      const term = all[word] > 0 ? termOfKey(corpus, lexicon.key(word)) : -1;
      if (term < 0) continue;
      const kind = lexicon.kind(word);
      if (kind === RESERVED) this.reservedUses.set(term, (this.reservedUses.get(term) ?? 0) + all[word]);
      if (kind > COMPOUND) continue;
      nextWord[word] = firstWord[term];
      firstWord[term] = word;
    }
  }

  /** The term's commonest word, or -1 for a phrase. A spelling by itself comes before one as a part. */
  private commonest(term: number): number {
    const { all, alone } = this.corpus.wordCounts;
    const counts = this.usesAlone(term) > 0 ? alone : all;
    return this.words(term).reduce((best, word) => (isCommoner(this.lexicon, counts, word, best) ? word : best), -1);
  }

  /** The term's commonest spelling, or the user's own if a term list names it. */
  label(term: number): string {
    let label = this.labels.get(term);
    if (label === undefined) {
      const word = this.commonest(term);
      label =
        this.corpus.labels.get(this.corpus.keyOfTerm[term]) ??
        (word >= 0 ? this.lexicon.spelling(word) : this.spellings(term)[0]?.text);
      this.labels.set(term, (label ??= this.key(term)));
    }
    return label;
  }

  key(term: number): string {
    return this.lexicon.keys.text(this.corpus.keyOfTerm[term]);
  }

  /** The term of a word of the lexicon, or -1. */
  termOfWord(word: number): number {
    return this.lexicon.kind(word) > COMPOUND ? -1 : termOfKey(this.corpus, this.lexicon.key(word));
  }

  /** The term with this key, folded or not, or -1. */
  termOfKey(key: string): number {
    const term = termOfKey(this.corpus, this.lexicon.keys.find(key));
    return term >= 0 && this.corpus.slotStarts[2 * term + 2] > this.corpus.slotStarts[2 * term] ? term : -1;
  }

  /** The words of the lexicon that count as this term. */
  words(term: number): number[] {
    const words: number[] = [];
    for (let word = this.firstWord[term]; word >= 0; word = this.nextWord[word]) words.push(word);
    return words;
  }

  isPhrase(term: number): boolean {
    return this.firstWord[term] < 0;
  }

  /** The terms inside a phrase or a compound. */
  parts(term: number): number[] {
    let parts = this.knownParts.get(term);
    if (!parts) {
      const { lexicon } = this;
      const word = this.commonest(term);
      const found =
        word < 0
          ? this.key(term)
              .split(' ')
              .map((key) => this.termOfKey(key))
          : Array.from({ length: lexicon.partCount(word) }, (_, nth) => this.termOfWord(lexicon.part(word, nth)));
      this.knownParts.set(term, (parts = found.filter((part) => part >= 0 && part !== term)));
    }
    return parts;
  }

  /** Whether the workspace uses this word more often as a keyword than as a word. */
  isKeyword(term: number): boolean {
    return this.reservedUses.has(term) && this.reservedUses.get(term)! > this.usesAlone(term);
  }

  /** Uses other than as a part of a compound. */
  usesAlone(term: number): number {
    return this.words(term).reduce((uses, word) => uses + this.corpus.wordCounts.alone[word], 0);
  }

  /** The keys of the term and of everything that its words may be inflections of. Two terms that share one are kin. */
  stems(term: number): number[] {
    const { lexicon } = this;
    const key = this.corpus.keyOfTerm[term];
    const word = this.words(term).find((each) => lexicon.key(each) === key && lexicon.baseCount(each) > 0);
    return word === undefined
      ? [key]
      : [key, ...Array.from({ length: lexicon.baseCount(word) }, (_, nth) => lexicon.base(word, nth))];
  }

  /** The ways in which the term is written, commonest first. A phrase's counts are estimated from a sample. */
  spellings(term: number): Spelling[] {
    const counts = new Map<string, number>();
    const add = (text: string, count: number): void => void counts.set(text, (counts.get(text) ?? 0) + count);
    for (const word of this.words(term)) add(this.lexicon.spelling(word), this.corpus.wordCounts.all[word]);
    if (this.isPhrase(term)) {
      const found = this.sampleArticles(term).flatMap((article) => this.phrasesIn(article, this.parts(term)));
      for (const text of found) add(text, countOf(this.corpus, term) / found.length);
    }
    return [...counts]
      .map(([text, count]) => ({ text, count: Math.ceil(count) }))
      .sort((a, b) => b.count - a.count || (a.text < b.text ? 1 : -1));
  }

  private sampleArticles(term: number): number[] {
    const { postings, slotStarts } = this.corpus;
    const [from, to] = [slotStarts[2 * term], slotStarts[2 * term + 2]];
    const count = Math.min(SAMPLES, to - from);
    return [
      ...new Set(
        Array.from({ length: count }, (_, nth) => articleOf(postings[from + Math.floor((nth * (to - from)) / count)])),
      ),
    ];
  }

  /** Each run of words in an article that spells these terms. */
  private phrasesIn(article: number, parts: number[]): string[] {
    const { file, firstToken } = this.corpus.articles;
    const { tokens } = this.streams[file[article]];
    const end = tokenEnd(this.corpus.articles, article, tokens);
    const found: string[] = [];
    for (let from = firstToken[article]; from < end; from++) {
      let matched = 0;
      let at = from;
      for (; at < end && matched < parts.length && (at === from || tokens[at] & JOINED); at++) {
        const word = tokens[at] >> WORD_SHIFT;
        if (this.termOfWord(word) === parts[matched]) matched++;
        else if (at === from || this.lexicon.kind(word) !== CONNECTOR) break;
      }
      if (matched === parts.length)
        found.push(
          joinWords(Array.from(tokens.subarray(from, at), (token) => this.lexicon.spelling(token >> WORD_SHIFT))),
        );
    }
    return found;
  }
}

function joinWords(words: string[]): string {
  const gap = (before: string, word: string): string =>
    before === 'd' ? "'" : isUnspaced(before) && isUnspaced(word) ? '' : ' ';
  return words.map((word, at) => (at === 0 ? word : gap(words[at - 1], word) + word)).join('');
}
