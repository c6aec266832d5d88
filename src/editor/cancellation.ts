import type { CancellationToken } from 'vscode';

/** For work of which only the newest matters. */
export class Latest {
  private current = new AbortController();

  get signal(): AbortSignal {
    return this.current.signal;
  }

  /** Cancels the work that is under way, and gives the signal for the next. */
  restart(): AbortSignal {
    this.current.abort();
    this.current = new AbortController();
    return this.signal;
  }
}

export const isCancellation = (error: unknown): boolean => (error as Error).name === 'AbortError';

export function signalOf(token: CancellationToken): AbortSignal {
  const cancellation = new AbortController();
  token.onCancellationRequested(() => cancellation.abort());
  return cancellation.signal;
}
