import { eachArticle, postingsOf } from '../corpus/entries';
import { TF } from '../corpus/spread';
import { top } from '../math/top';
import type { Model } from './model';
import { idf, parseQuery } from './query';

/** An article that answers a question, before its file is read for a title and an excerpt. */
export interface Hit {
  article: number;
  score: number;
  linked?: boolean;
}

export interface Hits {
  hits: Hit[];
  /** The terms to highlight, each with how much it matters. */
  terms: Map<number, number>;
}

/** The best articles, with each further one from a document counting for less, so that one long page cannot take them all. */
export function bestArticles({ corpus }: Model, scores: Float64Array, count: number): Hit[] {
  const seen = new Map<number, number>();
  const hits = top(scores, 30 * count).map((article) => {
    const document = corpus.articles.document[article];
    const earlier = seen.get(document) ?? 0;
    seen.set(document, earlier + 1);
    return { article, score: scores[article] / (1 + 2 * earlier) };
  });
  return hits.sort((a, b) => b.score - a.score).slice(0, count);
}

/** The articles in which a term weighs most. ESA's weights tie often, so the term's count in the document breaks ties. */
export function placesOf(model: Model, text: string, count: number): Hits {
  const { corpus } = model;
  const query = parseQuery(model, text);
  const terms = query.whole >= 0 ? [query.whole] : query.terms;
  const scores = new Float64Array(corpus.articles.file.length);
  for (const term of terms) {
    const inDocument = new Int32Array(corpus.documentCount);
    const postings = postingsOf(corpus, term);
    eachArticle(postings, (article, uses) => (inDocument[corpus.articles.document[article]] += uses));
    const weight = idf(model, term);
    eachArticle(postings, (article, uses) => {
      scores[article] += weight * (TF[uses] + 0.3 * Math.log(inDocument[corpus.articles.document[article]]));
    });
  }
  return { hits: bestArticles(model, scores, count), terms: new Map(terms.map((term) => [term, 1])) };
}
