import type { CountMatrix } from '../corpus/count-matrix';
import { ratio } from '../math/arrays';
import type { Measure } from './measure';

/** The weight of a cell. It must be the same for (i, k) and (k, i). */
export type Weight = (count: number, i: number, k: number) => number;

/**
 * How much of i's company j also keeps:
 *
 *     score(i, j) = sum of min(w_ik, w_jk) / sum of w_ik,  both over k not in {i, j}
 */
export function sharedCompany(counts: CountMatrix, weight: Weight): Measure {
  const contextsOf = (i: number): { weights: Float64Array; contexts: number[]; total: number } => {
    const cells = counts.row(i);
    const weights = new Float64Array(counts.size);
    const contexts: number[] = [];
    let total = 0;
    for (let at = 0; at < cells.length; at += 2) {
      const k = cells[at];
      if (k === i) continue;
      total += weights[k] = weight(cells[at + 1], i, k);
      if (weights[k] > 0) contexts.push(k);
    }
    return { weights, contexts, total };
  };
  const share = (common: number, total: number): number => Math.min(1, ratio(common, total));
  return {
    scores(i) {
      const { weights, contexts, total } = contextsOf(i);
      const scores = new Float64Array(counts.size);
      for (const k of contexts) addContext(counts.row(k), k, weights[k], weight, scores);
      for (let j = 0; j < scores.length; j++) scores[j] = share(scores[j], total - weights[j]);
      scores[i] = 1;
      return scores;
    },
    pair(i, j) {
      if (i === j) return 1;
      const { weights, total } = contextsOf(i);
      const cells = counts.row(j);
      let common = 0;
      for (let at = 0; at < cells.length; at += 2) {
        const k = cells[at];
        if (k !== j && weights[k] > 0) common += Math.min(weights[k], weight(cells[at + 1], j, k));
      }
      return share(common, total - weights[j]);
    },
  };
}

/** The matrix is symmetric, so the row of a context lists every term that has it. */
function addContext(cells: Int32Array, k: number, own: number, weight: Weight, scores: Float64Array): void {
  for (let at = 0; at < cells.length; at += 2) {
    const j = cells[at];
    if (j !== k) scores[j] += Math.min(own, weight(cells[at + 1], j, k));
  }
}
