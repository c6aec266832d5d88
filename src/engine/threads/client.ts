import { join } from 'node:path';
import { STARTING, type Host } from '../../protocol/host';
import type { Commands, Questions, Remote, Wire } from '../../protocol/requests';
import type { Workspace } from '../../protocol/workspace';
import { startThread, type Thread } from './rpc';

/** After this many deaths in a row the cause is not going away, and starting again would only spin. */
const MAX_RESTARTS = 3;
const HEALTHY_MS = 60_000;

/** The engine on a thread of its own, which is started again if it dies. Calls that are open then are rejected. */
export class Engine {
  private thread?: Thread<Wire>;
  private workspace?: Workspace;
  private deaths = 0;
  private asked = 0;

  constructor(
    private readonly host: Host,
    private readonly scripts: string,
    /** Called for each new thread, which knows no document yet. */
    private readonly onStart: () => void = () => {},
  ) {}

  get isRunning(): boolean {
    return this.thread !== undefined;
  }

  get commands(): Remote<Omit<Commands, 'open'>> {
    return this.wire;
  }

  /** The questions. Once the signal is aborted, those that are open are rejected and the engine drops them. */
  ask(signal?: AbortSignal): Remote<Questions> {
    return new Proxy({} as Remote<Questions>, {
      get:
        (_, name: keyof Questions) =>
        (...given: unknown[]) =>
          this.send(name, given, signal),
    });
  }

  async open(workspace: Workspace): Promise<void> {
    const { wire } = this;
    this.workspace = workspace;
    await wire.open(workspace);
  }

  /** Ends the thread, as a crash would. */
  async kill(): Promise<void> {
    this.thread?.end();
    await this.thread?.ended;
  }

  dispose(): void {
    this.workspace = undefined;
    this.thread?.end();
  }

  private get wire(): Remote<Wire> {
    return (this.thread ?? this.start()).api;
  }

  private async send(name: keyof Questions, given: unknown[], signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const { wire } = this;
    const id = this.asked++;
    const cancel = (): void => void wire.cancel(id).catch(() => {});
    signal?.addEventListener('abort', cancel);
    try {
      return await wire.ask(id, name, given);
    } finally {
      signal?.removeEventListener('abort', cancel);
      signal?.throwIfAborted();
    }
  }

  private start(): Thread<Wire> {
    const started = performance.now();
    const thread = (this.thread = startThread<Wire>(join(this.scripts, 'query-worker.js'), this.host));
    void thread.ended.then((cause) => {
      this.thread = undefined;
      if (!this.workspace) return;
      this.host.log(`The engine stopped: ${cause.stack}`);
      this.deaths = performance.now() - started > HEALTHY_MS ? 1 : this.deaths + 1;
      if (this.deaths <= MAX_RESTARTS) return void this.open(this.workspace).catch(() => {});
      this.host.onStatus({
        ...STARTING,
        phase: 'stopped',
        message: 'The engine keeps stopping. See the log, then run Rebuild Index.',
      });
    });
    this.onStart();
    return thread;
  }
}
