import type { Index, IndexedFile } from '../../analysis/snapshot';
import { termOfNormalForm } from '../../corpus/corpus';
import { countForms } from '../../corpus/lemmatiser';
import type { Patch } from '../../corpus/patching/patch';
import type { Embedding } from '../../measures/embedding/embedding';
import { foldIn } from '../../measures/embedding/fit';

export const wordsInFiles = (files: Iterable<IndexedFile>): number =>
  [...files].reduce((total, { stream }) => total + stream.words.length, 0);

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
  const words = [...added.map(({ stream }) => stream), ...removed].reduce(
    (total, { words: each }) => total + each.length,
    0,
  );
  return words / Math.max(1, wordsInFiles(files));
}

/** The embedding of one index, fit for a later one with the same lexicon. */
export function embeddingAfter(embedding: Embedding, before: Index, after: Index): Embedding {
  if (before.corpus === after.corpus) return embedding;
  const { lexicon, corpus } = after;
  const { added, removed } = patchBetween(before.files, after.files);
  const [gained, lost] = [added.map(({ stream }) => stream), removed].map(
    (streams) => countForms(lexicon, streams).all,
  );
  const changes = new Int32Array(corpus.normalFormOfTerm.length);
  for (let form = 0; form < gained.length; form++) {
    const term = gained[form] + lost[form] > 0 ? termOfNormalForm(corpus, lexicon.normalForm(form)) : -1;
    if (term >= 0) changes[term] += Math.max(gained[form], lost[form]);
  }
  return foldIn(embedding, before.corpus, corpus, changes);
}
