import type { Corpus } from '../corpus/corpus';
import { passageCountOf } from '../corpus/tokens';
import { memo } from '../math/memo';
import { top } from '../math/top';
import { eachShared, esa, type Overlaps } from './esa';
import type { Measure, MeasureDefinition } from './measure';
import { Cosines, type Embedding } from './embedding/embedding';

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
  /** Of the softplus that keeps a pair's score above 0. */
  sharpness: 12,
  list: { testsSignificance: true, wordBesideIdentifier: 0.75, minScore: 0.06, minShare: 0.3 },
} as const;

const KEPT_VECTORS = 5000;

/**
 * `A V S^-0.5` without its first few dimensions, which tell how common a term is and in what register, not what it
 * means.
 */
export function blendVectors(embedding: Embedding): Cosines {
  const values = embedding.singularValues;
  // Where no dimension towers over the rest, the first is a topic like any other.
  const first =
    values.length >= 8 && values[0] > BLEND.leading.ratio * values[1]
      ? Math.ceil(values.length / BLEND.leading.oneIn)
      : 0;
  return new Cosines(embedding, new Float64Array(embedding.projection.columns).fill(1, first));
}

/** The number of passages that two terms would share by chance. */
const byChance = (corpus: Corpus, a: number, b: number): number =>
  (corpus.passageFrequency[a] * corpus.passageFrequency[b]) / (passageCountOf(corpus) + 1);

/** The square root of ESA, less the part of it that chance explains. */
const together = (cosine: number, shared: number, expected: number): number =>
  shared > expected ? Math.sqrt(cosine * (1 - expected / shared)) : 0;

/**
 * A weight for a candidate in so many documents. Terms from one or two would crowd every list. The number wanted grows
 * with the workspace, and is less for a rare term, whose kin are rare too.
 */
function evidenceFor(corpus: Corpus, term: number): (documents: number) => number {
  const own = Math.max(1, corpus.documentFrequency[term]);
  const wanted = Math.min(Math.sqrt(corpus.documentCount) / 3, 3 * own);
  const weight = (documents: number): number =>
    (documents / (documents + wanted)) * Math.min(1, documents / (10 * own)) ** BLEND.rarityPower;
  const few = new Float64Array(128).map((_, documents) => weight(documents));
  return (documents) => (documents < few.length ? few[documents] : weight(documents));
}

/** Turns rough cosines into scores, in place. */
function scoreAll(
  corpus: Corpus,
  term: number,
  { cosines, passages }: Overlaps,
  evidence: (documents: number) => number,
  scores: Float64Array,
): void {
  const { passageFrequency, documentFrequency } = corpus;
  const share = passageFrequency[term] / (passageCountOf(corpus) + 1);
  for (let other = 0; other < scores.length; other++) {
    const sum =
      scores[other] +
      (passages[other] > 0
        ? BLEND.togetherInList * together(cosines[other], passages[other], share * passageFrequency[other])
        : 0);
    scores[other] = sum > 0 ? sum * evidence(documentFrequency[other]) : 0;
  }
}

/** A rare term's own few uses place it roughly. Moving it towards the terms that share its passages smooths it. */
function smoothed(corpus: Corpus, vectors: Cosines, term: number, { passages }: Overlaps): Float64Array {
  const strengths = new Float64Array(corpus.termCount);
  for (let other = 0; other < strengths.length; other++) {
    const shared = passages[other];
    if (shared > 0 && other !== term)
      strengths[other] = Math.log((shared + 1) / (byChance(corpus, term, other) + 1)) * Math.sqrt(Math.sqrt(shared));
  }
  const own = vectors.vector(term);
  const centroid = new Float64Array(own.length);
  for (const other of top(strengths, BLEND.smoothing.size)) vectors.add(centroid, other, strengths[other]);
  const pull =
    (BLEND.smoothing.weight * BLEND.smoothing.passages) /
    (BLEND.smoothing.passages + corpus.passageFrequency[term]) /
    (Math.hypot(...centroid) || 1);
  const moved = own.map((value, k) => value + pull * centroid[k]);
  const length = Math.hypot(...moved) || 1;
  return moved.map((value) => value / length);
}

/**
 * The default measure. Two terms are related when they are used alike (their cosine in the SVD's embedding) and when they
 * are used together. A list also weighs each candidate by its evidence, so its scores are lower than the pairs' own.
 * Until there is an embedding, ESA answers alone.
 */
function blend(corpus: Corpus, embedding: Embedding | undefined): Measure {
  const vectors = embedding && blendVectors(embedding);
  const { overlaps, pair: esaPair } = esa(corpus);
  // A table of pairs names the same terms again and again.
  const smoothedOnce = memo((term: number) => smoothed(corpus, vectors!, term, overlaps(term)), KEPT_VECTORS);
  return {
    list: BLEND.list,
    scores(term) {
      const found = overlaps(term);
      const evidence = evidenceFor(corpus, term);
      const scores = new Float64Array(corpus.termCount);
      const vector = vectors?.vector(term);
      if (vector) vectors!.estimate(vector, scores.subarray(0, BLEND.wellPlaced));
      scoreAll(corpus, term, found, evidence, scores);
      const shortlist = top(scores, BLEND.shortlist);
      const cosine = vector ? vectors!.with(vector) : () => 0;
      scores.fill(0);
      for (const other of shortlist) {
        const sum =
          cosine(other) +
          BLEND.togetherInList * together(found.cosines[other], found.passages[other], byChance(corpus, term, other));
        // Two terms that only ever come together, in several documents, need no more evidence than that.
        const documents = corpus.documentFrequency[other];
        const inseparable = documents < 3 ? 0 : (found.cosines[other] * documents) / (documents + 1);
        scores[other] = Math.max(0, Math.tanh((sum * Math.max(evidence(documents), inseparable)) / 2));
      }
      return scores;
    },
    pair(a, b) {
      if (a === b) return 1;
      let shared = 0;
      eachShared(corpus, a, b, () => shared++);
      const expected = byChance(corpus, a, b);
      let sum =
        BLEND.togetherInPair * together(esaPair(a, b), shared, expected) +
        BLEND.liftInPair * Math.log((shared + 0.5) / (expected + 0.5));
      if (vectors) {
        const [first, second] = [smoothedOnce(a), smoothedOnce(b)];
        sum += first.reduce((dot, value, k) => dot + value * second[k], 0);
      }
      // Unrelated pairs fall a little below 0. A softplus keeps their order, where cutting them off would not.
      return Math.tanh(Math.log1p(Math.exp(BLEND.sharpness * sum)) / BLEND.sharpness);
    },
  };
}

export const blendDefinition: MeasureDefinition = {
  name: 'blend',
  title: 'Blend',
  finds: 'The best general list: terms used alike and used together',
  embedding: 'helps',
  create: ({ corpus, embedding }) => blend(corpus, embedding),
};
