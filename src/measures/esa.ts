import { articleOf, eachArticle, ECHO, postingsOf, termOf, type Occurrences } from '../corpus/entries';
import { TF, type Spread } from '../corpus/spread';
import { ratio } from '../math/arrays';
import type { Measure } from './measure';

/** What the next use in an article adds to a weight. */
const STEP = TF.map((weight, count) => TF[count + 1] - weight);

/** What each term has in the articles of one term. */
export interface Overlaps {
  cosines: Float64Array;
  articles: Int32Array;
  uses: Int32Array;
  /** The share of the whole text that those articles hold. */
  exposure: number;
}

export interface Esa extends Measure {
  overlaps(term: number): Overlaps;
}

const built = new WeakMap<Occurrences, Esa>();

/**
 * Explicit Semantic Analysis. Term i has the weight `(1 + ln v) * ln(|A| / df_i)` in an article that holds it v times,
 * and two terms score the cosine of their vectors. The idf is one factor on a whole vector, so it cancels.
 */
export function esa(corpus: Occurrences & Spread): Esa {
  if (!built.has(corpus)) built.set(corpus, create(corpus));
  return built.get(corpus)!;
}

function create(corpus: Occurrences & Spread): Esa {
  const { termCount, articleStarts, entries, squares } = corpus;
  const soFar = new Uint16Array(termCount);
  // One question asks for the same term's overlaps several times.
  let last: { term: number; found: Overlaps } | undefined;
  const overlaps = (term: number): Overlaps => {
    if (last?.term === term) return last.found;
    const found = {
      cosines: new Float64Array(termCount),
      articles: new Int32Array(termCount),
      uses: new Int32Array(termCount),
      exposure: 0,
    };
    eachArticle(postingsOf(corpus, term), (article, count) => {
      addArticle(corpus, article, TF[count], found, soFar);
      found.exposure += (articleStarts[article + 1] - articleStarts[article]) / entries.length;
    });
    normalise(found.cosines, squares, squares[term]);
    last = { term, found };
    return found;
  };
  return {
    overlaps,
    scores: (term) => overlaps(term).cosines.slice(),
    pair(a, b) {
      let product = 0;
      eachShared(corpus, a, b, (_, countA, countB) => (product += TF[countA] * TF[countB]));
      return Math.min(1, ratio(product, Math.sqrt(squares[a] * squares[b])));
    },
  };
}

/** Calls `visit` for each article that holds both terms, with how often it holds each. */
export function eachShared(
  corpus: Occurrences,
  a: number,
  b: number,
  visit: (article: number, countA: number, countB: number) => void,
): void {
  const others = postingsOf(corpus, b);
  let at = 0;
  eachArticle(postingsOf(corpus, a), (article, countA) => {
    while (at < others.length && articleOf(others[at]) < article) at++;
    const from = at;
    while (at < others.length && articleOf(others[at]) === article) at++;
    if (at > from) visit(article, countA, at - from);
  });
}

function normalise(dots: Float64Array, squares: Float64Array, square: number): void {
  for (let term = 0; term < dots.length; term++)
    if (dots[term] > 0) dots[term] = Math.min(1, dots[term] / Math.sqrt(square * squares[term]));
}

/** Adds an article's part of the dot product with each of its terms. `soFar` is all zero before and after. */
function addArticle(
  corpus: Occurrences,
  article: number,
  weight: number,
  { cosines, articles, uses }: Overlaps,
  soFar: Uint16Array,
): void {
  const { entries, articleStarts, termCount } = corpus;
  const from = articleStarts[article];
  const to = articleStarts[article + 1];
  for (let at = from; at < to; at++) {
    const other = termOf(entries[at]);
    if (other >= termCount || entries[at] & ECHO) continue;
    const before = soFar[other]++;
    cosines[other] += weight * STEP[before];
    articles[other] += (before - 1) >>> 31;
    uses[other]++;
  }
  for (let at = from; at < to; at++) if (termOf(entries[at]) < termCount) soFar[termOf(entries[at])] = 0;
}
