import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../../math/steps';

/** Long work lets questions through this often. */
const SLICE_MS = 10;

export type Pause = () => Promise<void>;

/** A function for long work to call often. It throws once the work is cancelled. */
export function pacer(signal?: AbortSignal): Pause {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed > SLICE_MS) {
      await setImmediate();
      resumed = performance.now();
    }
    signal?.throwIfAborted();
  };
}

export async function run<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  const pause = pacer(signal);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pause();
  }
}
