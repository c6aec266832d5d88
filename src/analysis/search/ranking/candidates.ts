// The units that may answer a query, each with the signs that it is ranked by.
import { ratio, sum } from '../../../math/arrays';
import { mapInSteps, type Steps } from '../../../math/steps';
import { top } from '../../../math/top';
import type { Snapshot } from '../../snapshot';
import { namesOf } from '../names';
import { CANDIDATES } from '../parameters';
import type { Query } from '../query';
import { lengthOfUnit, unitsOf } from '../units';
import { feedbackOf, type Feedback } from './feedback';
import { generalCosine, ownCosine, wordCosine } from './meaning';
import { mentionsOf } from './mentions';
import { profilesOf } from './profiles';
import { standingsFor, type Standing } from './roles';
import { Structure } from './structure';
import { definitionsOf, type Definition } from './symbols';
import { WordMatcher, type WordScores } from './words';

/** Each lies about between 0 and 1. */
export interface Signs extends Record<keyof WordScores, number>, Feedback, ReturnType<Structure['ofOutline']> {
  /** BM25 of its best passage. */
  passage: number;
  pairs: number;
  /** Cosines with the query. See `Profile`. */
  general: number;
  title: number;
  own: number;
  mentioned: number;
  /** The log of its length beside the mean. */
  length: number;
  /** `forms` beside the best candidate's, and how nearly it leads them all in words and meaning together. */
  relativeForms: number;
  lead: number;
}

export interface Candidate extends Standing {
  unit: number;
  signs: Signs;
  definition?: Definition;
  /** Its cosine with a text whose like is wanted. */
  likeness: number;
  /** Its closest stand-in for the query's first word. */
  firstWord: number;
}

export interface Candidates {
  candidates: Candidate[];
  /** Of each word. They sum to 1. */
  weights: number[];
  structure: Structure;
  /** On the scale of the sign `passage`. */
  passageScore(passage: number): number;
}

export interface Wanted {
  count: number;
  /** 0 for a unit that may not be listed. */
  allowed?: Uint8Array;
}

/** Only so many times the units that are wanted have their paths read. */
const SHORTLIST = 4;
const LEAD = { general: 0.5, power: 6 };

function bestPassageScores(ofPassage: Int32Array, passageScores: Float32Array, units: number): Float32Array {
  const best = new Float32Array(units);
  for (let passage = 0; passage < passageScores.length; passage++)
    if (passageScores[passage] > best[ofPassage[passage]]) best[ofPassage[passage]] = passageScores[passage];
  return best;
}

/** Fills in the signs that compare a candidate with the others. */
function compare(all: Signs[]): void {
  const together = ({ soft, general }: Signs): number => Math.max(0, soft + LEAD.general * general);
  const [bestForms, best] = [({ forms }: Signs) => forms, together].map((of) =>
    all.reduce((most, signs) => Math.max(most, of(signs)), 0),
  );
  for (const signs of all)
    [signs.relativeForms, signs.lead] = [ratio(signs.forms, bestForms), ratio(together(signs), best) ** LEAD.power];
}

export function* candidatesFor(snapshot: Snapshot, query: Query, { count, allowed }: Wanted): Steps<Candidates> {
  const { sought } = query;
  const [units, names] = [unitsOf(snapshot.index), yield* namesOf(snapshot)];
  const matcher = new WordMatcher(snapshot, names);
  yield* mapInSteps(sought, (each) => matcher.add(each));
  matcher.scoreNames();
  const { scores, passageScores } = matcher;
  const total = sum(matcher.weights) || 1;
  const passage = bestPassageScores(units.ofPassage, passageScores, units.count);
  const [definitions, standingOf] = [definitionsOf(snapshot, query), standingsFor(snapshot.index, query)];
  const mentions = mentionsOf(snapshot, names, passageScores);

  const rough = scores.soft.map(
    (soft, unit) =>
      (soft + CANDIDATES.passage * passage[unit]) / total +
      CANDIDATES.name * scores.nameShare[unit] * ratio(scores.cover[unit], total) +
      CANDIDATES.folder * ratio(scores.folder[unit], sought.length),
  );
  for (const [unit, { strength }] of definitions) rough[unit] += strength;
  for (const [file, share] of mentions) rough[units.firstOfFile[file]] += CANDIDATES.mentioned * share;
  const wanted = Math.max(CANDIDATES.count, count);
  const shortlist = top(rough, SHORTLIST * wanted, (unit) => allowed?.[unit] !== 0);
  // Tests must not crowd out what they test.
  const chosen = top(
    shortlist.map((unit) => rough[unit] * (1 - CANDIDATES.aside * standingOf(units.file[unit]).aside)),
    wanted,
  ).map((nth) => shortlist[nth]);

  const profiles = yield* mapInSteps(chosen, profilesOf(snapshot));
  const weights = matcher.weights.map((weight) => weight / total);
  const structure = new Structure(snapshot, sought, weights);
  const [general, own] = [generalCosine(snapshot, sought), ownCosine(snapshot, sought)];
  const likeness = query.stopShare === undefined ? wordCosine(snapshot, sought) : () => 0;
  // Comparing each with each is only for the usual number, however many are wanted.
  const feedback = feedbackOf(
    profiles.slice(0, CANDIDATES.count).map(({ tfIdf }) => tfIdf),
    chosen.slice(0, CANDIDATES.count).map((unit) => scores.forms[unit] / total),
  );
  const candidates = yield* mapInSteps(chosen, (unit, nth): Candidate => {
    const signs = {
      forms: scores.forms[unit] / total,
      soft: scores.soft[unit] / total,
      cover: scores.cover[unit] / total,
      passage: passage[unit] / total,
      pairs: structure.pairs(unit),
      relatedName: scores.relatedName[unit] / total,
      nameShare: scores.nameShare[unit],
      sameName: scores.sameName[unit],
      folder: ratio(scores.folder[unit], sought.length),
      ...structure.ofOutline(profiles[nth]),
      general: general(profiles[nth].general),
      title: general(profiles[nth].title),
      own: own(profiles[nth].own),
      ...(feedback[nth] ?? { feedback: 0, neighbours: 0 }),
      mentioned: mentions.get(units.file[unit]) ?? 0,
      length: Math.log((10 + lengthOfUnit(units, unit)) / units.meanLength) / 4,
      relativeForms: 0,
      lead: 0,
    };
    return {
      unit,
      signs,
      definition: definitions.get(unit),
      firstWord: matcher.firstWord?.[unit] ?? 0,
      likeness: likeness(profiles[nth].tfIdf),
      ...standingOf(units.file[unit]),
    };
  });
  compare(candidates.map(({ signs }) => signs));
  return { candidates, weights, structure, passageScore: (nth) => passageScores[nth] / total };
}
