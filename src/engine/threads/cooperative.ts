// A cooperative scheduler: long work runs in slices, one slice in each turn of the event loop.
import type { Steps } from '../../math/steps';

const SLICE_MS = 10;

const waiting: (() => void)[] = [];

/** Messages are read between any two slices, however many jobs are waiting. */
function resumeOne(): void {
  waiting.shift()!();
  if (waiting.length > 0) setImmediate(resumeOne);
}

const nextTurn = (isUrgent: boolean): Promise<void> =>
  new Promise((resolve) => {
    if (waiting[isUrgent ? 'unshift' : 'push'](resolve) === 1) setImmediate(resumeOne);
  });

/** One piece of work, which ends at its next pause once its signal is aborted. An urgent one jumps the queue. */
export class Job {
  private resumed = performance.now();

  constructor(
    readonly signal?: AbortSignal,
    private readonly isUrgent = false,
  ) {}

  /** For long work to call often. */
  readonly pause = async (): Promise<void> => {
    if (this.isDue) {
      await nextTurn(this.isUrgent);
      this.resumed = performance.now();
    }
    this.signal?.throwIfAborted();
  };

  async run<Result>(steps: Steps<Result>): Promise<Result> {
    await this.pause();
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (this.isDue) await this.pause();
    }
  }

  private get isDue(): boolean {
    return performance.now() - this.resumed > SLICE_MS;
  }
}
