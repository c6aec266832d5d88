import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { createBuilder, type Builder } from './builder';
import type { Remote } from '../../protocol/requests';
import { startThread } from './rpc';

/** More threads would gain little, and each holds its own share of memory. */
const MAX_THREADS = 4;

export const threadCount = (): number => Math.min(MAX_THREADS, availableParallelism());

/** Builders for one job. Ending the pool ends its threads at once, which frees all that they hold. */
export interface WorkerPool {
  builders: (Builder | Remote<Builder>)[];
  end(): void;
}

/** With no threads, the one builder works on this thread. `scripts` is the folder of the built worker scripts. */
export function startPool(scripts: string, threads: number, signal?: AbortSignal): WorkerPool {
  if (threads === 0) return { builders: [createBuilder()], end: () => {} };
  const started = Array.from({ length: threads }, () => startThread<Builder>(join(scripts, 'build-worker.js')));
  const end = (): void => {
    signal?.removeEventListener('abort', end);
    for (const thread of started) thread.end();
  };
  signal?.addEventListener('abort', end);
  return { builders: started.map(({ api }) => api), end };
}
