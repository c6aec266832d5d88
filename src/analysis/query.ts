import { idf } from '../corpus/frequencies';
import { VOCABULARY } from '../corpus/parameters';
import { countOf, duplicatesOf, passageCountOf } from '../corpus/tokens';
import { findTerms, type Found } from '../corpus/lookup';
import { sum } from '../math/arrays';
import type { Measure } from '../measures/measure';
import type { Snapshot } from './snapshot';

const MAX_PARTS = 5;
const LONGEST_QUERY = 2000;

/** A text as the measures see it: one term, or for an unseen identifier or phrase, its parts. */
export interface Query {
  /** The term that the text is, measured or not, or -1. */
  whole: number;
  /** Empty if nothing in the text can be measured. */
  terms: number[];
  /** Each term's share of the answer. They sum to 1. */
  weights: number[];
  hasContent: boolean;
  /** The words of the passage that the text stands in, which pick between its meanings. */
  context?: Found;
}

/** Repeated lines count here, or the words of a licence header would pass for rare. */
export const idfOf = ({ corpus }: Snapshot, term: number): number =>
  idf(passageCountOf(corpus), corpus.passageFrequency[term] + duplicatesOf(corpus, term).length);

export function parseQuery(snapshot: Snapshot, text: string, passage?: string): Query {
  const context = passage ? findTerms(snapshot.vocabulary, passage.slice(0, LONGEST_QUERY)) : undefined;
  const { corpus, vocabulary } = snapshot;
  const { whole, terms: all, hasContent } = findTerms(vocabulary, text.slice(0, LONGEST_QUERY));
  const isMeasured = (term: number): boolean => term >= 0 && term < corpus.termCount && countOf(corpus, term) > 0;
  // One character of an unknown Chinese word says little about it, where there is text enough to have known the word.
  const isLoneCharacter = (term: number): boolean =>
    corpus.tokens.length > VOCABULARY.enoughText && vocabulary.normalForm(term).length === 1;
  if (isMeasured(whole)) return { whole, terms: [whole], weights: [1], hasContent, context };
  const terms = [...new Set(all)]
    .filter((term) => isMeasured(term) && !isLoneCharacter(term))
    .sort((a, b) => b - a)
    .slice(0, MAX_PARTS);
  const weights = terms.map((term) => idfOf(snapshot, term));
  return { whole, terms, weights: weights.map((weight) => weight / sum(weights)), hasContent, context };
}

/** The score of two texts, or null if either has no measured term. */
export function similarity(snapshot: Snapshot, measure: Measure, a: string, b: string): number | null {
  const [first, second] = [parseQuery(snapshot, a), parseQuery(snapshot, b)];
  if (first.terms.length === 0 || second.terms.length === 0) return null;
  return sum(
    first.terms.flatMap((i, m) =>
      second.terms.map((j, n) => first.weights[m] * second.weights[n] * measure.pair(i, j)),
    ),
  );
}
