import type { Corpus } from './corpus';
import { eachPassage, postingsOf } from './tokens';

/** The uses of a term that an answer is made from: all of them, or those that have one meaning. */
export interface Sense {
  term: number;
  postings: Int32Array;
  passages: number;
  documents: number;
  /** Of all the term's passages. `postings` may be only a sample of those. */
  share: number;
}

export const wholeTerm = (corpus: Corpus, term: number): Sense => ({
  term,
  postings: postingsOf(corpus, term),
  passages: corpus.passageFrequency[term],
  documents: corpus.documentFrequency[term],
  share: 1,
});

export function senseOf(corpus: Corpus, term: number, postings: Int32Array, share: number): Sense {
  const documents = new Set<number>();
  let passages = 0;
  eachPassage(postings, (passage) => {
    passages++;
    documents.add(corpus.passages.document[passage]);
  });
  return { term, postings, passages, documents: documents.size, share };
}
