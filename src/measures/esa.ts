import { passageOf, eachPassage, DUPLICATE, postingsOf, termOf, type Occurrences } from '../corpus/tokens';
import type { Corpus } from '../corpus/corpus';
import { TF } from '../corpus/frequencies';
import { wholeTerm, type Sense } from '../corpus/sense';
import { ratio } from '../math/arrays';
import { memo } from '../math/memo';
import type { Measure, MeasureDefinition } from './measure';

/** What the next use in a passage adds to a weight. */
const STEP = TF.map((weight, count) => TF[count + 1] - weight);

/** What each term has in the passages of one term. */
export interface Overlaps {
  cosines: Float64Array;
  passages: Int32Array;
  uses: Int32Array;
  /** The share of the whole text that those passages hold. */
  exposure: number;
}

/** One question asks for the same overlaps several times. */
export const overlapsIn = memo((corpus: Corpus) => {
  const { termCount, passageStarts, tokens, squaredNorms } = corpus;
  const soFar = new Uint16Array(termCount);
  return memo(({ postings }: Sense): Overlaps => {
    const found = {
      cosines: new Float64Array(termCount),
      passages: new Int32Array(termCount),
      uses: new Int32Array(termCount),
      exposure: 0,
    };
    let square = 0;
    eachPassage(postings, (passage, count) => {
      addPassage(corpus, passage, TF[count], found, soFar);
      found.exposure += (passageStarts[passage + 1] - passageStarts[passage]) / tokens.length;
      square += TF[count] ** 2;
    });
    normalise(found.cosines, squaredNorms, square);
    return found;
  });
});

/**
 * Explicit Semantic Analysis, with passages as its articles. Term i has the weight `(1 + ln v) * ln(|A| / df_i)` in one
 * that holds it v times, and two terms score the cosine of their vectors. The idf is one factor on a whole vector, so
 * it cancels.
 */
export function esa(corpus: Corpus): Measure {
  const { squaredNorms } = corpus;
  return {
    scores: (term) => overlapsIn(corpus)(wholeTerm(corpus, term)).cosines,
    pair(a, b) {
      let product = 0;
      eachShared(corpus, a, b, (_, countA, countB) => (product += TF[countA] * TF[countB]));
      return Math.min(1, ratio(product, Math.sqrt(squaredNorms[a] * squaredNorms[b])));
    },
  };
}

/** Calls `visit` for each passage that holds both terms, with how often it holds each. */
export function eachShared(
  corpus: Occurrences,
  a: number,
  b: number,
  visit: (passage: number, countA: number, countB: number) => void,
): void {
  const others = postingsOf(corpus, b);
  let at = 0;
  eachPassage(postingsOf(corpus, a), (passage, countA) => {
    while (at < others.length && passageOf(others[at]) < passage) at++;
    const from = at;
    while (at < others.length && passageOf(others[at]) === passage) at++;
    if (at > from) visit(passage, countA, at - from);
  });
}

function normalise(dots: Float64Array, squaredNorms: Float64Array, square: number): void {
  for (let term = 0; term < dots.length; term++)
    if (dots[term] > 0) dots[term] = Math.min(1, dots[term] / Math.sqrt(square * squaredNorms[term]));
}

/** Adds a passage's part of the dot product with each of its terms. `soFar` is all zero before and after. */
function addPassage(
  corpus: Occurrences,
  passage: number,
  weight: number,
  { cosines, passages, uses }: Overlaps,
  soFar: Uint16Array,
): void {
  const { tokens, passageStarts, termCount } = corpus;
  const from = passageStarts[passage];
  const to = passageStarts[passage + 1];
  for (let at = from; at < to; at++) {
    const other = termOf(tokens[at]);
    if (other >= termCount || tokens[at] & DUPLICATE) continue;
    const before = soFar[other]++;
    cosines[other] += weight * STEP[before];
    passages[other] += (before - 1) >>> 31;
    uses[other]++;
  }
  for (let at = from; at < to; at++) if (termOf(tokens[at]) < termCount) soFar[termOf(tokens[at])] = 0;
}

export const esaDefinition: MeasureDefinition = {
  name: 'esa',
  title: 'ESA',
  finds: 'Terms that stand in the same passages',
  create: ({ corpus }) => esa(corpus),
};
