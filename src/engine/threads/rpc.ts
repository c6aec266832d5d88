import { Worker, type MessagePort } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { Remote } from '../../protocol/requests';

const handedOver = new WeakMap<object, ArrayBuffer[]>();

/** Marks a result whose buffers are to be moved to the caller's thread rather than copied. */
export function handOver<Result extends object>(result: Result, buffers: ArrayBufferLike[]): Result {
  handedOver.set(result, buffers as ArrayBuffer[]);
  return result;
}

export function connect<Theirs extends object, Ours extends object>(
  port: MessagePort | Worker,
  ours: Ours,
): BirpcReturn<Theirs, Ours> {
  return createBirpc<Theirs, Ours>(ours, {
    post: (message: { r?: object }) => port.postMessage(message, handedOver.get(message.r!)),
    on: (listener) => port.on('message', listener),
    // Builds take as long as they take. A thread that ends rejects its calls instead.
    timeout: -1,
  });
}

export interface Thread<Api> {
  api: Remote<Api>;
  /** Resolves with the cause when the thread has ended, for whatever reason. */
  ended: Promise<Error>;
  end(): void;
}

/** By default each thread reserves 512 MB of addresses for compiled code, which kills a process under `ulimit -v`. */
const CODE_RANGE_MB = 64;

/** Starts a worker thread. Every call that is open when it ends is rejected, so none can hang. */
export function startThread<Api extends object>(script: string, ours: object = {}): Thread<Api> {
  // The editor starts its extension host with flags, such as --inspect, that are not for workers.
  const worker = new Worker(script, { execArgv: [], resourceLimits: { codeRangeSizeMb: CODE_RANGE_MB } });
  const api = connect<Api, object>(worker, ours);
  let cause = new Error('A background thread of Kindred stopped.');
  worker.on('error', (error) => (cause = error));
  const ended = new Promise<Error>((resolve) => {
    worker.once('exit', () => {
      api.$close(cause);
      resolve(cause);
    });
  });
  return { api: api as Remote<Api>, ended, end: () => void worker.terminate() };
}
