import { release } from './arrays';
import { PANEL, panelsOf, type Dense, type Panels } from './dense';

/** Compressed rows: row `i` has the cells from `starts[i]` to `starts[i + 1]`. */
export interface Sparse {
  length: number;
  starts: Int32Array;
  columns: Uint16Array;
  values: Float32Array;
}

/** The product of `a` and `b`, row after row. */
export function multiply(a: Sparse, b: Panels): Float64Array {
  const width = b.length * PANEL;
  const out = new Float64Array(a.length * width);
  b.forEach((panel, nth) => {
    for (let row = 0; row < a.length; row++) {
      rowTimesPanel(a.values, a.columns, a.starts[row], a.starts[row + 1], panel, out, row * width + nth * PANEL);
    }
  });
  return out;
}

const everyColumn = (count: number): Uint16Array => new Uint16Array(count).map((_, column) => column);

/** Writes rows `from` to `to` of the product of two dense matrices into the same rows of `out`. */
export function multiplyDense(a: Dense, b: Dense, from: number, to: number, out: Float32Array): void {
  const [panels, columns, product] = [panelsOf(b), everyColumn(a.columns), new Float64Array(b.columns)];
  for (let row = from; row < to; row++) {
    const values = a.cells.subarray(row * a.columns, (row + 1) * a.columns);
    for (let nth = 0; nth < panels.length; nth++)
      rowTimesPanel(values, columns, 0, a.columns, panels[nth], product, nth * PANEL);
    out.set(product, row * b.columns);
  }
}

/** The transpose of `a` times `a`, in double precision. */
export function gram(a: Dense): Float64Array {
  const { rows, columns: size } = a;
  const [panels, columns, values] = [panelsOf(a), everyColumn(rows), new Float32Array(rows)];
  const result = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    const own = panels[Math.floor(i / PANEL)];
    for (let row = 0; row < rows; row++) values[row] = own[row * PANEL + (i % PANEL)];
    for (let j = 0; j <= i; j += PANEL)
      rowTimesPanel(values, columns, 0, rows, panels[j / PANEL], result, i * size + j);
    for (let j = 0; j < i; j++) result[j * size + i] = result[i * size + j];
  }
  release(...panels);
  return result;
}

/**
 * Nearly all the time of an SVD is spent here. Eight sums in registers are several times faster than adding into `out`.
 */
// prettier-ignore
function rowTimesPanel(values: Float32Array, columns: Uint16Array, from: number, to: number, panel: Float64Array, out: Float64Array, at: number): void {
  let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
  for (let cell = from; cell < to; cell++) {
    const value = values[cell];
    const k = columns[cell] * PANEL;
    s0 += value * panel[k];     s1 += value * panel[k + 1];
    s2 += value * panel[k + 2]; s3 += value * panel[k + 3];
    s4 += value * panel[k + 4]; s5 += value * panel[k + 5];
    s6 += value * panel[k + 6]; s7 += value * panel[k + 7];
  }
  out[at] = s0;     out[at + 1] = s1; out[at + 2] = s2; out[at + 3] = s3;
  out[at + 4] = s4; out[at + 5] = s5; out[at + 6] = s6; out[at + 7] = s7;
}
