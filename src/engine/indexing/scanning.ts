import pLimit from 'p-limit';
import type { FileRef } from '../../protocol/answers';
import type { Lexicon } from '../../corpus/lexicon';
import { IntList } from '../../math/int-list';
import { causeOf } from '../../scan/file-system';
import { megabytes, MAX_FORMS, TooLarge } from '../../scan/limits';
import { isOutOfMemory } from '../../scan/memory';
import type { Root } from '../../protocol/workspace';
import type { Stream } from '../../text/stream';
import { createBuilder } from '../threads/builder';
import { startPool, threadCount, type WorkerPool } from '../threads/worker-pool';
import { Job } from '../threads/cooperative';
import type { Host } from '../../protocol/host';

/** Less than this is read sooner than a thread starts and warms up. */
const WORTH_THREADS = 4_000_000;
const BATCH_BYTES = 400_000;
const BATCH_FILES = 100;
/** A builder has its next batch while this thread takes in the last, so it never waits. */
const BATCHES_IN_FLIGHT = 5;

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
  const batches = batchesOf(
    files.toSorted((a, b) => a.root - b.root || Number(b.size >= WORTH_THREADS) - Number(a.size >= WORTH_THREADS)),
  );

  const bytes = files.reduce((total, { size }) => total + size, 0);
  const pool = bytes >= WORTH_THREADS ? startPool(context.scripts, Math.max(1, threadCount() - 1), signal) : undefined;
  const { pause } = new Job(signal);
  const limit = pLimit(32);

  const withBytes = async (file: File): Promise<{ path: string; bytes?: Uint8Array }> => {
    try {
      return { path: file.path, bytes: await limit(() => host.read(roots[file.root].location, file.path)) };
    } catch (error) {
      results.set(file, `could not be read: ${causeOf(error)}`);
      return { path: file.path, bytes: new Uint8Array(0) };
    }
  };

  async function feed(
    builder: WorkerPool['builders'][number],
    inFlight: number,
    next: () => File[] | undefined,
  ): Promise<void> {
    /** The lexicon's id for each of this builder's words. Its results come in order, so the list has no gaps. */
    const ids = new IntList();
    const lane = async (): Promise<void> => {
      for (let batch; (batch = next()); await pause()) {
        const root = roots[batch[0].root];
        const job = {
          root,
          files: root.virtual ? await Promise.all(batch.map(withBytes)) : batch.map(({ path }) => ({ path })),
        };
        const { newForms, streams } = await builder.scan(job);
        signal.throwIfAborted();
        if (lexicon.forms.size + newForms.length > MAX_FORMS)
          throw new TooLarge('The workspace holds over 4,000,000 different words');
        for (const word of newForms) ids.push(lexicon.intern(word));
        for (const [nth, stream] of streams.entries()) {
          if (typeof stream !== 'string') lexicon.adopt(stream, ids.items);
          if (!results.has(batch[nth])) results.set(batch[nth], stream);
        }
        context.onProgress(results.size / files.length);
      }
    };
    await Promise.all(Array.from({ length: inFlight }, lane));
  }

  try {
    // This thread reads too, from the small end, and leaves any file that would keep it from answering for long.
    const nextSmall = (): File[] | undefined =>
      (batches.at(-1)?.[0].size ?? Infinity) < WORTH_THREADS ? batches.pop() : undefined;
    const threads = (pool?.builders ?? []).map((builder) => feed(builder, BATCHES_IN_FLIGHT, () => batches.shift()));
    await Promise.all([...threads, feed(createBuilder(), 1, nextSmall)]);
  } catch (error) {
    const { path, size } = files.filter((file) => !results.has(file)).sort((a, b) => b.size - a.size)[0] ?? files[0];
    throw isOutOfMemory(error)
      ? new TooLarge(`Memory ran out with “${path}” (${megabytes(size)}) still to be read`)
      : error;
  } finally {
    batches.length = 0;
    pool?.end();
  }
  return results;
}
