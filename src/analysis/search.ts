import type { Corpus } from '../corpus/corpus';
import { articleOf, IN_HEADING, OFFSET_MASK } from '../corpus/entries';
import { findTerms } from '../corpus/lookup';
import { sum } from '../math/arrays';
import { Tally } from '../math/tally';
import type { Measure } from '../measures/measure';
import { complete } from './completion';
import type { Model } from './model';
import { neighboursOf } from './neighbours';
import { bestArticles, type Hits } from './places';
import { idf } from './query';

const MOST_TERMS = 40;
/** The rarest few of a text's terms bring their neighbours along. */
const WIDENED_TERMS = 2;
const NEIGHBOURS = 6;
const NEIGHBOUR_WEIGHT = 0.15;
const PART_WEIGHT = 0.4;
const PHRASE_WEIGHT = 0.5;
/** A use in a heading counts as this many. */
const HEADING_USES = 2;
/** BM25's k1 and b. */
const SATURATION = 1.6;
const LENGTH_EFFECT = 0.7;
const ARTICLE_SHARE = 0.25;

/** Adds the neighbours of the rarest terms, at a fraction of their weight. */
export function widen(model: Model, blend: Measure, weights: Map<number, number>): Map<number, number> {
  const widened = new Map(weights);
  const worth = (term: number): number => weights.get(term)! * idf(model, term);
  const measured = [...weights.keys()]
    .filter((term) => term < model.corpus.termCount)
    .sort((a, b) => worth(b) - worth(a));
  for (const term of measured.slice(0, WIDENED_TERMS)) {
    const query = { whole: term, terms: [term], weights: [1], hasContent: true };
    const { terms, scores } = neighboursOf(model, query, { name: 'blend', measure: blend }, NEIGHBOURS);
    for (const other of terms) {
      // A rare neighbour must not outweigh the term that it stands in for.
      const weight =
        NEIGHBOUR_WEIGHT * weights.get(term)! * scores[other] * Math.min(1, idf(model, term) / idf(model, other));
      if (!weights.has(other)) widened.set(other, (widened.get(other) ?? 0) + weight);
    }
  }
  return widened;
}

function documentLengths({ corpus }: Model): Float64Array {
  const lengths = new Float64Array(corpus.documentCount);
  corpus.articles.document.forEach(
    (document, article) => (lengths[document] += corpus.articleStarts[article + 1] - corpus.articleStarts[article]),
  );
  const mean = sum(lengths) / lengths.length;
  return lengths.map((length) => length / mean);
}

/** Counts a term's uses, repeated lines included, by article and by document. */
function countUses(corpus: Corpus, term: number, inArticles: Tally, inDocuments: Tally): void {
  const { postings, slotStarts, entries, articleStarts, articles } = corpus;
  for (let at = slotStarts[2 * term]; at < slotStarts[2 * term + 2]; at++) {
    const article = articleOf(postings[at]);
    const uses = entries[articleStarts[article] + (postings[at] & OFFSET_MASK)] & IN_HEADING ? HEADING_USES : 1;
    inArticles.add(article, uses);
    inDocuments.add(articles.document[article], uses);
  }
}

/** Adds one term's BM25 score to each unit that holds it, and empties the tally. */
function addScores(tally: Tally, weight: number, lengthOf: (unit: number) => number, scores: Float64Array): void {
  const rarity = weight * Math.log(1 + (scores.length - tally.size + 0.5) / (tally.size + 0.5));
  for (let nth = 0; nth < tally.size; nth++) {
    const unit = tally.keys[nth];
    const uses = tally.counts[unit];
    scores[unit] += (rarity * uses) / (uses + SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * lengthOf(unit)));
  }
  tally.clear();
}

function weightsOf(model: Model, text: string): Map<number, number> {
  const { vocabulary } = model;
  const terms = findTerms(vocabulary, text.slice(0, 1000)).terms.slice(0, MOST_TERMS);
  const parts = new Set(terms.filter((term) => !vocabulary.isPhrase(term)).flatMap((term) => vocabulary.parts(term)));
  const weights = new Map(
    terms.map((term) => [term, vocabulary.isPhrase(term) ? PHRASE_WEIGHT : parts.has(term) ? PART_WEIGHT : 1]),
  );
  // The last word may still be being typed.
  const last = /[\p{L}\d_]{3,}$/u.exec(text.slice(-80))?.[0];
  const typed = last && findTerms(vocabulary, last);
  if (typed && typed.hasContent && typed.whole < 0) for (const term of complete(model, last, 3)) weights.set(term, 0.6);
  return weights;
}

/** Ranks passages by BM25 over the text's terms and their neighbours. A passage counts with the document around it. */
export function search(model: Model, blend: Measure, text: string, count: number): Hits {
  const { corpus } = model;
  const { articleStarts, articles } = corpus;
  const terms = widen(model, blend, weightsOf(model, text));
  const scores = new Float64Array(articles.file.length);
  const documentScores = new Float64Array(corpus.documentCount);
  const [inArticles, inDocuments] = [new Tally(scores.length), new Tally(documentScores.length)];
  const lengths = model.once(documentLengths);
  const meanLength = corpus.entries.length / scores.length;
  for (const [term, weight] of terms) {
    countUses(corpus, term, inArticles, inDocuments);
    addScores(
      inArticles,
      weight,
      (article) => (articleStarts[article + 1] - articleStarts[article]) / meanLength,
      scores,
    );
    addScores(inDocuments, weight, (document) => lengths[document], documentScores);
  }
  for (let article = 0; article < scores.length; article++) {
    if (scores[article] > 0)
      scores[article] = ARTICLE_SHARE * scores[article] + documentScores[articles.document[article]];
  }
  return { hits: bestArticles(model, scores, count), terms };
}
