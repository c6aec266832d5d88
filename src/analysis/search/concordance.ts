import { eachPassage } from '../../corpus/tokens';
import { TF } from '../../corpus/frequencies';
import type { Steps } from '../../math/steps';
import { top } from '../../math/top';
import type { Hit, Hits } from '../excerpts/excerpt';
import { termMatcher } from '../excerpts/matchers';
import type { Snapshot } from '../snapshot';
import { idfOf, parseQuery } from '../query';
import { senseIn } from '../senses';
import { CONCORDANCE } from './parameters';

/**
 * The best passages, with each further one from a document counting for less, so that one long page cannot take them
 * all.
 */
export function bestPassages({ corpus }: Snapshot, scores: Float64Array, count: number): Hit[] {
  const seen = new Map<number, number>();
  const hits = top(scores, 30 * count).map((passage) => {
    const document = corpus.passages.document[passage];
    const earlier = seen.get(document) ?? 0;
    seen.set(document, earlier + 1);
    return { file: corpus.passages.file[passage], passage, score: scores[passage] / (1 + 2 * earlier) };
  });
  return hits.sort((a, b) => b.score - a.score).slice(0, count);
}

/** The passages in which a term weighs most. ESA's weights tie often, so the term's count in the document breaks ties. */
export function* concordance(snapshot: Snapshot, text: string, count: number, context?: string): Steps<Hits> {
  const { corpus } = snapshot;
  const query = parseQuery(snapshot, text, context);
  const terms = query.whole >= 0 ? [query.whole] : query.terms;
  const scores = new Float64Array(corpus.passages.file.length);
  for (const term of terms) {
    const inDocument = new Int32Array(corpus.documentCount);
    const { postings } = yield* senseIn(snapshot, term, query.context);
    eachPassage(postings, (passage, uses) => (inDocument[corpus.passages.document[passage]] += uses));
    const weight = idfOf(snapshot, term);
    eachPassage(postings, (passage, uses) => {
      scores[passage] +=
        weight * (TF[uses] + CONCORDANCE.documentWeight * Math.log(inDocument[corpus.passages.document[passage]]));
    });
  }
  return {
    hits: bestPassages(snapshot, scores, count),
    match: termMatcher(snapshot.vocabulary, new Map(terms.map((term) => [term, 1]))),
  };
}
