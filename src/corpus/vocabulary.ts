import { sampleOf } from '../math/arrays';
import { memo } from '../math/memo';
import { isUnspaced } from '../text/characters';
import { FORM_SHIFT, type Stream } from '../text/stream';
import { COMPOUND, CONNECTOR, describe, RESERVED } from '../text/word';
import { termOfNormalForm, type Corpus } from './corpus';
import { passageOf, countOf } from './tokens';
import { isCommoner } from './form-counts';
import { possibleLemmas } from './lemmatiser';
import { joinedIn, phraseEnd } from './phrase-matcher';
import { wordEnd } from './segmenter';
import type { Lexicon } from './lexicon';

/** Uses of a phrase to look at for its spellings. */
const SAMPLES = 12;
const KEPT_TERMS = 5000;

interface Spelling {
  text: string;
  count: number;
}

/** The terms of a corpus as people write them. */
export class Vocabulary {
  /** The words of each term, as a linked list. */
  private readonly firstForm: Int32Array;
  private readonly nextForm: Int32Array;
  private readonly reservedUses = new Map<number, number>();

  constructor(
    readonly lexicon: Lexicon,
    readonly corpus: Corpus,
    private readonly streams: readonly Stream[],
  ) {
    const { all } = corpus.formCounts;
    const firstForm = (this.firstForm = new Int32Array(corpus.normalFormOfTerm.length).fill(-1));
    const nextForm = (this.nextForm = new Int32Array(all.length));
    for (let form = 0; form < all.length; form++) {
      const term = all[form] > 0 ? termOfNormalForm(corpus, lexicon.normalForm(form)) : -1;
      if (term < 0) continue;
      const kind = lexicon.kind(form);
      if (kind === RESERVED) this.reservedUses.set(term, (this.reservedUses.get(term) ?? 0) + all[form]);
      if (kind > COMPOUND) continue;
      nextForm[form] = firstForm[term];
      firstForm[term] = form;
    }
  }

  /** The term's commonest word, or -1 for a phrase. A spelling by itself comes before one as a part. */
  private commonest(term: number): number {
    const { all, alone } = this.corpus.formCounts;
    const counts = this.usesAlone(term) > 0 ? alone : all;
    return this.forms(term).reduce((best, form) => (isCommoner(this.lexicon, counts, form, best) ? form : best), -1);
  }

  /** The term's commonest spelling, or the user's own if a term list names it. */
  readonly label = memo((term: number): string => {
    const form = this.commonest(term);
    const listed = this.corpus.labels.get(this.corpus.normalFormOfTerm[term]);
    return listed ?? (form >= 0 ? this.lexicon.spelling(form) : this.spellings(term)[0]?.text) ?? this.normalForm(term);
  }, KEPT_TERMS);

  normalForm(term: number): string {
    return this.lexicon.normalForms.text(this.corpus.normalFormOfTerm[term]);
  }

  /** The term of a word of the lexicon, or -1. */
  termOfForm(form: number): number {
    return this.lexicon.kind(form) > COMPOUND ? -1 : termOfNormalForm(this.corpus, this.lexicon.normalForm(form));
  }

  /** The term with this normal form, folded or not, or -1. */
  termOfNormalForm(normalForm: string): number {
    const term = termOfNormalForm(this.corpus, this.lexicon.normalForms.find(normalForm));
    return term >= 0 && this.corpus.slotStarts[2 * term + 2] > this.corpus.slotStarts[2 * term] ? term : -1;
  }

  /** The words of the lexicon that count as this term. */
  forms(term: number): number[] {
    const forms: number[] = [];
    for (let form = this.firstForm[term]; form >= 0; form = this.nextForm[form]) forms.push(form);
    return forms;
  }

  isPhrase(term: number): boolean {
    return this.firstForm[term] < 0;
  }

  isIdentifier(term: number): boolean {
    return !this.isPhrase(term) && /_|\p{Ll}\p{Lu}/u.test(this.label(term));
  }

  /** The terms inside a phrase or a compound. */
  readonly parts = memo((term: number): number[] => {
    const { lexicon } = this;
    const form = this.commonest(term);
    const found =
      form < 0
        ? this.normalForm(term)
            .split(' ')
            .map((normalForm) => this.termOfNormalForm(normalForm))
        : Array.from({ length: lexicon.partCount(form) }, (_, nth) => this.termOfForm(lexicon.part(form, nth)));
    return found.filter((part) => part >= 0 && part !== term);
  }, KEPT_TERMS);

  /** Whether the word stands anywhere as a keyword of code. */
  isReserved(term: number): boolean {
    return this.reservedUses.has(term);
  }

  /** Whether the workspace uses this word more often as a keyword than as a word. */
  isKeyword(term: number): boolean {
    return this.isReserved(term) && this.reservedUses.get(term)! > this.usesAlone(term);
  }

  /** 1 for each term that is mostly written in paragraphs of another language than English, or in another script. */
  foreignTerms(): Uint8Array {
    const { lexicon, corpus } = this;
    const { all } = corpus.formCounts;
    const uses = new Int32Array(corpus.normalFormOfTerm.length);
    const isForeign = new Uint8Array(uses.length);
    for (let form = 0; form < all.length; form++) {
      const term = all[form] > 0 && lexicon.isForeign(form) ? this.termOfForm(form) : -1;
      if (term < 0) continue;
      uses[term] += all[form];
      if (2 * uses[term] > countOf(corpus, term)) isForeign[term] = 1;
    }
    return isForeign;
  }

  /** Uses other than as a part of a compound. */
  usesAlone(term: number): number {
    return this.forms(term).reduce((uses, form) => uses + this.corpus.formCounts.alone[form], 0);
  }

  /** The term's normal form, and all that it may be an inflection of. Two terms that share one are forms of one word. */
  lemmas(term: number): string[] {
    const { lexicon } = this;
    const own = this.corpus.normalFormOfTerm[term];
    const form = this.forms(term).find((each) => lexicon.normalForm(each) === own && lexicon.lemmaCount(each) > 0);
    return form === undefined ? [this.normalForm(term)] : possibleLemmas(describe(lexicon.forms.text(form)));
  }

  /** The ways in which the term is written, commonest first. A phrase's counts are estimated from a sample. */
  spellings(term: number): Spelling[] {
    const counts = new Map<string, number>();
    const add = (text: string, count: number): void => void counts.set(text, (counts.get(text) ?? 0) + count);
    for (const form of this.forms(term)) add(this.lexicon.spelling(form), this.corpus.formCounts.all[form]);
    if (this.isPhrase(term)) {
      const found = this.samplePassages(term).flatMap((passage) => this.phrasesIn(passage, this.parts(term)));
      for (const text of found) add(text, countOf(this.corpus, term) / found.length);
    }
    return [...counts]
      .map(([text, count]) => ({ text, count: Math.ceil(count) }))
      .sort((a, b) => b.count - a.count || (a.text < b.text ? 1 : -1));
  }

  private samplePassages(term: number): number[] {
    const { postings, slotStarts } = this.corpus;
    return [
      ...new Set(sampleOf(postings.subarray(slotStarts[2 * term], slotStarts[2 * term + 2]), SAMPLES).map(passageOf)),
    ];
  }

  /** Each run of words in a passage that spells these terms. */
  private phrasesIn(passage: number, parts: number[]): string[] {
    const { file, firstWord } = this.corpus.passages;
    const { words } = this.streams[file[passage]];
    const end = wordEnd(this.corpus.passages, passage, words);
    const run = {
      continues: joinedIn(words, end),
      matches: (at: number, nth: number) => this.termOfForm(words[at] >> FORM_SHIFT) === parts[nth],
      connects: (at: number) => this.lexicon.kind(words[at] >> FORM_SHIFT) === CONNECTOR,
    };
    const found: string[] = [];
    for (let from = firstWord[passage]; from < end; from++) {
      const to = phraseEnd(run, from, parts.length);
      if (to >= 0)
        found.push(
          joinWords(Array.from(words.subarray(from, to), (word) => this.lexicon.spelling(word >> FORM_SHIFT))),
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
