// How near the candidates lie to the query: in the background table, in the workspace's SVD, and in words.
import { ratio } from '../../../math/arrays';
import { dot, normalise } from '../../../math/vectors';
import type { Snapshot } from '../../snapshot';
import { QUERY, RELATED } from '../parameters';
import type { Sought } from '../query/sought';
import { rarityOf } from '../units';
import { ownVector, type Bag } from './profiles';

type Cosine = (vector?: Float64Array) => number;

const cosineWith =
  (query?: Float64Array, scale = 1): Cosine =>
  (vector) =>
    query && vector ? scale * dot(query, vector) : 0;

/** The cosines count as far as the table knows the query's words. */
export function generalCosine({ corpus, meanings }: Snapshot, sought: Sought[]): Cosine {
  const known = sought.filter(({ row }) => row >= 0);
  const factors = known.map(
    ({ share, term }) =>
      share ** QUERY.vector.sharePower *
      (term >= 0 ? rarityOf(corpus, term) : RELATED.unseenRarity) ** QUERY.vector.rarityPower,
  );
  const vector = meanings?.words.table.cosines.sum(
    known.map(({ row }) => row),
    factors,
  );
  return cosineWith(vector && normalise(vector), Math.sqrt(ratio(known.length, sought.length)));
}

export function ownCosine(snapshot: Snapshot, sought: Sought[]): Cosine {
  const known = sought.filter(({ term }) => term >= 0);
  return cosineWith(
    ownVector(snapshot, { terms: known.map(({ term }) => term), weights: known.map(({ share }) => share) }),
  );
}

/** The cosine of the query's tf-idf with a unit's. */
export function wordCosine({ corpus }: Snapshot, sought: Sought[]): (bag: Bag) => number {
  const own = new Map(
    sought.filter(({ term }) => term >= 0).map(({ term, share }) => [term, share * rarityOf(corpus, term)]),
  );
  const length = Math.hypot(...own.values());
  return ({ terms, weights }) =>
    ratio(
      terms.reduce((total, term, nth) => total + weights[nth] * (own.get(term) ?? 0), 0),
      length,
    );
}
