import { countOf, type Occurrences } from '../../corpus/tokens';
import { countRamp, WINDOW } from '../../corpus/windows';
import { release } from '../../math/arrays';
import { PANEL, panelsOf, type Dense, type Panels } from '../../math/dense';
import { multiply, type Sparse } from '../../math/products';
import { Tally } from '../../math/tally';
import { coalsWeight } from '../coals';
import { quantise, type Vectors } from '../../math/cosines';
import type { Margins } from './embedding';

/** Rows are projected a batch at a time, so those of rare terms are never all in memory. */
const BATCH_CELLS = 200_000;
const BATCH_ROWS = 2000;

/** Rows of window counts, which turn into rows of COALS weights in place. */
class Rows implements Sparse {
  starts: Int32Array;
  columns: Uint16Array;
  values: Float32Array;
  length = 0;

  constructor(rows: number, cells: number) {
    this.starts = new Int32Array(rows + 1);
    this.columns = new Uint16Array(cells);
    this.values = new Float32Array(cells);
  }

  /**
   * Empties a tally into a new row, and returns the row's sum. `columnOf` may renumber its keys, or drop them with -1.
   */
  add(tally: Tally, columnOf?: Int32Array): number {
    let end = this.starts[this.length];
    if (end + tally.size > this.values.length) this.grow(2 * (end + tally.size));
    const { columns, values } = this;
    let total = 0;
    for (let nth = 0; nth < tally.size; nth++) {
      const key = tally.keys[nth];
      const column = columnOf ? columnOf[key] : key;
      if (column < 0) continue;
      columns[end] = column;
      total += values[end++] = tally.counts[key];
    }
    tally.clear();
    this.starts[++this.length] = end;
    return total;
  }

  weigh({ columnSums, total }: Margins): void {
    const { starts, columns, values } = this;
    let kept = 0;
    for (let row = 0, from = 0; row < this.length; row++) {
      const to = starts[row + 1];
      let rowSum = 0;
      for (let at = from; at < to; at++) rowSum += values[at];
      for (let at = from; at < to; at++) {
        const weight = coalsWeight(values[at], rowSum, columnSums[columns[at]], total);
        if (weight === 0) continue;
        columns[kept] = columns[at];
        values[kept++] = weight;
      }
      starts[row + 1] = kept;
      from = to;
    }
  }

  /** Stores the vector of each row as that of the matching term. */
  project(projection: Panels, terms: ArrayLike<number>, vectors: Vectors): void {
    const width = projection.length * PANEL;
    const products = multiply(this, projection);
    for (let row = 0; row < this.length; row++)
      quantise(terms[row], products.subarray(row * width, (row + 1) * width), vectors);
    release(products);
  }

  private grow(cells: number): void {
    const { columns, values } = this;
    (this.columns = new Uint16Array(cells)).set(columns);
    (this.values = new Float32Array(cells)).set(values);
  }
}

export interface Projection extends Margins, Vectors {
  projection: Dense;
}

/** Counts, weights and projects these terms. `columnOf` gives each term's column, unless it is the term itself. */
export function projectTerms(corpus: Occurrences, terms: Int32Array, target: Projection, columnOf?: Int32Array): void {
  const panels = panelsOf(target.projection);
  const tally = new Tally(columnOf?.length ?? target.columnSums.length);
  const rows = new Rows(BATCH_ROWS, BATCH_CELLS + target.columnSums.length);
  for (let from = 0; from < terms.length; from += rows.length) {
    rows.length = 0;
    while (from + rows.length < terms.length && rows.length < BATCH_ROWS && rows.starts[rows.length] < BATCH_CELLS) {
      countRamp(corpus, terms[from + rows.length], tally);
      rows.add(tally, columnOf);
    }
    rows.weigh(target);
    rows.project(panels, terms.subarray(from), target);
  }
}

export interface ShardPlan {
  corpus: Occurrences;
  /** The number of rows and of columns in B. */
  size: number;
  /** This shard has the terms `nth`, `nth + of`, `nth + 2 * of`..., which spreads the long rows evenly. */
  nth: number;
  of: number;
}

const everyNth = (from: number, to: number, { nth, of }: ShardPlan): Int32Array => {
  const first = from + ((nth - (from % of) + of) % of);
  return new Int32Array(Math.max(0, Math.ceil((to - first) / of))).map((_, at) => first + at * of);
};

/** One thread's share of the rows of B. Its results go into arrays that all shards share. */
export class EmbeddingShard {
  private readonly terms: Int32Array;
  private readonly rows: Rows;

  /** Counts the rows, and writes their sums. B is symmetric, so they are its column sums too. */
  constructor(
    private readonly plan: ShardPlan,
    sums: Float64Array,
  ) {
    const { corpus, size } = plan;
    this.terms = everyNth(0, size, plan);
    const likelyCells = this.terms.reduce(
      (cells, term) => cells + Math.min(size, 2 * WINDOW * countOf(corpus, term)),
      0,
    );
    this.rows = new Rows(this.terms.length, likelyCells);
    const tally = new Tally(size);
    for (const term of this.terms) {
      countRamp(corpus, term, tally);
      sums[term] = this.rows.add(tally);
    }
  }

  weigh(margins: Margins): void {
    this.rows.weigh(margins);
  }

  sketch({ cells, columns: width }: Dense): void {
    const { starts, columns, values } = this.rows;
    const columnOf = new Uint16Array(this.plan.size).map((_, column) => column % width);
    this.terms.forEach((term, row) => {
      for (let at = starts[row]; at < starts[row + 1]; at++) cells[term * width + columnOf[columns[at]]] += values[at];
    });
  }

  multiply(x: Dense, out: Float32Array): void {
    const width = x.columns;
    const panels = panelsOf(x);
    const products = multiply(this.rows, panels);
    this.terms.forEach((term, row) => out.set(products.subarray(row * width, (row + 1) * width), term * width));
    release(products, ...panels);
  }

  project(target: Projection): void {
    const { corpus, size } = this.plan;
    this.rows.project(panelsOf(target.projection), this.terms, target);
    release(this.rows.columns, this.rows.values);
    projectTerms(corpus, everyNth(size, corpus.termCount, this.plan), target);
  }
}
