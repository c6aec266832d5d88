import { dampened, idf } from '../../corpus/frequencies';
import { wholeTerm, type Sense } from '../../corpus/sense';
import { countOf, OFFSET_MASK, passageCountOf, passageOf, reachOf, SPAN, termOf } from '../../corpus/tokens';
import type { Vocabulary } from '../../corpus/vocabulary';
import { identity, range, ratio, sampleOf, sum } from '../../math/arrays';
import { memo } from '../../math/memo';
import { addScaled, dot, lengthOf, normalise } from '../../math/vectors';
import type { WordFacts } from '../../text/word';
import { TableRows } from './rows';
import { isVague, type Background, type Facts, type Table } from './table';
import { keynessOf, relianceOf, trustOf } from './trust';

/** Set by reading lists. */
const MEANINGS = {
  /** A term's usage is read from about so many words, around up to so many of its uses. */
  contextWords: 240,
  sampledUses: 40,
  /** The workspace's subject is the mean of its commonest terms. This share of it is taken from each text. */
  subjectTerms: 1500,
  subjectShare: 0.8,
  /** The table must have this share of the words around a term, and the English one allows this share of foreign words. */
  minKnown: 0.5,
  maxForeign: 0.15,
  /** So many words of so many uses are tried. Their mean cosine with their usage is about 0.2 in real text, and under 0.05 in noise. */
  coherence: { words: 24, minUses: 5, minFit: 0.1 },
} as const;

const KEPT = 3000;
/** What is assumed of a word that no table has. */
const JARGON: Facts = { zipf: 2, weight: 1, vagueness: 0.03, noun: 0.9 };

/** What a term means in general, and what it means here. Vectors have length 1, or are zero where nothing is known. */
export interface Meaning {
  /** The table's vector. That of a phrase or an identifier which the table lacks is the sum of its parts'. */
  general: Float64Array;
  isInTable: boolean;
  /** Where the words around its uses lie in the table. */
  usage: Float64Array;
  /** The shares of those words that the table has, and that are in another language than English. */
  known: number;
  foreign: number;
  /** See `trust.ts` for these three. */
  keyness: number;
  trust: number;
  reliance: number;
}

/** The terms of a workspace, seen through the background table. */
export class Meanings {
  /** Of all terms, however rare. */
  readonly words: TableRows;
  private readonly table: Table;
  /** See `Vocabulary.foreignTerms`. */
  readonly isForeign: Uint8Array;
  /** Of the measured terms. */
  private readonly rows: Int32Array;
  private readonly englishRows: Int32Array;
  /** Each term's weight in the vector of a text, or 0 until it is needed. */
  private readonly weights: Float32Array;
  private readonly subject: Float64Array;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly background: Background,
  ) {
    const { corpus } = vocabulary;
    this.table = background.file ?? background.english();
    this.isForeign = vocabulary.foreignTerms();
    // French `pain` is not in the English table.
    const english = new TableRows(background.english(), vocabulary, this.isForeign);
    this.words = background.file ? new TableRows(background.file, vocabulary) : english;
    [this.rows, this.englishRows] = [this.words, english].map(({ ofTerm }) => ofTerm.subarray(0, corpus.termCount));
    this.weights = new Float32Array(corpus.termCount);
    const commonest = range(Math.min(corpus.termCount, MEANINGS.subjectTerms));
    const { sum, weight } = this.sumOf(new Map(commonest.map((term) => [term, countOf(corpus, term)])), Number);
    this.subject = sum.map((value) => ratio(value, weight));
  }

  /** A file has only vectors, so the English table says the rest where it can. */
  facts(term: number): Facts {
    const own = this.rows[term] >= 0 ? this.table.facts(this.rows[term]) : undefined;
    const row = this.background.file ? this.englishRows[term] : -1;
    const english = row >= 0 ? this.background.english().facts(row) : undefined;
    return english ? { ...english, zipf: (own ?? english).zipf } : (own ?? JARGON);
  }

  readonly ofTerm = memo((term: number) => this.describe(wholeTerm(this.vocabulary.corpus, term)), KEPT);
  private readonly ofSense = memo((sense: Sense) => this.describe(sense));

  of(sense: Sense): Meaning {
    return sense.share === 1 ? this.ofTerm(sense.term) : this.ofSense(sense);
  }

  /** Whether the table is of the language that is written around a term. */
  knowsLanguage({ known, foreign, isInTable }: Meaning): boolean {
    const { minKnown, maxForeign } = MEANINGS;
    return this.background.file ? isInTable || known >= minKnown : known >= minKnown && foreign <= maxForeign;
  }

  /** Whether words keep the company that the table expects at all. In shuffled text or a list of words they do not. */
  get isCoherent(): boolean {
    const { words, minUses, minFit } = MEANINGS.coherence;
    const { corpus } = this.vocabulary;
    let common = 0;
    while (common < corpus.termCount && countOf(corpus, common) >= minUses) common++;
    const sample = sampleOf(
      identity(common).filter((term) => this.rows[term] >= 0),
      words,
    );
    const fits = Array.from(sample, this.ofTerm).map(({ general, usage }) => this.cosine(general, usage));
    return sample.length < words || sum(fits) >= minFit * words;
  }

  /** A cosine of two of this table's vectors, on the English table's scale. */
  cosine(a: Float64Array, b: Float64Array): number {
    const [cosine, { noise }] = [dot(a, b), this.table];
    return (Math.sign(cosine) * Math.max(0, Math.abs(cosine) - noise)) / (1 - noise);
  }

  /** The measured terms whose vectors in the table are nearest to this one. */
  nearest(vector: Float64Array, count: number): number[] {
    return this.words.nearest(vector, count, this.rows.length);
  }

  /**
   * The direction of a text with these counts of terms, and these words that are no terms, less what every text of the
   * workspace has in common.
   */
  subjectOf(counts: Map<number, number>, unseen: WordFacts[] = []): Float64Array {
    const { sum, weight } = this.sumOf(counts, dampened, unseen);
    return normalise(addScaled(sum, this.subject, -MEANINGS.subjectShare * weight));
  }

  /** The terms' vectors, each at its weight in a text, and those weights in all. */
  private sumOf(
    counts: Map<number, number>,
    worth: (count: number) => number,
    unseen: WordFacts[] = [],
  ): { sum: Float64Array; weight: number } {
    const { corpus } = this.vocabulary;
    const [rows, factors]: number[][] = [[], []];
    counts.forEach((count, term) => {
      if (!(this.rows[term] >= 0)) return;
      this.weights[term] ||=
        this.facts(term).weight * Math.sqrt(idf(passageCountOf(corpus), corpus.passageFrequency[term]));
      rows.push(this.rows[term]);
      factors.push(worth(count) * this.weights[term]);
    });
    for (const row of unseen.map((word) => this.words.ofWord(word))) {
      if (row < 0 || isVague(this.table.facts(row))) continue;
      rows.push(row);
      factors.push(this.table.facts(row).weight * Math.sqrt(idf(passageCountOf(corpus), 0)));
    }
    return { sum: this.table.cosines.sum(rows, factors), weight: sum(factors) };
  }

  /** The words around some of a sense's uses, with their counts. The fewer its uses, the further they reach. */
  private around({ term, postings }: Sense): Map<number, number> {
    const { tokens, passageStarts, termCount } = this.vocabulary.corpus;
    const uses = sampleOf(postings, MEANINGS.sampledUses);
    const reach = Math.ceil(MEANINGS.contextWords / (2 * uses.length));
    const counts = new Map<number, number>();
    let end = 0;
    for (const posting of uses) {
      const start = passageStarts[passageOf(posting)];
      const own = start + (posting & OFFSET_MASK);
      const from = Math.max(end, start, own - reachOf(tokens[own]) - reach);
      end = Math.min(passageStarts[passageOf(posting) + 1], own + reach + 1);
      for (let at = from; at < end; at++) {
        const other = termOf(tokens[at]);
        if (other < termCount && !(tokens[at] & SPAN)) counts.set(other, (counts.get(other) ?? 0) + 1);
      }
    }
    for (const own of [term, ...this.vocabulary.parts(term)]) counts.delete(own);
    return counts;
  }

  private describe(sense: Sense): Meaning {
    const { term } = sense;
    const isInTable = this.rows[term] >= 0;
    const words = isInTable ? [term] : this.vocabulary.parts(term);
    const general = normalise(this.sumOf(new Map(words.map((word) => [word, 1])), Number).sum);

    const around = this.around(sense);
    const usage = this.subjectOf(around);
    let [all, known, foreign] = [0, 0, 0];
    for (const [word, count] of around) {
      all += count;
      if (this.rows[word] >= 0) known += count;
      if (this.isForeign[word]) foreign += count;
    }

    const { corpus } = this.vocabulary;
    const [uses, { zipf }] = [sense.share * countOf(corpus, term), this.facts(term)];
    const keyness = keynessOf(uses, zipf, corpus.tokens.length);
    const fitsSubject = ratio(dot(general, this.subject), lengthOf(this.subject));
    const trust = isInTable
      ? trustOf({ fitsUsage: this.cosine(general, usage), fitsSubject, keyness, uses, contextWords: known })
      : 1;
    const reliance = isInTable ? relianceOf(trust, keyness, zipf) : 0;
    return {
      general,
      isInTable,
      usage,
      known: ratio(known, all),
      foreign: ratio(foreign, all),
      keyness,
      trust,
      reliance,
    };
  }
}
