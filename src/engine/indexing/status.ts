import { EventEmitter, once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { STARTING, type Status } from '../../protocol/host';

/** Tells the host of each change of status, and lets callers wait for one. */
export class StatusBoard {
  current = STARTING;
  private readonly events = new EventEmitter().setMaxListeners(0);

  constructor(private readonly tell: (status: Status) => void) {}

  /** A new phase ends what was said of the last one. */
  report(change: Partial<Status> = {}): void {
    const ended = change.phase && { message: undefined, progress: undefined, isTooLarge: undefined };
    const next = { ...this.current, ...ended, ...change };
    if (!isDeepStrictEqual(next, this.current)) this.tell((this.current = next));
    this.events.emit('change');
  }

  /** `isDone` is asked again after each report. */
  async until(isDone: () => boolean, signal?: AbortSignal): Promise<void> {
    while (!isDone()) await once(this.events, 'change', { signal });
  }
}
