import type { Index, IndexedFile } from '../../analysis/snapshot';
import { termOfNormalForm } from '../../corpus/corpus';
import { countForms } from '../../corpus/form-counts';
import type { Patch } from '../../corpus/patching/patch';
import type { Embedding } from '../../measures/embedding/embedding';
import { foldIn } from '../../measures/embedding/fit';
import type { Stream } from '../../text/stream';

export const wordCountOf = (streams: Iterable<Stream>): number =>
  [...streams].reduce((total, { words }) => total + words.length, 0);

/** What differs between two lists of files. A file whose words have changed has a new stream. */
export function patchBetween(before: readonly IndexedFile[], after: readonly IndexedFile[]): Patch {
  const numbers = new Map(after.map(({ stream }, nth) => [stream, nth]));
  const known = new Set(before.map(({ stream }) => stream));
  return {
    keptFiles: Int32Array.from(before, ({ stream }) => numbers.get(stream) ?? -1),
    removed: [...known].filter((stream) => !numbers.has(stream)),
    added: after.flatMap(({ stream }, file) => (known.has(stream) ? [] : [{ file, stream }])),
  };
}

/** The share of the text that a patch touches. */
export const shareChanged = ({ added, removed }: Patch, files: readonly IndexedFile[]): number =>
  wordCountOf([...added.map(({ stream }) => stream), ...removed]) /
  Math.max(1, wordCountOf(files.map(({ stream }) => stream)));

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
