import { countOf, duplicatesOf } from '../corpus/tokens';
import { findTerms } from '../corpus/lookup';
import { sum } from '../math/arrays';
import type { Measure } from '../measures/measure';
import type { Snapshot } from './snapshot';
import { ENOUGH_TEXT } from './related/filter';

const MAX_PARTS = 5;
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
export const idf = ({ corpus }: Snapshot, term: number): number =>
  Math.log(1 + corpus.passages.file.length / (1 + corpus.passageFrequency[term] + duplicatesOf(corpus, term).length));

export function parseQuery(snapshot: Snapshot, text: string): Query {
  const { corpus, vocabulary } = snapshot;
  const { whole, terms: all, hasContent } = findTerms(vocabulary, text.slice(0, LONGEST_QUERY));
  const isMeasured = (term: number): boolean => term >= 0 && term < corpus.termCount && countOf(corpus, term) > 0;
  // One character of an unknown Chinese word says little about it, where there is text enough to have known the word.
  const isLoneCharacter = (term: number): boolean =>
    corpus.tokens.length > ENOUGH_TEXT && vocabulary.normalForm(term).length === 1;
  if (isMeasured(whole)) return { whole, terms: [whole], weights: [1], hasContent };
  const terms = [...new Set(all)]
    .filter((term) => isMeasured(term) && !isLoneCharacter(term))
    .sort((a, b) => b - a)
    .slice(0, MAX_PARTS);
  const weights = terms.map((term) => idf(snapshot, term));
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
export function similarity(snapshot: Snapshot, measure: Measure, a: string, b: string): number | null {
  const [first, second] = [parseQuery(snapshot, a), parseQuery(snapshot, b)];
  if (first.terms.length === 0 || second.terms.length === 0) return null;
  return sum(
    first.terms.flatMap((i, m) =>
      second.terms.map((j, n) => first.weights[m] * second.weights[n] * measure.pair(i, j)),
    ),
  );
}
