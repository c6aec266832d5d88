import { denseCounts } from '../corpus/count-matrix';
import { stepsOf, type Steps } from '../math/steps';
import { definitionOf, MEASURES } from '../measures';

/** A measure's scores for a symmetric table of counts. Throws for a measure that needs text. */
export function* scoreCounts(counts: ArrayLike<number>[], name: string): Steps<Float64Array[]> {
  const { ofCounts } = definitionOf(name);
  if (!ofCounts) {
    const names = MEASURES.filter((each) => each.ofCounts).map((each) => each.name);
    throw new Error(`${name} needs text. For a matrix, choose one of ${names.join(', ')}.`);
  }
  const measure = yield* ofCounts(denseCounts(counts));
  const rows: Float64Array[] = [];
  for (let term = 0; term < counts.length; term++) rows.push(yield* stepsOf(measure.scores(term)));
  return rows;
}
