// The other words that stand in for a query's word: its neighbours in the background table and in the workspace's SVD.
import { countOf } from '../../../corpus/tokens';
import { clamp } from '../../../math/arrays';
import { memo } from '../../../math/memo';
import { mapInSteps, type Steps } from '../../../math/steps';
import type { Meanings } from '../../../measures/background/meanings';
import { blendVectors } from '../../../measures/blend';
import type { Snapshot } from '../../snapshot';
import { RELATED } from '../parameters';
import { rarityOf } from '../units';
import { addStandIn, type Sought } from './sought';

const KEPT = 2000;

type Neighbour = [term: number, likeness: number];

// As someone types, only the last word is new.
const inTable = memo(({ words }: Meanings) =>
  memo((row: number): Neighbour[] => {
    const { cosines, noise } = words.table;
    const { count, most, unrelated, synonymous, power } = RELATED.table;
    const vector = cosines.vector(row);
    const cosineOf = cosines.with(vector);
    return words.nearest(vector, count).map((term) => {
      const cosine = (cosineOf(words.ofTerm[term]) - noise) / (1 - noise);
      return [term, most * clamp((cosine - unrelated) / (synonymous - unrelated)) ** power];
    });
  }, KEPT),
);

const inWorkspace = memo(({ corpus, embedding }: Snapshot) =>
  memo((term: number): Neighbour[] => {
    const { count, most, minUses, terms } = RELATED.workspace;
    if (!embedding || term < 0 || term >= corpus.termCount || countOf(corpus, term) < minUses) return [];
    const vectors = blendVectors(embedding);
    const vector = vectors.vector(term);
    const cosineOf = vectors.with(vector);
    return vectors
      .nearest(vector, count, Math.min(corpus.termCount, terms))
      .filter((other) => corpus.documentFrequency[other] > 1)
      .map((other) => [other, most * cosineOf(other) ** 2]);
  }, KEPT),
);

/** The words come with the most telling first. */
export function* addRelated(snapshot: Snapshot, words: Sought[]): Steps<void> {
  const { corpus, meanings } = snapshot;
  yield* mapInSteps(words, (sought, nth) => {
    const { term, row } = sought;
    const own = term >= 0 ? rarityOf(corpus, term) : RELATED.unseenRarity;
    const general = row >= 0 ? inTable(meanings!)(row) : [];
    for (const [other, likeness] of [
      ...general,
      ...(nth < RELATED.workspace.mostWords ? inWorkspace(snapshot)(term) : []),
    ]) {
      // A commoner word says less than the one that it stands in for.
      const closeness = likeness * Math.sqrt(Math.min(1, rarityOf(corpus, other) / own));
      if (closeness >= Math.max(RELATED.leastCloseness, countOf(corpus, other) / RELATED.mostUses))
        addStandIn(sought, other, closeness, true);
    }
  });
}
