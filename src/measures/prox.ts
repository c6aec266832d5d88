import { eachRow, type CountMatrix } from '../corpus/count-matrix';
import { ratio } from '../math/arrays';
import type { Steps } from '../math/steps';
import type { Measure, MeasureDefinition } from './measure';
import { sharedContexts } from './shared-contexts';

/** Shared contexts with `w_ik = n_ik^2 / (n_ii * n_kk)`. */
function* prox(counts: CountMatrix): Steps<Measure> {
  const own = new Float64Array(counts.size);
  yield* eachRow(counts, (cells, i) => {
    for (let at = 0; at < cells.length; at += 2) if (cells[at] === i) own[i] = cells[at + 1];
  });
  return sharedContexts(counts, (count, i, k) => ratio(count * count, own[i] * own[k]));
}

export const proxDefinition: MeasureDefinition = {
  name: 'prox',
  title: 'prox',
  finds: 'Terms that share the strongest neighbours',
  create: ({ counts }) => prox(counts()),
  ofCounts: prox,
  mapsOwnCounts: true,
};
