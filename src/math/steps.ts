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

/** A result that is there at once, or the steps that lead to it. */
export type Eventual<Result extends object> = Result | Steps<Result>;

export function* stepsOf<Result extends object>(result: Eventual<Result>): Steps<Result> {
  return 'next' in result ? yield* result : result;
}

/** Steps that several callers share. Each takes them further, so work that one has given up is not lost to the next. */
export function resumable<Result>(steps: Steps<Result>): Iterable<void, Result, void> {
  let last: IteratorResult<void, Result> | undefined;
  let failure: { error: unknown } | undefined;
  return {
    *[Symbol.iterator]() {
      while (!failure && !last?.done) {
        try {
          last = steps.next();
        } catch (error) {
          failure = { error };
        }
        yield;
      }
      if (failure) throw failure.error;
      return last!.value as Result;
    },
  };
}
