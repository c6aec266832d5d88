/**
 * Long work that yields wherever it can be paused. The engine answers questions and checks for cancellation at each
 * yield, so the work itself knows nothing of threads or timers.
 */
export type Steps<Result> = Generator<void, Result, void>;

/** Runs the steps to their end without pausing. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Calls `work` on consecutive slices of 0..length. Hot loops stay in plain functions, which V8 optimises best. */
export function* inSlices(length: number, size: number, work: (from: number, to: number) => void): Steps<void> {
  for (let from = 0; from < length; from += size) {
    work(from, Math.min(length, from + size));
    yield;
  }
}

/** Like `map`, with a pause after each item. */
export function* mapInSteps<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item, nth: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(work(item, results.length));
    yield;
  }
  return results;
}
