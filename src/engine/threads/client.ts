import { join } from 'node:path';
import type { Host, Workspace } from '../../protocol/host';
import type { Service } from '../service';
import { startThread, type Remote, type Thread } from './rpc';

/** After this many deaths in a row the cause is not going away, and starting again would only spin. */
const MAX_RESTARTS = 3;
const HEALTHY_MS = 60_000;

/** The service on a thread of its own, which is started again if it dies. */
export class Engine {
  private thread?: Thread<Service>;
  private workspace?: Workspace;
  private deaths = 0;

  constructor(
    private readonly host: Host,
    private readonly scripts: string,
  ) {}

  /** A call that is open when the thread dies is rejected. The next one goes to its successor. */
  get api(): Remote<Service> {
    return (this.thread ?? this.start()).api;
  }

  async open(workspace: Workspace): Promise<void> {
    const { api } = this;
    this.workspace = workspace;
    await api.open(workspace);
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

  private start(): Thread<Service> {
    const started = performance.now();
    const thread = (this.thread = startThread<Service>(join(this.scripts, 'query-worker.js'), this.host));
    void thread.ended.then((cause) => {
      this.thread = undefined;
      if (!this.workspace) return;
      this.host.log(`The engine stopped: ${cause.stack}`);
      this.deaths = performance.now() - started > HEALTHY_MS ? 1 : this.deaths + 1;
      if (this.deaths <= MAX_RESTARTS) return void this.open(this.workspace).catch(() => {});
      const message = 'The engine keeps stopping. See the log, then run Rebuild Index.';
      this.host.onStatus({ phase: 'stopped', message, version: 0, files: 0, terms: 0 });
    });
    return thread;
  }
}
