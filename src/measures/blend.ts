import type { Corpus } from '../corpus/corpus';
import { passageCountOf } from '../corpus/tokens';
import { top } from '../math/top';
import { eachShared, esa, type Overlaps } from './esa';
import type { Measure } from './measure';
import { Cosines, type Embedding } from './embedding/embedding';

/** Weights beside the cosine's 1. A list leans on shared passages, which single out the best few among many alike. */
const TOGETHER_IN_LIST = 2;
const TOGETHER_IN_PAIR = 0.6;
const LIFT_IN_PAIR = 0.05;
const COMPANY = { size: 60, weight: 0.7, passages: 200 };
/** Only the terms with the best rough scores get exact ones. */
const SHORTLIST = 500;
/** A rarer term has too few uses to make the shortlist on its vector alone, and must share a passage. */
const WELL_PLACED = 35_000;
const KEPT_VECTORS = 5000;

/** `A V S^-0.5` without its first few dimensions, which tell how common a term is and in what register, not what it means. */
export function blendVectors(embedding: Embedding): Cosines {
  const values = embedding.singularValues;
  // Where no dimension towers over the rest, the first is a topic like any other.
  const first = values.length >= 8 && values[0] > 1.3 * values[1] ? Math.ceil(values.length / 64) : 0;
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
    (documents / (documents + wanted)) * Math.min(1, documents / (10 * own)) ** 0.05;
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
        ? TOGETHER_IN_LIST * together(cosines[other], passages[other], share * passageFrequency[other])
        : 0);
    scores[other] = sum > 0 ? sum * evidence(documentFrequency[other]) : 0;
  }
}

/** A rare term's own few uses place it roughly. Moving it towards the terms that share its passages steadies it. */
function smoothed(corpus: Corpus, vectors: Cosines, term: number, { passages }: Overlaps): Float64Array {
  const strengths = new Float64Array(corpus.termCount);
  for (let other = 0; other < strengths.length; other++) {
    const shared = passages[other];
    if (shared > 0 && other !== term)
      strengths[other] = Math.log((shared + 1) / (byChance(corpus, term, other) + 1)) * Math.sqrt(Math.sqrt(shared));
  }
  const own = vectors.vector(term);
  const company = new Float64Array(own.length);
  for (const other of top(strengths, COMPANY.size)) vectors.add(company, other, strengths[other]);
  const pull =
    (COMPANY.weight * COMPANY.passages) /
    (COMPANY.passages + corpus.passageFrequency[term]) /
    (Math.hypot(...company) || 1);
  const moved = own.map((value, k) => value + pull * company[k]);
  const length = Math.hypot(...moved) || 1;
  return moved.map((value) => value / length);
}

/**
 * The default measure. Two terms are related when they are used alike (their cosine in the SVD's embedding) and when they
 * are used together. A list also weighs each candidate by its evidence, so its scores are lower than the pairs' own.
 * Until there is an embedding, ESA answers alone.
 */
export function blend(corpus: Corpus, embedding: Embedding | undefined): Measure {
  const vectors = embedding && blendVectors(embedding);
  const { overlaps, pair: esaPair } = esa(corpus);
  // A table of pairs names the same terms again and again.
  const known = new Map<number, Float64Array>();
  const smoothedOnce = (term: number): Float64Array => {
    if (known.size > KEPT_VECTORS) known.clear();
    if (!known.has(term)) known.set(term, smoothed(corpus, vectors!, term, overlaps(term)));
    return known.get(term)!;
  };
  return {
    scores(term) {
      const found = overlaps(term);
      const evidence = evidenceFor(corpus, term);
      const scores = new Float64Array(corpus.termCount);
      const vector = vectors?.vector(term);
      if (vector) vectors!.estimate(vector, scores.subarray(0, WELL_PLACED));
      scoreAll(corpus, term, found, evidence, scores);
      const shortlist = top(scores, SHORTLIST);
      const cosine = vector ? vectors!.with(vector) : () => 0;
      scores.fill(0);
      for (const other of shortlist) {
        const sum =
          cosine(other) +
          TOGETHER_IN_LIST * together(found.cosines[other], found.passages[other], byChance(corpus, term, other));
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
        TOGETHER_IN_PAIR * together(esaPair(a, b), shared, expected) +
        LIFT_IN_PAIR * Math.log((shared + 0.5) / (expected + 0.5));
      if (vectors) {
        const [first, second] = [smoothedOnce(a), smoothedOnce(b)];
        sum += first.reduce((dot, value, k) => dot + value * second[k], 0);
      }
      // Unrelated pairs fall a little below 0. Squeezing them into 0..1 keeps their order, where cutting them off would not.
      return Math.tanh(Math.log1p(Math.exp(12 * sum)) / 12);
    },
  };
}
