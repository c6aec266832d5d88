import type { Vectors } from '../../math/cosines';
import type { Dense } from '../../math/dense';

/** How to weight a row of counts as the rows of the factored matrix B were. */
export interface Margins {
  columnSums: Float64Array;
  total: number;
}

/** The one factorisation that COALS-SVD and the blend share, and each term's place in it. */
export interface Embedding extends Margins, Vectors {
  singularValues: number[];
  /** `V S^-0.5`: a term's weighted row times this is its vector. */
  projection: Dense;
  /** The normal form of the term in each column of B. */
  columnNormalForms: Int32Array;
}
