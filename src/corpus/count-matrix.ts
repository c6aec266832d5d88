import { inSlices, type Steps } from '../math/steps';
import { Tally } from '../math/tally';
import { countOf, type Occurrences } from './tokens';
import { countWindow, type CountNear } from './windows';

/** A symmetric terms-by-terms matrix of counts. */
export interface CountMatrix {
  size: number;
  /** The cells of a row that are not 0, as `column, count, column, count...` in no order. */
  row(term: number): Int32Array;
}

/** 200 MB. Rows past it are counted again whenever they are needed, so no workspace is too large to measure. */
const KEPT_INTEGERS = 50_000_000;

/** The matrix of what stands near each term, whose rows are counted when they are first asked for. */
export function countMatrix(
  corpus: Occurrences,
  countNear: CountNear,
  diagonal?: (term: number) => number,
): CountMatrix {
  const tally = new Tally(corpus.termCount);
  const rows = new Array<Int32Array | undefined>(corpus.termCount);
  let kept = 0;
  return {
    size: corpus.termCount,
    row(term) {
      let cells = rows[term];
      if (cells) return cells;
      countNear(corpus, term, tally);
      if (diagonal) {
        tally.add(term, 1);
        tally.counts[term] = diagonal(term);
      }
      cells = tally.drain();
      if (kept + cells.length <= KEPT_INTEGERS) {
        rows[term] = cells;
        kept += cells.length;
      }
      return cells;
    },
  };
}

/** How often two terms stand within the window, with each term's own count on the diagonal. */
export const windowCounts = (corpus: Occurrences): CountMatrix =>
  countMatrix(corpus, countWindow, (term) => countOf(corpus, term));

export function denseCounts(rows: ArrayLike<number>[]): CountMatrix {
  const tally = new Tally(rows.length);
  const cells = rows.map((row) => {
    for (let column = 0; column < row.length; column++) if (row[column] > 0) tally.add(column, row[column]);
    return tally.drain();
  });
  return { size: rows.length, row: (term) => cells[term] };
}

/** Visits every row. The first rows are by far the longest, so the steps start small. */
export function* eachRow(matrix: CountMatrix, visit: (cells: Int32Array, term: number) => void): Steps<void> {
  const share = Math.ceil(Math.sqrt(matrix.size));
  yield* inSlices(share, 1, (step) => {
    for (let term = step ** 2; term < Math.min(matrix.size, (step + 1) ** 2); term++) visit(matrix.row(term), term);
  });
}
