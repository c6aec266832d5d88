import type { CountMatrix } from '../corpus/count-matrix';
import { ratio, sum } from '../math/arrays';
import type { Measure } from './measure';

/** The weight of a cell. It must be the same for (i, k) and (k, i). */
export type Weight = (count: number, i: number, k: number) => number;

/** The contexts in which a term has a weight above 0. */
interface Contexts {
  contexts: Int32Array;
  weights: Float64Array;
}

/** The weights of a matrix this small are kept. Those of a larger one would take more memory than its counts. */
const SMALL = 2000;

function contextRows(counts: CountMatrix, weight: Weight): (term: number) => Contexts {
  const kept: Contexts[] = [];
  const contexts = new Int32Array(counts.size);
  const weights = new Float64Array(counts.size);
  return (i) => {
    if (kept[i]) return kept[i];
    const cells = counts.row(i);
    let length = 0;
    for (let at = 0; at < cells.length; at += 2) {
      contexts[length] = cells[at];
      weights[length] = weight(cells[at + 1], i, cells[at]);
      length += Number(weights[length] > 0) & Number(cells[at] !== i);
    }
    if (counts.size <= SMALL)
      return (kept[i] = { contexts: contexts.slice(0, length), weights: weights.slice(0, length) });
    // Valid until the next call.
    return { contexts: contexts.subarray(0, length), weights: weights.subarray(0, length) };
  };
}

/**
 * How much of i's contexts j also keeps:
 *
 *     score(i, j) = sum of min(w_ik, w_jk) / sum of w_ik,  both over k not in {i, j}
 */
export function sharedContexts(counts: CountMatrix, weight: Weight): Measure {
  const contextsOf = contextRows(counts, weight);
  const spreadOut = (i: number): { contexts: Int32Array; own: Float64Array; total: number } => {
    const { contexts, weights } = contextsOf(i);
    const own = new Float64Array(counts.size);
    contexts.forEach((k, at) => (own[k] = weights[at]));
    return { contexts: contexts.slice(), own, total: sum(weights) };
  };
  const share = (common: number, total: number): number => Math.min(1, ratio(common, total));
  return {
    *scores(i) {
      const { contexts, own, total } = spreadOut(i);
      const scores = new Float64Array(counts.size);
      // The weights are symmetric, so a context's own contexts are all the terms that have it.
      for (const k of contexts) yield addLesser(contextsOf(k), own[k], scores);
      for (let j = 0; j < scores.length; j++) scores[j] = share(scores[j], total - own[j]);
      scores[i] = 1;
      return scores;
    },
    pair(i, j) {
      if (i === j) return 1;
      const { own, total } = spreadOut(i);
      const { contexts, weights } = contextsOf(j);
      return share(sum(weights.map((each, at) => Math.min(each, own[contexts[at]]))), total - own[j]);
    },
  };
}

function addLesser({ contexts, weights }: Contexts, own: number, scores: Float64Array): void {
  // The minimum, without a branch that the processor could not predict.
  for (let at = 0; at < contexts.length; at++)
    scores[contexts[at]] += (own + weights[at] - Math.abs(own - weights[at])) / 2;
}
