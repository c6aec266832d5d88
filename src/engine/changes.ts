import type { Index, IndexedFile } from '../analysis/model';
import { termOfKey } from '../corpus/corpus';
import { countWords } from '../corpus/folding';
import type { Patch } from '../corpus/patch';
import type { Space } from '../measures/space';
import { carrySpace } from '../measures/space-fit';

export const tokensIn = (files: Iterable<IndexedFile>): number =>
  [...files].reduce((total, { stream }) => total + stream.tokens.length, 0);

/** What differs between two lists of files. A file that changed is a new object. */
export function patchBetween(before: IndexedFile[], after: IndexedFile[]): Patch {
  const places = new Map(after.map((file, nth) => [file, nth]));
  const known = new Set(before);
  return {
    keptFiles: Int32Array.from(before, (file) => places.get(file) ?? -1),
    removed: before.filter((file) => !places.has(file)).map(({ stream }) => stream),
    added: after.flatMap((file, nth) => (known.has(file) ? [] : [{ file: nth, stream: file.stream }])),
  };
}

/** The share of the text that a patch touches. */
export function shareChanged({ added, removed }: Patch, files: IndexedFile[]): number {
  const tokens = [...added.map(({ stream }) => stream), ...removed].reduce(
    (total, { tokens: each }) => total + each.length,
    0,
  );
  return tokens / Math.max(1, tokensIn(files));
}

/** The space of one index, fit for a later one with the same lexicon. */
export function spaceAfter(space: Space, before: Index, after: Index): Space {
  if (before.corpus === after.corpus) return space;
  const { lexicon, corpus } = after;
  const { added, removed } = patchBetween(before.files, after.files);
  const [gained, lost] = [added.map(({ stream }) => stream), removed].map(
    (streams) => countWords(lexicon, streams).all,
  );
  const changes = new Int32Array(corpus.keyOfTerm.length);
  for (let word = 0; word < gained.length; word++) {
    const term = gained[word] + lost[word] > 0 ? termOfKey(corpus, lexicon.key(word)) : -1;
    if (term >= 0) changes[term] += Math.max(gained[word], lost[word]);
  }
  return carrySpace(space, before.corpus, corpus, changes);
}
