import { release } from '../math/arrays';
import type { Steps } from '../math/steps';
import type { Stream } from '../text/stream';
import { termRules, unnumberedCorpus } from './unnumbered';
import type { Occurrences } from './tokens';
import { countForms, type FormCounts } from './form-counts';
import type { Passages } from './segmenter';
import type { Lexicon } from './lexicon';
import { numberTerms } from './numbering';
import { learnPhrases } from './phrases';
import { indexTokens } from './postings';
import { frequenciesOf, type Frequencies } from './frequencies';
import type { TermLists } from '../protocol/term-lists';

/** Everything that depends on the whole workspace, short of the measures. Plain data, and its own saved form. */
export interface Corpus extends Occurrences, Frequencies {
  passages: Passages;
  documentCount: number;
  formCounts: FormCounts;
  normalFormOfTerm: Int32Array;
  /** -1 for a normal form that is not in use. Normal forms that the lexicon gained later are past its end. */
  termOfNormalForm: Int32Array;

  /** The user's own spellings of listed terms, by normal form. */
  labels: Map<number, string>;
}

export const termOfNormalForm = (corpus: Pick<Corpus, 'termOfNormalForm'>, normalForm: number): number =>
  normalForm >= 0 && normalForm < corpus.termOfNormalForm.length ? corpus.termOfNormalForm[normalForm] : -1;

/**
 * Derives the corpus from the streams alone. It runs again after every change to the workspace, so an updated index
 * equals a fresh one by construction.
 */
export function* buildCorpus(lexicon: Lexicon, streams: readonly Stream[], lists: TermLists): Steps<Corpus> {
  const formCounts = countForms(lexicon, streams);
  yield;
  const unnumbered = yield* unnumberedCorpus(streams, termRules(lexicon, lists, formCounts.all), learnPhrases);
  const numbering = numberTerms(lexicon, unnumbered);
  const occurrences = yield* indexTokens(unnumbered, numbering);
  release(unnumbered.tokens, ...unnumbered.phrases.flatMap(({ ends, normalForms }) => [ends, normalForms]));
  const { passages, documentCount, labels } = unnumbered;
  const { normalFormOfTerm, termOfNormalForm } = numbering;
  return {
    ...occurrences,
    ...frequenciesOf(occurrences, passages.document),
    passages,
    documentCount,
    formCounts,
    normalFormOfTerm,
    termOfNormalForm,
    labels,
  };
}
