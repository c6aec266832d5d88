import { keyOf } from '../text/word';
import type { Model } from './model';
import { isOffered } from './offering';

/** The commonest terms that start with a text. */
export function complete({ vocabulary, corpus, index }: Model, text: string, count: number): number[] {
  const prefix = keyOf(text.trimStart().slice(0, 100));
  const found: number[] = [];
  for (let term = 0; term < corpus.termCount && found.length < count; term++) {
    if (index.lexicon.keys.startsWith(corpus.keyOfTerm[term], prefix) && isOffered(vocabulary, term)) found.push(term);
  }
  // `watchers` is the start of no key, as it folds to `watcher`.
  const exact = vocabulary.termOfKey(prefix);
  return exact >= 0 ? [...new Set([exact, ...found])].slice(0, count) : found;
}
