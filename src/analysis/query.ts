import { countOf, echoesOf } from '../corpus/entries';
import { findTerms } from '../corpus/lookup';
import { sum } from '../math/arrays';
import type { Measure } from '../measures/measure';
import type { Model } from './model';
import { ENOUGH_TEXT } from './offering';

const MOST_PARTS = 5;
const LONGEST_QUERY = 2000;

/** A text as the measures see it: one term, or for an unseen identifier or phrase, its parts. */
export interface Query {
  /** The term that the text is, measured or not, or -1. */
  whole: number;
  /** Empty if nothing in the text can be measured. */
  terms: number[];
  /** Each term's share of the answer. They sum to 1. */
  weights: number[];
  hasContent: boolean;
}

/** Repeated lines count here, or the words of a licence header would pass for rare. */
export const idf = ({ corpus }: Model, term: number): number =>
  Math.log(1 + corpus.articles.file.length / (1 + corpus.inArticles[term] + echoesOf(corpus, term).length));

export function parseQuery(model: Model, text: string): Query {
  const { corpus, vocabulary } = model;
  const { whole, terms: all, hasContent } = findTerms(vocabulary, text.slice(0, LONGEST_QUERY));
  const isMeasured = (term: number): boolean => term >= 0 && term < corpus.termCount && countOf(corpus, term) > 0;
  // One character of an unknown Chinese word says little about it, where there is text enough to have known the word.
  const isLoneCharacter = (term: number): boolean =>
    corpus.entries.length > ENOUGH_TEXT && vocabulary.key(term).length === 1;
  if (isMeasured(whole)) return { whole, terms: [whole], weights: [1], hasContent };
  const terms = [...new Set(all)]
    .filter((term) => isMeasured(term) && !isLoneCharacter(term))
    .sort((a, b) => b - a)
    .slice(0, MOST_PARTS);
  const weights = terms.map((term) => idf(model, term));
  return { whole, terms, weights: weights.map((weight) => weight / sum(weights)), hasContent };
}

export function scoresFor({ terms, weights }: Query, measure: Measure): Float64Array {
  const [scores, ...others] = terms.map((term) => measure.scores(term));
  if (others.length === 0) return scores;
  // A mean of square roots favours what is near every part over what is very near one.
  const mean = new Float64Array(scores.length);
  [scores, ...others].forEach((part, nth) => {
    for (let term = 0; term < mean.length; term++)
      if (part[term] > 0) mean[term] += weights[nth] * Math.sqrt(part[term]);
  });
  for (let term = 0; term < mean.length; term++) mean[term] *= mean[term];
  return mean;
}

/** The score of two texts, or null if either has no measured term. */
export function similarity(model: Model, measure: Measure, a: string, b: string): number | null {
  const [first, second] = [parseQuery(model, a), parseQuery(model, b)];
  if (first.terms.length === 0 || second.terms.length === 0) return null;
  return sum(
    first.terms.flatMap((i, m) =>
      second.terms.map((j, n) => first.weights[m] * second.weights[n] * measure.pair(i, j)),
    ),
  );
}
