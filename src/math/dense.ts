/** A matrix stored row after row. */
export interface Dense {
  rows: number;
  columns: number;
  cells: Float32Array;
}

export const dense = (rows: number, columns: number): Dense => ({
  rows,
  columns,
  cells: new Float32Array(rows * columns),
});

/** Row counts of right-hand sides are multiples of this, so that the products' inner loops have no remainder. */
export const PANEL = 8;

export const wholePanels = (size: number): number => PANEL * Math.ceil(size / PANEL);

export function transpose({ rows, columns, cells }: Dense): Dense {
  const result = dense(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result.cells[column * rows + row] = cells[row * columns + column];
  }
  return result;
}

/** Writes the products of one vector with four rows of `b`. Four sums at once keep the processor's adders busy. */
function dotFour(vector: Float32Array, b: Dense, row: number, out: Float32Array | Float64Array, at: number): void {
  const { cells, columns } = b;
  let [s0, s1, s2, s3] = [0, 0, 0, 0];
  for (let k = 0, from = row * columns; k < columns; k++, from++) {
    const value = vector[k];
    s0 += value * cells[from];
    s1 += value * cells[from + columns];
    s2 += value * cells[from + 2 * columns];
    s3 += value * cells[from + 3 * columns];
  }
  out[at] = s0;
  out[at + 1] = s1;
  out[at + 2] = s2;
  out[at + 3] = s3;
}

const rowOf = ({ cells, columns }: Dense, row: number): Float32Array =>
  cells.subarray(row * columns, (row + 1) * columns);

/** `a` times the transpose of `b`. */
export function timesTransposed(a: Dense, b: Dense): Dense {
  const result = dense(a.rows, b.rows);
  for (let i = 0; i < a.rows; i++) {
    const vector = rowOf(a, i);
    for (let j = 0; j < b.rows; j += 4) dotFour(vector, b, j, result.cells, i * b.rows + j);
  }
  return result;
}

/** The transpose of `a` times `a`, in double precision. */
export function gram(a: Dense): Float64Array {
  const vectors = transpose(a);
  const size = a.columns;
  const result = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j += 4) dotFour(rowOf(vectors, i), vectors, j, result, i * size + j);
  }
  for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) result[j * size + i] = result[i * size + j];
  return result;
}
