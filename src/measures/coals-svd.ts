import { inSlices } from '../math/steps';
import type { Measure, MeasureDefinition } from './measure';
import { Cosines } from '../math/cosines';
import type { Embedding } from './embedding/embedding';

/** The blend gains from further dimensions. Here `S^-1` would give their noise full weight. */
export const RANK = 200;
const TERMS_PER_STEP = 5000;

/** Rows of `A V S^-1`. The embedding holds `A V S^-0.5`, which leaves another `S^-0.5`. */
export function coalsSvdVectors(embedding: Embedding): Cosines {
  const scales = new Float64Array(embedding.projection.columns);
  scales.set(embedding.singularValues.slice(0, RANK).map((value) => value ** -0.5));
  return new Cosines(embedding, scales, embedding.singularValues.length);
}

/** COALS-SVD: the cosine of two rows of `A V S^-1`. */
export function coalsSvd(embedding: Embedding, termCount: number): Measure {
  const cosines = coalsSvdVectors(embedding);
  return {
    *scores(term) {
      const cosine = cosines.with(cosines.vector(term));
      const scores = new Float64Array(termCount);
      yield* inSlices(termCount, TERMS_PER_STEP, (from, to) => {
        for (let other = from; other < to; other++) scores[other] = cosine(other);
      });
      return scores;
    },
    pair: (a, b) => cosines.with(cosines.vector(a))(b),
  };
}

export const coalsSvdDefinition: MeasureDefinition = {
  name: 'coals-svd',
  title: 'COALS-SVD',
  finds: 'Terms that could stand in for each other',
  embedding: 'required',
  create: ({ corpus, embedding }) => coalsSvd(embedding!, corpus.termCount),
};
