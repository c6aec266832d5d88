import { commands, EventEmitter, window, type Disposable, type ExtensionContext } from 'vscode';
import { Engine } from '../engine/threads/client';
import { STARTING, type Status } from '../protocol/host';
import type { Questions, Remote } from '../protocol/requests';
import { Documents } from './documents';
import { inMessage } from './escaping';
import { isCancellation } from './cancellation';
import { virtualFiles } from './roots';

/** What every feature shares: the engine, its status, and the extension's lifetime. */
export class Kindred {
  readonly log = window.createOutputChannel('Kindred', { log: true });
  readonly engine: Engine;
  readonly documents: Documents;
  status = STARTING;
  private readonly statusChanged = new EventEmitter<Status>();
  private readonly answersChanged = new EventEmitter<void>();
  readonly onStatus = this.statusChanged.event;
  /** Fires when a question asked again might get another answer. */
  readonly onNewAnswers = this.answersChanged.event;

  constructor(readonly context: ExtensionContext) {
    const host = {
      ...virtualFiles,
      log: (message: string) => this.log.info(message),
      onStatus: (status: Status) => this.setStatus(status),
    };
    this.engine = new Engine(host, context.asAbsolutePath('dist'), () => this.documents.startOver());
    this.documents = new Documents(this.engine, (command) => void this.quietly(command));
    this.own(this.documents, this.engine, this.log, this.statusChanged, this.answersChanged);
  }

  ask(signal?: AbortSignal): Remote<Questions> {
    return this.engine.ask(signal);
  }

  own(...disposables: Disposable[]): void {
    this.context.subscriptions.push(...disposables);
  }

  /** Registers `kindred.NAME`. A failure is shown to the user, whose action it was. */
  command<Given extends unknown[]>(name: string, run: (...given: Given) => unknown): void {
    const guarded = async (...given: Given): Promise<unknown> => {
      try {
        return await run(...given);
      } catch (error) {
        if (isCancellation(error)) return undefined;
        this.log.error(error as Error);
        void window.showErrorMessage(inMessage(`Kindred: ${(error as Error).message}`));
        return undefined;
      }
    };
    this.own(commands.registerCommand(`kindred.${name}`, guarded));
  }

  /** For work that nobody asked for, whose failure belongs in the log. */
  async quietly<Result>(work: PromiseLike<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      if (!isCancellation(error)) this.log.warn((error as Error).message);
      return undefined;
    }
  }

  private setStatus(status: Status): void {
    const before = this.status;
    this.status = status;
    this.statusChanged.fire(status);
    if (status.version !== before.version || status.message !== before.message) this.answersChanged.fire();
  }
}
