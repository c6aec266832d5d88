import type { Corpus } from '../corpus/corpus';
import { wholeTerm, type Sense } from '../corpus/sense';
import { countOf, passageCountOf } from '../corpus/tokens';
import { memo } from '../math/memo';
import { top } from '../math/top';
import { addScaled, dot, lengthOf, normalise } from '../math/vectors';
import type { Meaning, Meanings } from './background/meanings';
import { eachShared, esa, overlapsIn, type Overlaps } from './esa';
import type { Measure, MeasureDefinition, MeasureInput, PairParts } from './measure';
import { Cosines } from '../math/cosines';
import type { Embedding } from './embedding/embedding';

/** The weights were chosen on WordSim-353 over Wikipedia text. The list's policy was set by reading lists. */
const BLEND = {
  /** Weights beside the cosine's 1. A list leans on shared passages, which single out the best few among many alike. */
  togetherInList: 2,
  togetherInPair: 0.6,
  liftInPair: 0.05,
  /** A vector is smoothed with so many terms, at a weight that has halved for a term in so many passages. */
  smoothing: { size: 60, weight: 0.7, passages: 200 },
  /** Only the terms with the best rough scores get exact ones. */
  shortlist: 500,
  /** A rarer term has too few uses to make the shortlist on its vector alone, and must share a passage. */
  wellPlaced: 35_000,
  /** The first dimensions are dropped, one in so many, if the very first stands out by this ratio. */
  leading: { oneIn: 64, ratio: 1.3 },
  /** How slowly a candidate loses weight for having under ten times the query's documents. */
  rarityPower: 0.05,
  /**
   * In a pair's score, the table's cosine is scaled so, and counts for half as much between phrases or identifiers. The
   * workspace has up to this share beside it, or that between two terms of the trade, and half as much for terms in so
   * many passages. Chosen on MTurk-287 and WordSim-353.
   */
  general: { scale: 1.2, composed: 0.5, ownShare: 0.3, jargonShare: 0.9, ownPassages: 35 },
  /** Terms that are hardly ever apart: the uses that each needs, the share of them, and what they then score at best. */
  inseparable: { minUses: 3, minShare: 0.5, score: 0.9 },
  /** Of the softplus that keeps a pair's score above 0. */
  sharpness: 12,
  list: { testsSignificance: true, wordBesideIdentifier: 0.75, minScore: 0.06, minShare: 0.3 },
} as const;

const KEPT_VECTORS = 5000;

/**
 * `A V S^-0.5` without its first few dimensions, which tell how common a term is and in what register, not what it
 * means.
 */
export const blendVectors = memo((embedding: Embedding): Cosines => {
  const values = embedding.singularValues;
  // Where no dimension towers over the rest, the first is a topic like any other.
  const first =
    values.length >= 8 && values[0] > BLEND.leading.ratio * values[1]
      ? Math.ceil(values.length / BLEND.leading.oneIn)
      : 0;
  return new Cosines(embedding, new Float64Array(embedding.projection.columns).fill(1, first), values.length);
});

/** The number of passages that two terms would share by chance. */
const byChance = (corpus: Corpus, { passages }: Sense, other: number): number =>
  (passages * corpus.passageFrequency[other]) / (passageCountOf(corpus) + 1);

/** The square root of ESA, less the part of it that chance explains. */
const together = (cosine: number, shared: number, expected: number): number =>
  shared > expected ? Math.sqrt(cosine * (1 - expected / shared)) : 0;

/**
 * A weight for a candidate in so many documents. Terms from one or two would crowd every list. The number wanted grows
 * with the workspace, and is less for a rare term, whose kin are rare too.
 */
function evidenceFor(corpus: Corpus, sense: Sense): (documents: number) => number {
  const own = Math.max(1, sense.documents);
  const wanted = Math.min(Math.sqrt(corpus.documentCount) / 3, 3 * own);
  const weight = (documents: number): number =>
    (documents / (documents + wanted)) * Math.min(1, documents / (10 * own)) ** BLEND.rarityPower;
  const few = new Float64Array(128).map((_, documents) => weight(documents));
  return (documents) => (documents < few.length ? few[documents] : weight(documents));
}

/**
 * The least that a term scores if it and the sense are each used a few times, and hardly ever apart. One note can show
 * that much of two new words, long before they have vectors or documents to speak for them.
 */
export function inseparability(corpus: Corpus, sense: Sense, other: number): number {
  const { minUses, minShare, score } = BLEND.inseparable;
  const [own, theirs] = [sense.postings.length, countOf(corpus, other)];
  const { uses, passages } = overlapsIn(corpus)(sense);
  const share = Math.min(uses[other] / theirs, passages[other] / sense.passages);
  const balance = Math.min(own, theirs) / Math.max(own, theirs);
  return Math.min(own, uses[other]) >= minUses && share >= minShare ? score * (share * balance) ** 0.2 : 0;
}

/** Turns rough cosines into scores, in place. */
function scoreAll(
  corpus: Corpus,
  sense: Sense,
  { cosines, passages }: Overlaps,
  evidence: (documents: number) => number,
  scores: Float64Array,
): void {
  const { passageFrequency, documentFrequency } = corpus;
  const share = sense.passages / (passageCountOf(corpus) + 1);
  for (let other = 0; other < scores.length; other++) {
    const sum =
      scores[other] +
      (passages[other] > 0
        ? BLEND.togetherInList * together(cosines[other], passages[other], share * passageFrequency[other])
        : 0);
    scores[other] = sum > 0 ? sum * evidence(documentFrequency[other]) : 0;
  }
}

/** The direction of the terms that share a sense's passages. */
function companyOf(corpus: Corpus, vectors: Cosines, sense: Sense): Float64Array {
  const { passages } = overlapsIn(corpus)(sense);
  const strengths = new Float64Array(corpus.termCount);
  for (let other = 0; other < strengths.length; other++) {
    const shared = passages[other];
    if (shared > 0 && other !== sense.term)
      strengths[other] = Math.log((shared + 1) / (byChance(corpus, sense, other) + 1)) * Math.sqrt(Math.sqrt(shared));
  }
  const company = top(strengths, BLEND.smoothing.size);
  return normalise(
    vectors.sum(
      company,
      company.map((other) => strengths[other]),
    ),
  );
}

/** A rare term's own few uses place it roughly. Moving it towards its company smooths it. */
function smoothed(corpus: Corpus, vectors: Cosines, term: number): Float64Array {
  const { weight, passages } = BLEND.smoothing;
  const pull = (weight * passages) / (passages + corpus.passageFrequency[term]);
  return normalise(addScaled(vectors.vector(term), companyOf(corpus, vectors, wholeTerm(corpus, term)), pull));
}

/** A term's vector mixes its meanings, so for one of them its company takes the others' share. */
export function vectorOf(corpus: Corpus, vectors: Cosines, sense: Sense): Float64Array {
  const own = vectors.vector(sense.term);
  if (sense.share === 1) return own;
  return normalise(addScaled(companyOf(corpus, vectors, sense), own, sense.share / (1 - sense.share)));
}

/** The table's cosine of two terms, and its share in their score. */
function generalTie(corpus: Corpus, meanings: Meanings | undefined, a: number, b: number) {
  if (!meanings) return { cosine: 0, share: 0 };
  const { composed, ownShare, jargonShare, ownPassages } = BLEND.general;
  const [first, second] = [meanings.ofTerm(a), meanings.ofTerm(b)];
  const belief = (meaning: Meaning): number =>
    meanings.knowsLanguage(meaning)
      ? meaning.trust * (meaning.isInTable ? 1 : composed * lengthOf(meaning.general))
      : 0;
  const passages = Math.min(corpus.passageFrequency[a], corpus.passageFrequency[b]);
  const taught = passages / (passages + ownPassages);
  const jargon = 1 - Math.max(first.reliance, second.reliance);
  return {
    cosine: meanings.cosine(first.general, second.general),
    share: belief(first) * belief(second) * (1 - taught * (ownShare + (jargonShare - ownShare) * jargon)),
  };
}

/**
 * The default measure. Two terms are related when they are used alike (their cosine in the SVD's embedding) and when they
 * are used together. A pair's score mixes that with the background table's cosine. A list weighs each candidate by its
 * evidence, and is then reranked with the table. Until there is an embedding, ESA answers alone.
 */
function blend({ corpus, embedding, meanings }: MeasureInput): Measure {
  const vectors = embedding && blendVectors(embedding);
  const { pair: esaPair } = esa(corpus);
  // A table of pairs names the same terms again and again.
  const smoothedOnce = memo((term: number) => smoothed(corpus, vectors!, term), KEPT_VECTORS);
  function scoresOf(sense: Sense): Float64Array {
    const found = overlapsIn(corpus)(sense);
    const evidence = evidenceFor(corpus, sense);
    const scores = new Float64Array(corpus.termCount);
    const vector = vectors && vectorOf(corpus, vectors, sense);
    if (vector) vectors.estimate(vector, scores.subarray(0, BLEND.wellPlaced));
    scoreAll(corpus, sense, found, evidence, scores);
    const shortlist = top(scores, BLEND.shortlist);
    const cosine = vector ? vectors.with(vector) : () => 0;
    scores.fill(0);
    for (const other of shortlist) {
      const sum =
        cosine(other) +
        BLEND.togetherInList * together(found.cosines[other], found.passages[other], byChance(corpus, sense, other));
      const documents = corpus.documentFrequency[other];
      // Two terms that only ever come together, in several documents, need no more evidence than that.
      const inseparable = documents < 3 ? 0 : (found.cosines[other] * documents) / (documents + 1);
      scores[other] = Math.max(
        inseparability(corpus, sense, other),
        Math.tanh((sum * Math.max(evidence(documents), inseparable)) / 2),
      );
    }
    return scores;
  }
  function partsOf(a: number, b: number): PairParts {
    let shared = 0;
    eachShared(corpus, a, b, () => shared++);
    const expected = byChance(corpus, wholeTerm(corpus, a), b);
    const own =
      BLEND.togetherInPair * together(esaPair(a, b), shared, expected) +
      BLEND.liftInPair * Math.log((shared + 0.5) / (expected + 0.5)) +
      (vectors ? dot(smoothedOnce(a), smoothedOnce(b)) : 0);
    const { cosine, share } = generalTie(corpus, meanings(), a, b);
    return { workspace: (1 - share) * own, general: share * BLEND.general.scale * cosine };
  }
  return {
    list: { ...BLEND.list, scoresOf },
    scores: (term) => scoresOf(wholeTerm(corpus, term)),
    partsOf,
    pair(a, b) {
      if (a === b) return 1;
      const { workspace, general } = partsOf(a, b);
      // Unrelated pairs fall a little below 0. A softplus keeps their order, where cutting them off would not.
      return Math.tanh(Math.log1p(Math.exp(BLEND.sharpness * (workspace + general))) / BLEND.sharpness);
    },
  };
}

export const blendDefinition: MeasureDefinition = {
  name: 'blend',
  title: 'Blend',
  finds: 'The best general list: terms used alike and used together',
  embedding: 'helps',
  create: blend,
};
