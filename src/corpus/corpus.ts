import { release } from '../math/arrays';
import type { Steps } from '../math/steps';
import type { Stream } from '../text/stream';
import { draftCorpus } from './draft';
import type { Occurrences } from './entries';
import { countWords, type WordCounts } from './folding';
import type { Articles } from './layout';
import type { Lexicon } from './lexicon';
import { numberTerms } from './numbering';
import { indexEntries } from './postings';
import { spreadOf, type Spread } from './spread';
import type { TermLists } from './term-lists';

/** Everything that depends on the whole workspace, short of the measures. Plain data, and its own saved form. */
export interface Corpus extends Occurrences, Spread {
  articles: Articles;
  documentCount: number;
  wordCounts: WordCounts;
  keyOfTerm: Int32Array;
  /** -1 for a key that is not in use. Keys that the lexicon gained later are past its end. */
  termOfKey: Int32Array;

  /** The user's own spellings of listed terms, by key. */
  labels: Map<number, string>;
}

export const termOfKey = (corpus: Pick<Corpus, 'termOfKey'>, key: number): number =>
  key >= 0 && key < corpus.termOfKey.length ? corpus.termOfKey[key] : -1;

/**
 * Derives the corpus from the streams alone. It runs again after every change to the workspace, so an updated index
 * equals a fresh one by construction.
 */
export function* buildCorpus(lexicon: Lexicon, streams: readonly Stream[], lists: TermLists): Steps<Corpus> {
  const wordCounts = countWords(lexicon, streams);
  yield;
  const draft = yield* draftCorpus({ lexicon, lists, streams, wordCounts: wordCounts.all });
  const numbering = numberTerms(lexicon, draft);
  const occurrences = yield* indexEntries(draft, numbering);
  release(draft.entries, ...draft.phrases.flatMap(({ ends, keys }) => [ends, keys]));
  const { articles, documentCount, labels } = draft;
  const { keyOfTerm, termOfKey } = numbering;
  return {
    ...occurrences,
    ...spreadOf(occurrences, articles.document),
    articles,
    documentCount,
    wordCounts,
    keyOfTerm,
    termOfKey,
    labels,
  };
}
