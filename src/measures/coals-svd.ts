import type { Measure } from './measure';
import { Cosines, type Embedding } from './embedding/embedding';

/** The blend gains from further dimensions. Here `S^-1` would give their noise full weight. */
export const RANK = 200;

/** Rows of `A V S^-1`. The embedding holds `A V S^-0.5`, which leaves another `S^-0.5`. */
export function coalsSvdVectors(embedding: Embedding): Cosines {
  const scales = new Float64Array(embedding.projection.columns);
  scales.set(embedding.singularValues.slice(0, RANK).map((value) => value ** -0.5));
  return new Cosines(embedding, scales);
}

/** COALS-SVD: the cosine of two rows of `A V S^-1`. */
export function coalsSvd(embedding: Embedding, termCount: number): Measure {
  const cosines = coalsSvdVectors(embedding);
  return {
    scores(term) {
      const cosine = cosines.with(cosines.vector(term));
      return new Float64Array(termCount).map((_, other) => cosine(other));
    },
    pair: (a, b) => cosines.with(cosines.vector(a))(b),
  };
}
