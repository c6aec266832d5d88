import { wholeTerm, type Sense } from '../../corpus/sense';
import type { Vocabulary } from '../../corpus/vocabulary';
import { sum } from '../../math/arrays';
import { stepsOf, type Steps } from '../../math/steps';
import { top } from '../../math/top';
import { overlapsIn } from '../../measures/esa';
import type { ListPolicy, Measure } from '../../measures/measure';
import type { Query } from '../query';
import { senseIn } from '../senses';
import type { Snapshot } from '../snapshot';
import { diversify } from './diversity';
import { filterCandidates } from './filter';
import { LISTS, RERANKING } from './parameters';
import { rerank, type Reranked } from './rerank';
import { meanOf, scoreCandidates } from './scores';
import { evidenceFor, type Strength } from './significance';

const AS_SCORED: ListPolicy = { testsSignificance: false, wordBesideIdentifier: 1, minScore: 0, minShare: 0 };

/** A list's evidence is that of its first few terms. */
const FEW = 3;

export interface Neighbours {
  terms: number[];
  /** Of all terms. */
  scores: Float64Array;
  evidence: Strength;
  /** For each of the query's terms, the uses that the list is made from. */
  senses: Sense[];
  /** Whether the table alone speaks for a term. */
  isGeneral?(term: number): boolean;
}

/** The terms related to a query, best first: senses, scores, significance, reranking, filter, diversity, cut-off. */
export function* neighboursOf(snapshot: Snapshot, query: Query, measure: Measure, count: number): Steps<Neighbours> {
  const { vocabulary, corpus } = snapshot;
  const policy = measure.list ?? AS_SCORED;
  const { scoresOf } = policy;

  const senses: Sense[] = [];
  for (const term of query.terms)
    senses.push(scoresOf ? yield* senseIn(snapshot, term, query.context) : wholeTerm(corpus, term));

  const byPart: Float64Array[] = [];
  for (const sense of senses) byPart.push(yield* stepsOf(scoresOf?.(sense) ?? measure.scores(sense.term)));

  const evidence = evidenceFor(vocabulary, query, senses, policy);

  const meanings = scoresOf && snapshot.meanings;
  const knows = (sense: Sense): boolean => meanings!.knowsLanguage(meanings!.of(sense));
  if (meanings && senses.every(knows) && (evidence !== 'weak' || meanings.isCoherent)) {
    const reranked: Reranked[] = [];
    for (const [nth, sense] of senses.entries())
      reranked.push(yield* rerank(snapshot, meanings, sense, byPart[nth], evidence !== 'weak'));
    const isGeneral = (term: number): boolean =>
      senses.every((sense) => meanings.of(sense).reliance > 0.5 && overlapsIn(corpus)(sense).passages[term] === 0);
    return { ...rerankedList(vocabulary, query, senses, reranked, count, evidence), senses, isGeneral };
  }

  const scores = scoreCandidates(vocabulary, query, byPart, policy);
  const terms =
    evidence === 'weak' ? [] : cutOff(pick(vocabulary, query, senses, scores, count), scores, evidence, policy);
  const isThin = policy.testsSignificance && senses.every(({ passages }) => passages < LISTS.fewPassages);
  return { terms, scores, evidence: terms.length === 0 ? 'weak' : isThin ? 'thin' : evidence, senses };
}

/** The filter and diversity look at the best few, and at more only if those leave too little. */
function pick(vocabulary: Vocabulary, query: Query, senses: Sense[], scores: Float64Array, count: number): number[] {
  let picked: number[] = [];
  for (let size = 3 * count + 30, isAll = false; picked.length < count && !isAll; size *= 4) {
    const best = top(scores, size);
    picked = diversify(vocabulary, query, filterCandidates(vocabulary, query, senses, best), count);
    isAll = best.length < size;
  }
  return picked;
}

/** The sure terms, or a few likely ones where those are too few. */
function rerankedList(
  vocabulary: Vocabulary,
  query: Query,
  senses: Sense[],
  parts: Reranked[],
  count: number,
  evidence: Strength,
): Pick<Neighbours, 'terms' | 'scores' | 'evidence'> {
  const mean = (kind: keyof Reranked): Float64Array =>
    meanOf(
      parts.map((part) => part[kind]),
      query.weights,
    );
  const scores = mean('likely');
  const sure = pick(vocabulary, query, senses, mean('sure'), Math.max(count, FEW));
  const terms = sure.length < FEW ? pick(vocabulary, query, senses, scores, FEW) : sure;
  const best = terms.slice(0, FEW).map((term) => Math.max(...parts.map(({ likely }) => likely[term])));
  const isGood = evidence !== 'thin' && sum(best) >= RERANKING.goodChance * best.length;
  return { terms: terms.slice(0, count), scores, evidence: terms.length === 0 ? 'weak' : isGood ? 'good' : 'thin' };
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
