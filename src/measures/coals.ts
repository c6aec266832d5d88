import { countMatrix, eachRow, type CountMatrix } from '../corpus/count-matrix';
import { countRamp } from '../corpus/windows';
import { ratio, sum } from '../math/arrays';
import type { Steps } from '../math/steps';
import type { Measure, MeasureDefinition } from './measure';

/** As in Rohde, Gonnerman and Plaut. */
const COLUMNS = 14_000;

/** For cell v with row sum r, column sum c and total T: `sqrt(max(0, (T*v - r*c) / sqrt(r*(T-r) * c*(T-c))))`. */
export function coalsWeight(v: number, r: number, c: number, total: number): number {
  const excess = total * v - r * c;
  return excess > 0 ? Math.sqrt(ratio(excess, Math.sqrt(r * (total - r) * c * (total - c)))) : 0;
}

/** COALS: the cosine of two rows of `coalsWeight`, over the commonest columns. */
export function* coals(counts: CountMatrix, columns = COLUMNS): Steps<Measure> {
  const rowSums = new Float64Array(counts.size);
  const columnSums = new Float64Array(Math.min(columns, counts.size));
  yield* eachRow(counts, (cells, i) => {
    for (let at = 0; at < cells.length; at += 2) {
      if (cells[at] >= columns) continue;
      rowSums[i] += cells[at + 1];
      columnSums[cells[at]] += cells[at + 1];
    }
  });
  const total = sum(columnSums);
  const weight = (count: number, i: number, k: number): number =>
    k < columns ? coalsWeight(count, rowSums[i], columnSums[k], total) : 0;
  const lengths = new Float64Array(counts.size);
  yield* eachRow(counts, (cells, i) => {
    let square = 0;
    for (let at = 0; at < cells.length; at += 2) square += weight(cells[at + 1], i, cells[at]) ** 2;
    lengths[i] = Math.sqrt(square);
  });

  const weightsOf = (i: number): Float64Array => {
    const cells = counts.row(i);
    const weights = new Float64Array(columnSums.length);
    for (let at = 0; at < cells.length; at += 2)
      if (cells[at] < columns) weights[cells[at]] = weight(cells[at + 1], i, cells[at]);
    return weights;
  };
  const cosine = (dot: number, i: number, j: number): number => Math.min(1, ratio(dot, lengths[i] * lengths[j]));
  return {
    *scores(i) {
      const dots = new Float64Array(counts.size);
      const own = weightsOf(i);
      // The counts are symmetric, so row k lists every term that has the context k.
      const addContext = (k: number): void => {
        const cells = counts.row(k);
        for (let at = 0; at < cells.length; at += 2) dots[cells[at]] += own[k] * weight(cells[at + 1], cells[at], k);
      };
      for (let k = 0; k < own.length; k++) if (own[k] > 0) yield addContext(k);
      return dots.map((dot, j) => cosine(dot, i, j));
    },
    pair(i, j) {
      const other = weightsOf(j);
      return cosine(sum(weightsOf(i).map((own, k) => own * other[k])), i, j);
    },
  };
}

export const coalsDefinition: MeasureDefinition = {
  name: 'coals',
  title: 'COALS',
  finds: 'Terms with the same words right beside them',
  create: ({ corpus }) => coals(countMatrix(corpus, countRamp)),
  ofCounts: coals,
};
