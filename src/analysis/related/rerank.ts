import { wholeTerm, type Sense } from '../../corpus/sense';
import { countOf } from '../../corpus/tokens';
import { mapInSteps, type Steps } from '../../math/steps';
import { top } from '../../math/top';
import { logistic } from '../../math/vectors';
import type { Meanings } from '../../measures/background/meanings';
import { inseparability } from '../../measures/blend';
import { overlapsIn } from '../../measures/esa';
import type { Snapshot } from '../snapshot';
import { isConcept } from './concepts';
import { generalFeatures, ownFeatures } from './features';
import { isListable, ownsBeside, ownTerms } from './filter';
import { RERANKING } from './parameters';
import { WEIGHTS } from './weights';

/** The best by the workspace alone, and the nearest in the table, if that has a say. */
function candidatesFor(snapshot: Snapshot, meanings: Meanings, sense: Sense, scores: Float64Array): number[] {
  const { vocabulary } = snapshot;
  const { general, reliance, isInTable } = meanings.of(sense);
  const { byWorkspace, byTable, minReliance } = RERANKING.candidates;
  const isOwn = ownTerms(vocabulary, { whole: sense.term, terms: [sense.term] });
  const all = [top(scores, byWorkspace), isInTable && reliance < minReliance ? [] : meanings.nearest(general, byTable)];
  return [...new Set(all.flat())].filter(
    (other) => !isOwn(other) && isListable(vocabulary, other) && isConcept(snapshot, meanings, sense.term, other),
  );
}

function weighted<Features extends Record<string, number>>(weights: Features, features: Features): number {
  let total = 0;
  for (const name in features) total += weights[name] * features[name];
  return total;
}

/** Scores of all terms. Those of `likely` are only a little short of being listed. */
export interface Reranked {
  sure: Float64Array;
  likely: Float64Array;
}

/**
 * Turns the workspace's own scores into each term's chance of being useful in the list, by logistic regression, or 0
 * where that is too low. What the query means in general counts as far as its `reliance` goes, and the workspace's signs
 * then weigh differently too. Where the query's contexts are not significant, a term needs the table's word for it.
 */
export function* rerank(
  snapshot: Snapshot,
  meanings: Meanings,
  sense: Sense,
  scores: Float64Array,
  isSignificant: boolean,
): Steps<Reranked> {
  const { corpus, vocabulary } = snapshot;
  const { minChance, keyTerm, minClose, minOnSubject, rarity, senseBonus } = RERANKING;
  const [ownOf, generalOf] = [ownFeatures(snapshot, meanings, sense), generalFeatures(snapshot, meanings, sense)];
  const { reliance, keyness } = meanings.of(sense);
  const floor = minChance.own + reliance * (minChance.general - minChance.own);
  const isKeyTerm = isSignificant && countOf(corpus, sense.term) >= keyTerm.uses && keyness >= keyTerm.keyness;
  const [sure, likely] = [new Float64Array(scores.length), new Float64Array(scores.length)];
  const withAnySense = sense.share < 1 ? overlapsIn(corpus)(wholeTerm(corpus, sense.term)).passages : [];
  const candidates = candidatesFor(snapshot, meanings, sense, scores);
  yield* mapInSteps(candidates, (other) => {
    const [own, general] = [ownOf(other), generalOf(other)];
    // The table mixes a word's meanings. What never meets this one must not go with another, and must fit its subject.
    const isStray =
      sense.share < 1 && own.samePassages === 0 && (withAnySense[other] > 0 || own.onSubject < minOnSubject);
    if (isStray) return;
    const change = weighted(WEIGHTS.ownWithTable, own) + weighted(WEIGHTS.general, general);
    const chance = logistic(weighted(WEIGHTS.own, own) + reliance * change + senseBonus * (1 - sense.share));
    const isBacked = isSignificant || reliance * general.close + own.closeParts >= minClose;
    // Of two useful terms, the one that the workspace makes more of comes first.
    const breadth = Math.min(1, corpus.documentFrequency[other] / (rarity.documents * sense.documents)) ** rarity.power;
    sure[other] = Math.max(isBacked && chance >= floor ? chance * breadth : 0, inseparability(corpus, sense, other));
    likely[other] = sure[other] || (isKeyTerm && chance >= keyTerm.minChance ? chance * breadth : 0);
  });
  // A piece gives its place to its whole.
  for (const whole of candidates)
    for (const word of vocabulary.parts(whole).filter((part) => ownsBeside(vocabulary, sense, whole, part)))
      for (const each of [sure, likely]) each[whole] = Math.max(each[whole], each[word] ?? 0);
  return { sure, likely };
}
