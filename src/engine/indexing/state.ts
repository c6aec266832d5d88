// What the indexer has built, as values that never change, and the steps from one to the next.
import { isDeepStrictEqual } from 'node:util';
import { Snapshot, type Index, type Settings } from '../../analysis/snapshot';
import type { Embedding } from '../../measures/embedding/embedding';
import type { Stream } from '../../text/stream';
import { embeddingAfter, wordCountOf } from './changes';
import type { UpdateParameters } from './parameters';

export interface Fit {
  readonly embedding: Embedding;
  /** The last exact index, whose terms the embedding numbers. */
  readonly base: Index;
  /** What the SVD was fitted to, to tell when enough has changed. Streams that have gone since are left out. */
  readonly streams: ReadonlySet<Stream>;
  readonly words: number;
  readonly lists: Index['lists'];
}

export interface State {
  readonly index: Index;
  /** The corpus only stands in for an exact one. */
  readonly isPatched: boolean;
  readonly fit?: Fit;
}

export function withIndex({ fit }: Partial<State>, index: Index, isPatched: boolean): State {
  if (!fit || isPatched) return { index, isPatched, fit };
  const streams = new Set(index.files.map(({ stream }) => stream).filter((stream) => fit.streams.has(stream)));
  return {
    index,
    isPatched,
    fit: { ...fit, embedding: embeddingAfter(fit.embedding, fit.base, index), base: index, streams },
  };
}

/** `base` is the index that was fitted, which updates may have overtaken. */
export function withFit({ index, isPatched }: State, base: Index, embedding: Embedding): State {
  const streams = new Set(base.files.map(({ stream }) => stream));
  return withIndex(
    { fit: { embedding, base, streams, words: wordCountOf(streams), lists: base.lists } },
    index,
    isPatched,
  );
}

export function needsFit(
  { index: { files, corpus, lists }, fit }: State,
  { refitShare, quickFitTokens }: UpdateParameters,
): boolean {
  if (!fit || !isDeepStrictEqual([lists.stop, lists.groups], [fit.lists.stop, fit.lists.groups])) return true;
  const changed = Math.max(fit.words, wordCountOf(files.map(({ stream }) => stream))) - wordCountOf(fit.streams);
  return changed > 0 && (changed >= refitShare * fit.words || corpus.tokens.length < quickFitTokens);
}

export const snapshotOf = ({ index, fit }: State, settings: Settings): Snapshot =>
  new Snapshot(index, settings, fit && (() => embeddingAfter(fit.embedding, fit.base, index)));
