import type { Corpus } from '../corpus/corpus';
import { articleOf, ECHO, IN_HEADING, termOf } from '../corpus/entries';
import { Tally } from '../math/tally';
import type { Model } from './model';

const P = (name: string, value: number): number => Number(process.env[name] ?? value);
const TF_POWER = P('TP', 0.75);
/** A term in a file's title names what the file is about, and is what other files mention it by. */
const TITLE_WEIGHT = P('TW', 3);
/** Below 1, long texts are not wholly scaled down: they are more often the ones worth opening. */
const LENGTH_POWER = P('LP', 0.8);

const TF = Float64Array.from({ length: 4096 }, (_, uses) => uses ** TF_POWER);
export const damped = (uses: number): number => (uses < TF.length ? TF[uses] : uses ** TF_POWER);

/** Tf-idf vectors of groups of articles (files or documents), read from the postings rather than stored. */
export class TextVectors {
  private readonly lengths: Float64Array;
  private readonly titles: number[][];
  private readonly tally: Tally;

  constructor(
    private readonly corpus: Corpus,
    private readonly groupOf: Int32Array,
    groups: number,
  ) {
    this.tally = new Tally(groups);
    this.titles = Array.from({ length: groups }, () => []);
    groupOf.forEach((group, article) => {
      if (group === groupOf[article - 1]) return;
      const { entries, articleStarts } = corpus;
      for (let at = articleStarts[article]; at < articleStarts[article + 1] && entries[at] & IN_HEADING && this.titles[group].length < 12; at++) {
        this.titles[group].push(termOf(entries[at]));
      }
    });
    const squares = new Float64Array(groups);
    for (let term = 0; term < corpus.termCount; term++) {
      const tally = this.count(term);
      const rarity = this.idf(term);
      for (let nth = 0; nth < tally.size; nth++) squares[tally.keys[nth]] += (rarity * damped(tally.counts[tally.keys[nth]])) ** 2;
    }
    const mean = Math.sqrt(squares.reduce((total, square) => total + square, 0) / groups);
    this.lengths = squares.map((square) => Math.sqrt(square) ** LENGTH_POWER * mean ** (1 - LENGTH_POWER) || 1);
  }

  idf(term: number): number {
    return Math.log((1 + this.corpus.documentCount) / (0.5 + this.corpus.inDocuments[term]));
  }

  /** A group's own terms, each with its damped count. */
  termsOf(group: number): Map<number, number> {
    const { entries, articleStarts, termCount } = this.corpus;
    const uses = new Map<number, number>();
    for (let article = this.groupOf.indexOf(group); article >= 0 && this.groupOf[article] === group; article++) {
      for (const entry of entries.subarray(articleStarts[article], articleStarts[article + 1])) {
        if (termOf(entry) < termCount && !(entry & ECHO)) uses.set(termOf(entry), (uses.get(termOf(entry)) ?? 0) + 1);
      }
    }
    return new Map([...uses].map(([term, count]) => [term, damped(count) * this.boost(group, term)]));
  }

  /** About the cosine of these weighted terms with each group. */
  compare(terms: Map<number, number>): Float64Array {
    const scores = new Float64Array(this.lengths.length);
    let square = 0;
    for (const [term, weight] of terms) {
      const tally = this.count(term);
      const factor = weight * this.idf(term) ** 2;
      square += weight * factor;
      for (let nth = 0; nth < tally.size; nth++) {
        const group = tally.keys[nth];
        scores[group] += factor * damped(tally.counts[group]) * this.boost(group, term);
      }
    }
    return scores.map((score, group) => (score > 0 ? score / (Math.sqrt(square) * this.lengths[group]) : 0));
  }

  private boost(group: number, term: number): number {
    return this.titles[group].includes(term) ? TITLE_WEIGHT : 1;
  }

  private count(term: number): Tally {
    const { tally, groupOf } = this;
    const { postings, slotStarts } = this.corpus;
    tally.clear();
    for (let at = slotStarts[2 * term], end = slotStarts[2 * term + 1]; at < end; at++) tally.add(groupOf[articleOf(postings[at])], 1);
    return tally;
  }
}

export const fileVectors = ({ corpus, index }: Model): TextVectors => new TextVectors(corpus, corpus.articles.file, index.files.length);
