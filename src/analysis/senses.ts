import { dampened, idf } from '../corpus/frequencies';
import type { Found } from '../corpus/lookup';
import { senseOf, wholeTerm, type Sense } from '../corpus/sense';
import { eachPassage, passageCountOf, passageOf, postingsOf, termOf, tokensOf } from '../corpus/tokens';
import { addTo, range, sampleOf, sum } from '../math/arrays';
import { memo } from '../math/memo';
import { mapInSteps, resumable, type Steps } from '../math/steps';
import { top } from '../math/top';
import { addScaled, dot, lengthOf, normalise, sumOf } from '../math/vectors';
import { blendVectors } from '../measures/blend';
import type { WordFacts } from '../text/word';
import type { Snapshot } from './snapshot';

/** Chosen by `npm run quality -- merged` on `docs-vue-en` and `notes-lex`. */
const SENSES = {
  /** Of a commoner term, so many passages are clustered, and a list is made from those. */
  maxPassages: 200,
  /** A word right beside the term counts this much more than one far off, and less by this factor with each step. */
  near: { weight: 6, decay: 0.7 },
  /** An embedding of fewer dimensions is from too little text to have its full say beside the table. */
  fullRank: 64,
  /** A document seldom uses a word in two meanings, so each passage is moved towards the others there. */
  documentWeight: 0.5,
  /** So few passages of one document have one meaning. */
  notePassages: 5,
  /** A context with no greater cosine with any passage shows no meaning. */
  minNearness: 0.12,
  /** The cluster starts from this share of the passages, the nearest weighing most. */
  seeds: { share: 0.15, most: 6, sharpness: 5 },
  /** The cluster is held to an anchor, which is its seeds and the context. */
  hereWeight: 0.5,
  anchorWeight: 0.5,
  /** A passage's lead is its cosine with the cluster, less this share of its cosine with the rest. */
  restWeight: 0.58,
  /** It joins with this share of the members' mean lead. */
  minLead: 0.25,
  rounds: 3,
  /** A meaning has so many passages, or this share of them. Any odd paragraph is most like itself. */
  smallest: { passages: 3, share: 0.2 },
  /** A cluster with more of the passages than this is the whole term. */
  maxShare: 0.85,
} as const;

const KEPT = 20;

/** How much each word of a text says about what `term` means there. */
function weightsIn({ corpus, vocabulary }: Snapshot, words: ArrayLike<number>, term: number): Map<number, number> {
  const { weight, decay } = SENSES.near;
  const nearness = new Float64Array(words.length);
  for (let at = 0, near = 0; at < words.length; at++) nearness[at] = near = words[at] === term ? weight : near * decay;
  const weights = new Map<number, number>();
  for (let at = words.length - 1, near = 0; at >= 0; at--) {
    near = words[at] === term ? weight : near * decay;
    if (words[at] < corpus.termCount)
      weights.set(words[at], (weights.get(words[at]) ?? 0) + 1 + Math.max(near, nearness[at]));
  }
  for (const own of [term, ...vocabulary.parts(term)]) weights.delete(own);
  return weights;
}

/** Where those words put the text: in the workspace's embedding and in the table, end to end. */
function placeOf(snapshot: Snapshot, words: ArrayLike<number>, term: number, unseen?: WordFacts[]): Float64Array {
  const { corpus, embedding, meanings } = snapshot;
  const weights = weightsIn(snapshot, words, term);
  const factors = [...weights].map(
    ([word, weight]) => dampened(weight) * idf(passageCountOf(corpus), corpus.passageFrequency[word]),
  );
  const own = embedding ? blendVectors(embedding).sum([...weights.keys()], factors) : new Float64Array(0);
  const general = meanings?.subjectOf(weights, unseen) ?? [];
  const place = new Float64Array(own.length + general.length);
  const say = Math.min(1, (embedding?.singularValues.length ?? 0) / SENSES.fullRank);
  place.set(normalise(own).map((value) => say * value));
  place.set(general, own.length);
  return normalise(place);
}

function* placesOf(snapshot: Snapshot, term: number): Steps<{ passages: Int32Array; places: Float64Array[] }> {
  const { corpus } = snapshot;
  const all: number[] = [];
  eachPassage(postingsOf(corpus, term), (passage) => all.push(passage));
  const passages = sampleOf(Int32Array.from(all), SENSES.maxPassages);
  const places = yield* mapInSteps(passages, (passage) =>
    placeOf(snapshot, tokensOf(corpus, passage).map(termOf), term),
  );
  const byDocument = new Map<number, Float64Array[]>();
  passages.forEach((passage, nth) => addTo(byDocument, corpus.passages.document[passage], places[nth]));
  for (const group of byDocument.values()) {
    const mean = normalise(sumOf(group));
    for (const place of group) normalise(addScaled(place, mean, SENSES.documentWeight));
  }
  return { passages, places };
}

const placesIn = memo((snapshot: Snapshot) => memo((term: number) => resumable(placesOf(snapshot, term)), KEPT));

/**
 * Grows a cluster from the places nearest to `here`. A place joins if it is near the cluster, even allowing for its pull
 * to the others. So a word with one meaning ends with nearly all its places, and a rare meaning is not swallowed by a
 * common one, as it is when k-means halves them.
 */
function clusterAround(here: Float64Array, places: Float64Array[]): number[] {
  const { seeds, hereWeight, anchorWeight, restWeight, minLead, rounds } = SENSES;
  const nearness = places.map((place) => dot(place, here));
  const seedCount = Math.min(seeds.most, Math.ceil(seeds.share * places.length));
  let members = top(
    nearness.map((cosine) => 2 + cosine),
    seedCount,
  );
  const anchor = new Float64Array(here.length);
  for (const nth of members) addScaled(anchor, places[nth], Math.exp(seeds.sharpness * nearness[nth]));
  normalise(addScaled(normalise(anchor), here, hereWeight));
  const total = sumOf(places);
  for (let round = 0; round < rounds && members.length < places.length; round++) {
    const [inside, isMember] = [sumOf(members.map((nth) => places[nth])), new Set(members)];
    const rest = addScaled(total.slice(), inside, -1);
    addScaled(inside, anchor, anchorWeight * lengthOf(inside));
    const [insideLength, restLength] = [lengthOf(inside) || 1, lengthOf(rest) || 1];
    const leads = places.map((place, nth) => {
      // A place does not vote for the side that it is on.
      const own = Number(isMember.has(nth));
      return (dot(place, inside) - own) / insideLength - (restWeight * (dot(place, rest) - 1 + own)) / restLength;
    });
    const usual = sum(members.map((nth) => leads[nth])) / members.length;
    const next = range(places.length).filter((nth) => leads[nth] > minLead * Math.max(0, usual));
    if (next.length === 0) break;
    members = next;
  }
  return members;
}

/** The uses of a term that have the meaning which it has among the words of `context`, or all if that shows none. */
export function* senseIn(snapshot: Snapshot, term: number, context?: Found): Steps<Sense> {
  const { corpus } = snapshot;
  const whole = wholeTerm(corpus, term);
  const isInOneNote = whole.documents < 2 && whole.passages <= SENSES.notePassages;
  if (!context || term >= corpus.termCount || isInOneNote) return whole;
  const here = placeOf(snapshot, context.terms, term, context.unseen);
  const { passages, places } = yield* placesIn(snapshot)(term);
  if (places.every((place) => dot(place, here) < SENSES.minNearness)) return whole;
  const chosen = new Set(clusterAround(here, places).map((nth) => passages[nth]));
  const isOutlier = chosen.size < Math.min(SENSES.smallest.passages, SENSES.smallest.share * passages.length);
  if (isOutlier || chosen.size > SENSES.maxShare * passages.length) return whole;
  const postings = whole.postings.filter((posting) => chosen.has(passageOf(posting)));
  return senseOf(corpus, term, postings, chosen.size / passages.length);
}
