import type { Vocabulary } from '../../corpus/vocabulary';
import type { ListPolicy } from '../../measures/measure';
import type { Query } from '../query';

/** A power mean with the exponent 1/2, which favours what is near every part over what is very near one. */
export function meanOf(parts: Float64Array[], weights: number[]): Float64Array {
  if (parts.length === 1) return parts[0];
  const mean = new Float64Array(parts[0].length);
  parts.forEach((part, nth) => {
    for (let term = 0; term < mean.length; term++)
      if (part[term] > 0) mean[term] += weights[nth] * Math.sqrt(part[term]);
  });
  for (let term = 0; term < mean.length; term++) mean[term] *= mean[term];
  return mean;
}

/** One score for each term, from its scores with each part of the query. */
export function scoreCandidates(
  vocabulary: Vocabulary,
  { whole, weights }: Query,
  candidates: Float64Array[],
  { wordBesideIdentifier }: ListPolicy,
): Float64Array {
  const scores = meanOf(candidates, weights);
  // Someone on an identifier wants its siblings more than the words of its documentation.
  if (wordBesideIdentifier === 1 || whole < 0 || !vocabulary.isIdentifier(whole)) return scores;
  return scores.map((score, term) =>
    score > 0 && !vocabulary.isIdentifier(term) ? score * wordBesideIdentifier : score,
  );
}
