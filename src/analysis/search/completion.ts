import { normalFormOf } from '../../text/word';
import type { Snapshot } from '../snapshot';
import { isListable } from '../related/filter';

/** The commonest terms that start with a text. */
export function complete({ vocabulary, corpus, index }: Snapshot, text: string, count: number): number[] {
  const prefix = normalFormOf(text.trimStart().slice(0, 100));
  const found: number[] = [];
  for (let term = 0; term < corpus.termCount && found.length < count; term++) {
    if (index.lexicon.normalForms.startsWith(corpus.normalFormOfTerm[term], prefix) && isListable(vocabulary, term))
      found.push(term);
  }
  // `watchers` is the start of no normal form, as it folds to `watcher`.
  const exact = vocabulary.termOfNormalForm(prefix);
  return exact >= 0 ? [...new Set([exact, ...found])].slice(0, count) : found;
}
