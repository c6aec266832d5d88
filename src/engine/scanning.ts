import pLimit from 'p-limit';
import type { FileRef } from '../analysis/answers';
import type { Lexicon } from '../corpus/lexicon';
import { IntList } from '../math/int-list';
import { causeOf } from '../scan/file-system';
import { MOST_WORDS, TooLarge } from '../scan/limits';
import type { Root } from '../scan/roots';
import type { Stream } from '../text/stream';
import { hireCrew, threadCount } from './crew';
import { pacer } from './pacing';
import type { Host } from './protocol';

/** Less than this is read sooner than a thread starts. */
const WORTH_THREADS = 2_000_000;
const BATCH_BYTES = 400_000;
const BATCH_FILES = 100;
/** A builder has its next batch while this thread takes in the last, so it never waits. */
const BATCHES_IN_FLIGHT = 3;

export interface ScanContext {
  roots: Root[];
  lexicon: Lexicon;
  host: Host;
  scripts: string;
  signal: AbortSignal;
  onProgress(share: number): void;
}

type Sized = FileRef & { size: number };

function batchesOf<File extends Sized>(files: File[]): File[][] {
  const batches: File[][] = [];
  let bytes = 0;
  for (const file of files) {
    const last = batches.at(-1);
    if (last?.[0].root === file.root && last.length < BATCH_FILES && (bytes += file.size) <= BATCH_BYTES)
      last.push(file);
    else {
      batches.push([file]);
      bytes = file.size;
    }
  }
  return batches;
}

/** Reads files into streams of the lexicon's words. A file that is skipped gets the reason in place of a stream. */
export async function scanFiles<File extends Sized>(
  files: File[],
  context: ScanContext,
): Promise<Map<File, Stream | string>> {
  const { roots, lexicon, host, signal } = context;
  const results = new Map<File, Stream | string>();
  if (files.length === 0) return results;
  const batches = batchesOf(files);
  const waiting = batches.values();
  const bytes = files.reduce((total, { size }) => total + size, 0);
  const crew = hireCrew(context.scripts, bytes < WORTH_THREADS ? 0 : Math.min(threadCount(), batches.length), signal);
  const pause = pacer(signal);
  const limit = pLimit(32);

  const withBytes = async (file: File): Promise<{ path: string; bytes?: Uint8Array }> => {
    try {
      return { path: file.path, bytes: await limit(() => host.read(roots[file.root].location, file.path)) };
    } catch (error) {
      results.set(file, `could not be read: ${causeOf(error)}`);
      return { path: file.path, bytes: new Uint8Array(0) };
    }
  };

  const work = crew.builders.flatMap((builder) => {
    /** The lexicon's id for each of this builder's words. Its results come in order, so the list has no gaps. */
    const ids = new IntList();
    return Array.from({ length: BATCHES_IN_FLIGHT }, async () => {
      for (const batch of waiting) {
        const root = roots[batch[0].root];
        const job = {
          root,
          files: root.virtual ? await Promise.all(batch.map(withBytes)) : batch.map(({ path }) => ({ path })),
        };
        const { newWords, streams } = await builder.scan(job);
        if (lexicon.words.size + newWords.length / 20 > MOST_WORDS)
          throw new TooLarge('The workspace holds over 4,000,000 different words');
        if (newWords) for (const word of newWords.split('\n')) ids.push(lexicon.intern(word));
        streams.forEach((stream, nth) => {
          if (typeof stream !== 'string') lexicon.adopt(stream, ids.items);
          if (!results.has(batch[nth])) results.set(batch[nth], stream);
        });
        context.onProgress(results.size / files.length);
        await pause();
      }
    });
  });
  try {
    await Promise.all(work);
  } finally {
    crew.end();
  }
  return results;
}
