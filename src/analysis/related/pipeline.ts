import { stepsOf, type Steps } from '../../math/steps';
import { top } from '../../math/top';
import type { ListPolicy, Measure } from '../../measures/measure';
import type { Query } from '../query';
import type { Snapshot } from '../snapshot';
import { diversify } from './diversity';
import { filterCandidates } from './filter';
import { scoreCandidates } from './scores';
import { evidenceFor, type Strength } from './significance';

const AS_SCORED: ListPolicy = { testsSignificance: false, wordBesideIdentifier: 1, minScore: 0, minShare: 0 };

export interface Neighbours {
  terms: number[];
  /** Of all terms. */
  scores: Float64Array;
  evidence: Strength;
}

/** The terms related to a query, best first: candidates, scores, significance, filter, diversity, cut-off. */
export function* neighboursOf(snapshot: Snapshot, query: Query, measure: Measure, count: number): Steps<Neighbours> {
  const { vocabulary } = snapshot;
  const policy = measure.list ?? AS_SCORED;

  const candidates: Float64Array[] = [];
  for (const term of query.terms) candidates.push(yield* stepsOf(measure.scores(term)));

  const scores = scoreCandidates(vocabulary, query, candidates, policy);

  const evidence = evidenceFor(vocabulary, query, policy);
  if (evidence === 'weak') return { terms: [], scores, evidence };

  // The filter and diversity look at the best few, and at more only if those leave too little.
  let picked: number[] = [];
  for (let size = 3 * count + 30, isAll = false; picked.length < count && !isAll; size *= 4) {
    const best = top(scores, size);
    picked = diversify(vocabulary, query, filterCandidates(vocabulary, query, best), count);
    isAll = best.length < size;
  }

  const terms = cutOff(picked, scores, evidence, policy);
  return { terms, scores, evidence: terms.length > 0 ? evidence : 'weak' };
}

/** Thin evidence gives low scores throughout, so only their fall counts there. */
function cutOff(
  terms: number[],
  scores: Float64Array,
  evidence: Strength,
  { minScore, minShare }: ListPolicy,
): number[] {
  const floor = Math.max(evidence === 'good' ? minScore : 0, minShare * scores[terms[2] ?? terms[0]]);
  return terms.filter((term) => scores[term] >= floor);
}
