import { PANEL, type Dense } from './dense';

/** Compressed rows: row `i` has the cells from `starts[i]` to `starts[i + 1]`. */
export interface Sparse {
  starts: Int32Array;
  columns: Uint16Array;
  values: Float32Array;
}

/** A matrix cut into strips of `PANEL` columns. A strip fits the processor's cache, where the whole does not. */
export type Panels = Float64Array[];

export function panelsOf({ rows, columns, cells }: Dense): Panels {
  return Array.from({ length: columns / PANEL }, (_, nth) => {
    const panel = new Float64Array(rows * PANEL);
    for (let row = 0; row < rows; row++) {
      for (let k = 0; k < PANEL; k++) panel[row * PANEL + k] = cells[row * columns + nth * PANEL + k];
    }
    return panel;
  });
}

/** Rows `from` to `to` of the product of `a` and `b`, written into `out` from its start. */
export function multiplyRows(a: Sparse, from: number, to: number, b: Panels, out: Float32Array): void {
  b.forEach((panel, nth) => multiplyPanel(a, from, to, panel, out.subarray(nth * PANEL), b.length * PANEL));
}

function multiplyPanel(
  a: Sparse,
  from: number,
  to: number,
  panel: Float64Array,
  out: Float32Array,
  width: number,
): void {
  const { starts, columns, values } = a;
  for (let row = from, at = 0; row < to; row++, at += width) {
    // Eight sums in registers make this several times faster than adding into `out`.
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0; // prettier-ignore
    for (let cell = starts[row], end = starts[row + 1]; cell < end; cell++) {
      const value = values[cell];
      const k = columns[cell] * PANEL;
      s7 += value * panel[k + 7];
      s6 += value * panel[k + 6];
      s5 += value * panel[k + 5];
      s4 += value * panel[k + 4];
      s3 += value * panel[k + 3];
      s2 += value * panel[k + 2];
      s1 += value * panel[k + 1];
      s0 += value * panel[k];
    }
    out[at] = s0;
    out[at + 1] = s1;
    out[at + 2] = s2;
    out[at + 3] = s3;
    out[at + 4] = s4;
    out[at + 5] = s5;
    out[at + 6] = s6;
    out[at + 7] = s7;
  }
}
