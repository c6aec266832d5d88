import { CholeskyDecomposition, EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { dense, wholePanels, type Dense } from './dense';

/** The heavy steps of `truncatedSvd`, which the caller may spread over threads. */
interface SvdSteps {
  /** The matrix with its columns added up in turn: column k goes into column `k % width`. */
  sketch(width: number): Promise<Dense>;
  /** The matrix times `x`. */
  multiply(x: Dense): Promise<Dense>;
  gram(x: Dense, nth: number): Promise<Float64Array>;
  solve: (...parameters: Parameters<typeof solveSubspace>) => Promise<ReturnType<typeof solveSubspace>>;
  multiplyDense(a: Dense, b: Dense): Promise<Dense>;
}

export interface SvdOptions {
  rank: number;
  /** Further directions to follow and then drop. They make the last singular values more exact. */
  spare: number;
  /** Products with the matrix. At least 2. */
  passes: number;
}

/**
 * The largest singular values of a symmetric matrix B, and its right singular vectors as columns, padded with zeros to
 * whole panels. This is subspace iteration (Halko, Martinsson and Tropp), from a start that the matrix alone decides.
 */
export async function truncatedSvd(
  steps: SvdSteps,
  { rank, spare, passes }: SvdOptions,
): Promise<{ values: number[]; vectors: Dense }> {
  // A CountSketch without its random signs. Columns come by frequency, which mixes the topics as well as chance would,
  // so there is no seed. It also makes the first product nearly free.
  let y = await steps.sketch(wholePanels(rank + spare));
  for (let pass = 2; pass < passes; pass++) y = await steps.multiply(y);
  const z = await steps.multiply(y);
  const [yy, zz] = await Promise.all([y, z].map(steps.gram));
  const { values, mixing } = await steps.solve(yy, zz, rank);
  return { values, vectors: await steps.multiplyDense(z, mixing) };
}

/** Singular values this far below the first are rounding noise of single precision. */
const NEGLIGIBLE = 1e-3;
/**
 * Text on a few distinct topics has as many large singular values, then a drop to under half, and after that only level
 * noise. Text in a few languages has such a drop too, but what follows holds each language's topics: it goes on falling,
 * or drops again. So the rank is cut only at the last drop, and only if that levels off.
 */
const GAP = { drop: 0.5, lookAhead: 6, level: 0.7 };

const startsNoise = (values: number[], nth: number): boolean =>
  nth > 2 &&
  values[nth] < GAP.drop * values[nth - 1] &&
  (values[nth + GAP.lookAhead] ?? Infinity) > GAP.level * values[nth];

/**
 * Given Y'Y and Z'Z for Z = BY, finds B's singular values within the span of Y, and the combinations of Z's columns
 * that are the singular vectors. With Y'Y = LL', the columns of Y L'^-1 are orthonormal; working through L spares the
 * QR decomposition of a tall matrix, which would take longer than all the rest.
 */
export function solveSubspace(yy: Float64Array, zz: Float64Array, rank: number): { values: number[]; mixing: Dense } {
  const width = Math.sqrt(yy.length);
  const basis = Matrix.from1DArray(width, width, yy);
  // The ridge keeps Y'Y positive definite where B has fewer directions than Y has columns.
  basis.add(Matrix.eye(width, width, 1e-13 * basis.trace() + 1e-30));
  const lower = rowsOf(new CholeskyDecomposition(basis).lowerTriangularMatrix);
  const half = solveLower(lower, rowsOf(Matrix.from1DArray(width, width, zz)));
  const small = new Matrix(solveLower(lower, rowsOf(new Matrix(half).transpose())));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(small, { assumeSymmetric: true });
  // Reversing the rows and columns of the upper triangle L' makes it a lower one.
  const flipped = lower.map((_, i) => Float64Array.from(lower, (__, k) => lower[width - 1 - k][width - 1 - i]));
  const combinations = solveLower(flipped, rowsOf(eigenvectorMatrix).reverse()).reverse();
  const all = realEigenvalues.map((square) => Math.sqrt(Math.max(square, 0))).reverse();
  const exact = all.filter((value) => value > NEGLIGIBLE * all[0]);
  const noise = exact.findLastIndex((_, nth) => startsNoise(exact, nth));
  const values = exact.slice(0, noise < 0 ? rank : Math.min(rank, noise));
  const mixing = dense(width, wholePanels(values.length));
  combinations.forEach((row, i) =>
    mixing.cells.set(
      values.map((value, nth) => row[width - 1 - nth] / value),
      i * mixing.columns,
    ),
  );
  return { values, mixing };
}

const rowsOf = (matrix: Matrix): Float64Array[] =>
  Array.from({ length: matrix.rows }, (_, row) => Float64Array.from(matrix.getRow(row)));

/** Solves `L X = B` in place of B, for a lower triangle L. ml-matrix has no triangular solver. */
function solveLower(lower: Float64Array[], b: Float64Array[]): Float64Array[] {
  b.forEach((row, i) => {
    for (let k = 0; k < i; k++) {
      const [factor, solved] = [lower[i][k], b[k]];
      for (let j = 0; j < row.length; j++) row[j] -= factor * solved[j];
    }
    for (let j = 0; j < row.length; j++) row[j] /= lower[i][i];
  });
  return b;
}
