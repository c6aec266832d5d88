// One ranking for search, related passages and related files: a sum of signs, whose weights follow the kind of query.
import { ratio, sum } from '../../../math/arrays';
import type { Steps } from '../../../math/steps';
import type { Snapshot } from '../../snapshot';
import { DEFINITION, NEARBY, RELATED, TRAITS } from '../parameters';
import type { Query } from '../query';
import { candidatesFor, type Candidate, type Candidates, type Signs, type Wanted } from './candidates';
import { MARKS, WEIGHTS } from './weights';

/** What kind of query it is. `jargon`, `length` and `sentence` are 0 for a usual one, and in code. */
export interface Traits {
  /** 1 for a text whose like is wanted, which has no other trait. */
  text: number;
  /** The shares of prose and of code among the candidates. */
  prose: number;
  code: number;
  /** Its words' mean keyness: high for terms of the trade, and below 0 for everyday words. */
  jargon: number;
  /** The log of its number of words. */
  length: number;
  /** High for a sentence, and below 0 for keywords. */
  sentence: number;
}

/** These count the same in any search. A file's tests and header are as related to it as any file. */
export type Marks = Record<'aside' | 'header', number>;

export interface Ranked extends Candidate {
  /** Only differences mean something: they are log-odds of being the one wanted. */
  score: number;
  /** Above 0 where a promise puts it before the rest, whatever its score. */
  tier: number;
}

export interface Ranking extends Candidates {
  /** Best first. */
  candidates: Ranked[];
}

const within = ([least, most]: readonly [number, number], value: number): number =>
  Math.max(least, Math.min(most, value));

export function traitsOf({ sought, stopShare }: Query, candidates: Candidate[]): Traits {
  if (stopShare === undefined) return { text: 1, prose: 0, code: 0, jargon: 0, length: 0, sentence: 0 };
  const code = ratio(candidates.filter(({ isCode }) => isCode).length, candidates.length);
  const prose = 1 - code;
  return {
    text: 0,
    prose,
    code,
    jargon: prose * within(TRAITS.jargon, ratio(sum(sought.map(({ keyness }) => keyness)), sought.length)),
    length: prose * within(TRAITS.length, Math.log(sought.length / TRAITS.usualWords)),
    sentence: prose * 2 * (stopShare - TRAITS.usualStopShare),
  };
}

export const marksOf = ({ text }: Traits, { aside, isHeader }: Candidate): Marks =>
  text ? { aside: 0, header: 0 } : { aside, header: Number(isHeader) };

/** What is added to the weighted signs and marks, and is not fitted. */
export const offsetOf = ({ definition, likeness }: Candidate): number =>
  DEFINITION.weight * (definition?.strength ?? 0) + NEARBY.copy.weight * likeness ** NEARBY.copy.power;

/** Single precision leaves a full share just short of 1. */
const WHOLE = 0.999;

/**
 * A name's definition comes first, in code and then in docs, and next a file that is called just what was typed. A word that is typed alone comes
 * before its other forms, and those before related words.
 */
function tierOf({ sought }: Query, { definition, aside, isCode, signs, firstWord }: Candidate): number {
  if (aside <= 0 && definition && definition.strength >= DEFINITION.leading)
    return (isCode ? 6 : 4) + definition.strength;
  if (aside <= 0 && signs.sameName > WHOLE) return 3;
  const isAlone = sought.every(({ isPart }, nth) => nth === 0 || isPart);
  return isAlone ? Number(firstWord > WHOLE) + Number(WHOLE * firstWord > RELATED.table.most) : 0;
}

const TIER_GAP = 0.5;

/** Sorts by tier and score, and lowers each tier's scores to below those of the one before. */
export function inOrder(candidates: Ranked[]): Ranked[] {
  candidates.sort((a, b) => b.tier - a.tier || b.score - a.score);
  for (let nth = 1, shift = 0; nth < candidates.length; nth++) {
    const [before, next] = [candidates[nth - 1], candidates[nth]];
    if (next.tier < before.tier) shift = Math.max(shift, next.score - before.score + TIER_GAP);
    next.score -= shift;
  }
  return candidates;
}

const weighted = <Name extends string>(weights: Record<Name, number>, values: Record<NoInfer<Name>, number>): number =>
  sum((Object.keys(weights) as Name[]).map((name) => weights[name] * values[name]));

export function* rank(snapshot: Snapshot, query: Query, wanted: Wanted): Steps<Ranking> {
  const found = yield* candidatesFor(snapshot, query, wanted);
  const traits = traitsOf(query, found.candidates);
  const weights = Object.fromEntries(
    Object.entries(WEIGHTS).map(([sign, byTrait]) => [sign, weighted(byTrait, traits)]),
  ) as Record<keyof Signs, number>;
  const candidates = found.candidates.map((candidate) => ({
    ...candidate,
    score: weighted(weights, candidate.signs) + weighted(MARKS, marksOf(traits, candidate)) + offsetOf(candidate),
    tier: traits.text ? 0 : tierOf(query, candidate),
  }));
  return { ...found, candidates: inOrder(candidates) };
}
