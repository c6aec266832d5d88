import type { Corpus } from '../corpus/corpus';
import { articleCountOf } from '../corpus/entries';
import { top } from '../math/top';
import { esa, type Overlaps } from './esa';
import type { Measure } from './measure';
import { Cosines, type Space } from './space';

const P = (name: string, value: number): number => Number(process.env[name] ?? value);
const ESA_WEIGHT = P('ESA', 0.4);
const LIFT_WEIGHT = P('LIFT', 0.05);
const LIST_ESA_WEIGHT = P('LESA', 1.2);
/** How far a term's vector moves towards those of its company, at most. */
const COMPANY_WEIGHT = P('COMP', 0.7);
const COMPANY_SIZE = 60;
/** Only the terms with the best rough scores get exact ones. */
const SHORTLIST = 600;

/** Vectors of the blend: `A V S^-0.5` without the first dimension, which only says how common a term is. */
export function blendVectors(space: Space): Cosines {
  return new Cosines(space, new Float64Array(space.projection.columns).map((_, k) => Number(k > 0 || space.singularValues.length < 4)));
}

/**
 * The default measure. Two terms are related when they are used alike (the cosine in the SVD's space) and when they
 * are used together (ESA, less the part that chance explains). A list also weighs each candidate by its evidence.
 * Without a space, which takes longer to fit, ESA answers alone.
 */
export function blend(corpus: Corpus, space: Space | undefined): Measure {
  const { termCount, inArticles, inDocuments } = corpus;
  const cosines = space && blendVectors(space);
  const { overlaps } = esa(corpus);
  const articleCount = articleCountOf(corpus);

  const expected = (a: number, b: number): number => (inArticles[a] * inArticles[b]) / (articleCount + 1);
  const together = (term: number, found: Overlaps, other: number): number =>
    found.articles[other] === 0 ? 0 : Math.sqrt(Math.max(0, found.cosines[other] * (1 - expected(term, other) / found.articles[other])));
  const lift = (term: number, found: Overlaps, other: number, prior: number): number =>
    Math.log((found.articles[other] + prior) / (expected(term, other) + prior));

  /** A term's own few uses place it roughly; the terms that share its articles steady it. */
  const steadied = (vectors: Cosines, term: number, found: Overlaps): Float64Array => {
    const strengths = new Float64Array(termCount);
    for (let other = 0; other < termCount; other++) {
      const shared = found.articles[other];
      if (shared > 0 && other !== term) strengths[other] = lift(term, found, other, 1) * Math.sqrt(Math.sqrt(shared));
    }
    const company = new Float64Array(space!.projection.columns);
    for (const other of top(strengths, COMPANY_SIZE)) vectors.add(company, other, strengths[other]);
    const scale = (COMPANY_WEIGHT * P('CK', 200)) / (P('CK', 200) + inArticles[term]) / (Math.hypot(...company) || 1);
    return vectors.vector(term).map((value, k) => value + scale * company[k]);
  };

  /** Terms from one or two documents would crowd every list. A rare term's own kin are rare too, so it asks for less. */
  const evidenceFor = (term: number): ((other: number) => number) => {
    const wanted = Math.min(Math.sqrt(corpus.documentCount) / P('EK', 5), P('EQ', 1) * inDocuments[term]);
    const weight = (documents: number): number => (documents / (documents + wanted)) * Math.min(1, documents / inDocuments[term]) ** P('EF', 0.05);
    const small = Float64Array.from({ length: 256 }, (_, documents) => weight(documents));
    return (other) => (inDocuments[other] < small.length ? small[inDocuments[other]] : weight(inDocuments[other]));
  };

  return {
    scores(term) {
      const found = overlaps(term);
      const evidence = evidenceFor(term);
      const rough = new Float64Array(termCount);
      const vector = cosines && steadied(cosines, term, found);
      if (vector) cosines.estimate(vector, rough);
      const score = (other: number, alike: number): number =>
        ((alike + LIST_ESA_WEIGHT * together(term, found, other)) * evidence(other)) / (LIST_ESA_WEIGHT + (vector ? 1 : 0));
      for (let other = 0; other < termCount; other++) rough[other] = score(other, rough[other]);
      if (!vector) return rough;
      const cosine = cosines.with(vector);
      const shortlist = top(rough, SHORTLIST);
      rough.fill(0);
      for (const other of shortlist) rough[other] = Math.max(0, score(other, cosine(other)));
      return rough;
    },
    pair(a, b) {
      if (a === b) return 1;
      const found = overlaps(a);
      const [first, second] = cosines ? [steadied(cosines, a, found), steadied(cosines, b, overlaps(b))] : [];
      const alike = first && second ? first.reduce((dot, value, k) => dot + value * second[k], 0) / (Math.hypot(...first) * Math.hypot(...second) || 1) : 0;
      const sum = alike + ESA_WEIGHT * together(a, found, b) + LIFT_WEIGHT * lift(a, found, b, 0.5);
      // Unrelated pairs fall a little below 0. Squeezing them in keeps their order, where cutting them off would not.
      return Math.tanh(Math.log1p(Math.exp(12 * sum)) / 12);
    },
  };
}
