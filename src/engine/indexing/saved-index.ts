import type { Index, IndexedFile } from '../../analysis/snapshot';
import { Lexicon, type SavedLexicon } from '../../corpus/lexicon';
import type { Embedding } from '../../measures/embedding/embedding';
import type { Rejected } from './file-set';

/** What the SVD was fitted to, to tell when enough has changed to fit it again. */
export interface Fitted {
  /** Those of the files that have not changed since. */
  files: Set<IndexedFile>;
  words: number;
  lists: Index['lists'];
}

export interface IndexState {
  index: Index;
  embedding?: Embedding;
  fitted?: Fitted;
  rejected: Rejected[];
}

export type SavedIndex = Omit<IndexState, 'index'> & { index: Omit<Index, 'lexicon'>; lexicon: SavedLexicon };

/** Holds nothing of the files that have left the index. */
export function toSaved({ index: { lexicon, ...index }, fitted, ...rest }: IndexState): SavedIndex {
  const { formCounts, normalFormOfTerm } = index.corpus;
  return {
    ...rest,
    index,
    fitted: fitted && { ...fitted, files: new Set(index.files.filter((file) => fitted.files.has(file))) },
    lexicon: lexicon.save(formCounts.all, normalFormOfTerm),
  };
}

/** A forgotten word's id is never used again, so a lexicon that is mostly such gaps is worth starting afresh. */
export function fromSaved({ index, lexicon, ...rest }: SavedIndex): IndexState | undefined {
  const counts = index.corpus.formCounts.all;
  let unused = 0;
  for (let form = 0; form < counts.length; form++) if (counts[form] === 0) unused++;
  return unused > 50_000 + 0.75 * counts.length
    ? undefined
    : { ...rest, index: { ...index, lexicon: Lexicon.restore(lexicon) } };
}
