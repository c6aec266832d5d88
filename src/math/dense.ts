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

/** Right-hand sides are a multiple of this wide, so that the products' inner loops have no remainder. */
export const PANEL = 8;

export const wholePanels = (size: number): number => PANEL * Math.ceil(size / PANEL);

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
