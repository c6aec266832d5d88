import type { Corpus } from '../../corpus/corpus';
import { passageOf, IN_HEADING, termOf } from '../../corpus/tokens';
import { Tally } from '../../math/tally';
import { idf } from '../../corpus/frequencies';
import { sum } from '../../math/arrays';
import { memo } from '../../math/memo';
import { inSlices, resumable, type Steps } from '../../math/steps';
import type { Index } from '../snapshot';
import { NEARBY } from './parameters';

const TERMS_PER_STEP = 200;

/** Vectors of `sqrt(tf) * idf` for files, read from the postings rather than stored. */
class FileVectors {
  /** 0 for a term of one file, which can join it to no other. Repeated lines count, so a copy finds its original. */
  readonly idf: Float64Array;
  private readonly lengths: Float64Array;
  private readonly titles: number[][];
  private readonly tally: Tally;

  constructor(
    private readonly corpus: Corpus,
    files: number,
  ) {
    const fileOf = corpus.passages.file;
    this.tally = new Tally(files);
    this.titles = Array.from({ length: files }, () => []);
    fileOf.forEach((file, passage) => {
      if (file === fileOf[passage - 1]) return;
      const { tokens, passageStarts } = corpus;
      for (
        let at = passageStarts[passage];
        at < passageStarts[passage + 1] && tokens[at] & IN_HEADING && this.titles[file].length < 12;
        at++
      ) {
        this.titles[file].push(termOf(tokens[at]));
      }
    });
    this.idf = new Float64Array(corpus.termCount);
    this.lengths = new Float64Array(files);
  }

  /** Fills in the idf and the lengths, in one pass over all postings. */
  *weigh(): Steps<FileVectors> {
    const { lengths } = this;
    const addTerm = (term: number): void => {
      const tally = this.count(term);
      const rarity = idf(lengths.length, tally.size);
      if (tally.size > 1) this.idf[term] = rarity;
      for (let nth = 0; nth < tally.size; nth++)
        lengths[tally.keys[nth]] += rarity * rarity * tally.counts[tally.keys[nth]];
    };
    yield* inSlices(this.corpus.termCount, TERMS_PER_STEP, (from, to) => {
      for (let term = from; term < to; term++) addTerm(term);
    });
    const mean = Math.sqrt(sum(lengths) / lengths.length);
    lengths.set(
      lengths.map((square) => Math.sqrt(square) ** NEARBY.lengthPower * mean ** (1 - NEARBY.lengthPower) || 1),
    );
    return this;
  }

  /** A file's own terms, each with its weight before idf. */
  termsOf(file: number): Map<number, number> {
    const { tokens, passageStarts, termCount } = this.corpus;
    const uses = new Map<number, number>();
    for (
      let passage = this.corpus.passages.file.indexOf(file);
      passage >= 0 && this.corpus.passages.file[passage] === file;
      passage++
    ) {
      for (const token of tokens.subarray(passageStarts[passage], passageStarts[passage + 1])) {
        if (termOf(token) < termCount) uses.set(termOf(token), (uses.get(termOf(token)) ?? 0) + 1);
      }
    }
    return new Map([...uses].map(([term, count]) => [term, Math.sqrt(count) * this.boost(file, term)]));
  }

  /** About the cosine of these weighted terms with each file. */
  compare(terms: Map<number, number>): Float64Array {
    const scores = new Float64Array(this.lengths.length);
    let square = 0;
    for (const [term, weight] of terms) {
      const tally = this.count(term);
      const factor = weight * this.idf[term] ** 2;
      square += weight * factor;
      for (let nth = 0; nth < tally.size; nth++) {
        const file = tally.keys[nth];
        scores[file] += factor * Math.sqrt(tally.counts[file]) * this.boost(file, term);
      }
    }
    return scores.map((score, file) => (score > 0 ? score / (Math.sqrt(square) * this.lengths[file]) : 0));
  }

  private boost(file: number, term: number): number {
    return this.titles[file].includes(term) ? 1 + NEARBY.titleWeight / this.titles[file].length : 1;
  }

  private count(term: number): Tally {
    const { tally } = this;
    const fileOf = this.corpus.passages.file;
    const { postings, slotStarts } = this.corpus;
    tally.clear();
    for (let at = slotStarts[2 * term], end = slotStarts[2 * term + 2]; at < end; at++)
      tally.add(fileOf[passageOf(postings[at])], 1);
    return tally;
  }
}

export const fileVectors = memo(({ corpus, files }: Index) => resumable(new FileVectors(corpus, files.length).weigh()));
