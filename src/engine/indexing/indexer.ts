import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Index, Snapshot } from '../../analysis/snapshot';
import { buildCorpus, type Corpus } from '../../corpus/corpus';
import { Lexicon } from '../../corpus/lexicon';
import { patchCorpus } from '../../corpus/patching/patch';
import { fitEmbedding } from '../../measures/embedding/fit';
import type { FileRef } from '../../protocol/answers';
import type { Host, Status } from '../../protocol/host';
import type { Stage } from '../../protocol/requests';
import { noTermLists } from '../../protocol/term-lists';
import type { Workspace } from '../../protocol/workspace';
import { megabytes, TooLarge, type Budget } from '../../scan/limits';
import { isOutOfMemory } from '../../scan/memory';
import { untilCancelled } from '../file-systems';
import { Job } from '../threads/cooperative';
import { startPool, threadCount } from '../threads/worker-pool';
import { loadBackground, type Loaded } from './background';
import { patchBetween, shareChanged } from './changes';
import { noFiles, updateFiles, type FileSet } from './file-set';
import type { UpdateParameters } from './parameters';
import { Persistence } from './persistence';
import { changed, finished, IDLE, nextJob, resumed, started, stopped, type JobName } from './schedule';
import { needsFit, snapshotOf, withFit, withIndex, type State } from './state';
import { StatusBoard } from './status';
import { readLists } from './workspace-lists';

class NeedsConsent extends Error {}

const since = (start: number): string => `${Math.round(performance.now() - start)} ms`;

const exactCorpus = ({ lexicon, files, lists }: Omit<Index, 'corpus'>, signal: AbortSignal): Promise<Corpus> => {
  const streams = files.map(({ stream }) => stream);
  return new Job(signal).run(buildCorpus(lexicon, streams, lists));
};

/** Keeps one workspace's snapshot up to date, by running the jobs that the schedule names. */
export class Indexer {
  /** The last finished one. */
  snapshot?: Snapshot;
  files: FileSet = noFiles();
  /** What the next snapshot is made from. A saved state is here, but not yet public, until the files are checked. */
  private state?: State;
  private loaded?: Loaded;
  private schedule = IDLE;
  private cancellation = new AbortController();
  /** Ends the rebuild of a corpus that a later update has replaced. */
  private rebuilding?: AbortController;
  private readonly board: StatusBoard;
  private readonly persistence: Persistence;

  constructor(
    public workspace: Workspace,
    private readonly host: Host,
    private readonly scripts: string,
    private readonly parameters: UpdateParameters,
  ) {
    this.board = new StatusBoard((status) => host.onStatus(status));
    this.persistence = new Persistence(workspace, host.log, () =>
      this.state?.isPatched === false ? { state: this.state, rejected: this.files.rejected } : undefined,
    );
    host.onStatus(this.status);
    const saved = this.persistence.load();
    if (!saved) return;
    this.state = saved.state;
    this.files = { ...noFiles(), files: [...saved.state.index.files], rejected: [...saved.rejected] };
    host.log(`Loaded the saved index of ${this.files.files.length} files.`);
  }

  get status(): Status {
    return this.board.current;
  }

  /** Starts, or goes on after a stop, with these settings. */
  start(workspace = this.workspace): void {
    this.workspace = workspace;
    if (this.schedule.isStopped) this.cancellation = new AbortController();
    if (this.status.message) this.board.report({ phase: 'scanning' });
    this.schedule = resumed(this.schedule);
    this.dispatch();
  }

  refresh(paths?: FileRef[]): void {
    this.schedule = changed(this.schedule, paths);
    this.dispatch();
  }

  async rebuild(): Promise<void> {
    this.close();
    await this.idle();
    [this.files, this.state] = [noFiles(), undefined];
    this.start();
  }

  stop(cause: Error): void {
    this.close();
    const isTooLarge = cause instanceof NeedsConsent || cause instanceof TooLarge;
    this.board.report({
      phase: cause instanceof NeedsConsent ? 'asking' : 'stopped',
      message: cause.message,
      isTooLarge,
    });
  }

  /** Ends all work without a word. */
  close(): void {
    this.schedule = stopped(this.schedule);
    this.cancellation.abort();
  }

  available(stage: Stage, signal?: AbortSignal): Promise<void> {
    const isThere = (): boolean => Boolean(stage === 'embedding' ? this.snapshot?.embed : this.snapshot);
    return this.board.until(() => isThere() || this.schedule.running.length === 0, signal);
  }

  async updated(): Promise<Status> {
    await this.board.until(() => !this.schedule.running.includes('update'));
    return this.status;
  }

  async idle(): Promise<Status> {
    await this.board.until(() => this.schedule.running.length === 0);
    return this.status;
  }

  save(): Promise<void> {
    return this.persistence.save();
  }

  private dispatch(): void {
    const { state, workspace, parameters } = this;
    const job = nextJob(this.schedule, {
      isPatched: state?.isPatched ?? false,
      needsFit: workspace.fit && state !== undefined && needsFit(state, parameters),
    });
    if (job) void this.run(job);
  }

  private async run(job: JobName): Promise<void> {
    const { signal } = this.cancellation;
    const { pending } = this.schedule;
    this.schedule = started(this.schedule, job);
    try {
      if (job === 'update') await this.update(pending === 'everything' ? undefined : pending, signal);
      else await (job === 'rebuild' ? this.rebuildExactly(signal) : this.fit(signal));
    } catch (error) {
      if (!signal.aborted)
        this.stop(isOutOfMemory(error) ? new TooLarge('Memory ran out while indexing') : (error as Error));
    }
    this.schedule = finished(this.schedule, job);
    this.dispatch();
    const { running, isStopped } = this.schedule;
    this.board.report(
      isStopped || running.includes('update') ? {} : { phase: running.includes('fit') ? 'fitting' : 'ready' },
    );
    if (running.length === 0) this.persistence.saveSoon(job === 'fit');
  }

  private async update(paths: readonly FileRef[] | undefined, signal: AbortSignal): Promise<void> {
    const { roots, askIfLarge } = this.workspace;
    const { board, scripts, parameters } = this;
    const lexicon = this.state?.index.lexicon ?? new Lexicon();
    const host = untilCancelled(this.host, signal);
    const start = performance.now();
    const approve = ({ isLarge, bytes, files }: Budget): void => {
      if (askIfLarge && isLarge)
        throw new NeedsConsent(
          `This workspace holds ${megabytes(bytes)} of text in ${files.toLocaleString('en')} files.`,
        );
    };
    const onProgress = (share: number): void => {
      if (share < 1 && !signal.aborted) board.report({ phase: 'scanning', progress: Math.floor(50 * share) / 50 });
    };
    const found = await updateFiles(this.files, {
      roots,
      lexicon,
      host,
      scripts,
      signal,
      changed: paths,
      approve,
      onProgress,
    });
    const { lists = (this.state ?? this.snapshot)?.index.lists ?? noTermLists(), diagnostic } = await readLists(
      roots,
      found,
      host,
    );
    const loaded = await loadBackground(this.workspace, { host, scripts, signal }, this.loaded);
    signal.throwIfAborted();
    this.loaded = loaded;
    board.report({ diagnostic, backgroundError: loaded.error });

    // The rebuild or the fit may have finished while files were read.
    const { state } = this;
    const { files } = found;
    const patch = patchBetween(state?.index.files ?? [], files);
    const base = state && isDeepStrictEqual(lists, state.index.lists) ? state.index : undefined;
    if (base && patch.added.length + patch.removed.length === 0) {
      this.files = found;
      // A file may have changed in nothing but its punctuation, which excerpts show.
      const isSame = files.every((file, nth) => file === base.files[nth]);
      const { cooccurrence, background } = this.snapshot?.settings ?? {};
      if (!isSame || cooccurrence !== this.workspace.cooccurrence || background !== loaded.background)
        this.publish(isSame ? state! : withIndex(state!, { ...base, files }, state!.isPatched));
      return;
    }
    this.rebuilding?.abort();
    const isPatch =
      base !== undefined &&
      this.workspace.patch &&
      base.corpus.tokens.length > parameters.minTokensToPatch &&
      shareChanged(patch, files) < parameters.maxPatchShare;
    if (!isPatch) board.report({ phase: 'counting' });
    const corpus = await (isPatch
      ? new Job(signal).run(patchCorpus(base.corpus, lexicon, lists, patch))
      : exactCorpus({ lexicon, files, lists }, signal));
    this.files = found;
    this.publish(withIndex(this.state ?? {}, { lexicon, files, lists, corpus }, isPatch));
    host.log(
      `${isPatch ? 'Patched' : 'Indexed'} ${files.length} files (${patch.added.length} new or changed) in ${since(start)}.`,
    );
  }

  private async rebuildExactly(cancelled: AbortSignal): Promise<void> {
    const { signal: overtaken } = (this.rebuilding = new AbortController());
    const signal = AbortSignal.any([overtaken, cancelled]);
    try {
      await delay(this.parameters.quietMs, undefined, { signal });
      const corpus = await exactCorpus(this.state!.index, signal);
      signal.throwIfAborted();
      this.publish(withIndex(this.state!, { ...this.state!.index, corpus }, false));
    } catch (error) {
      if (!overtaken.aborted) throw error;
    }
  }

  private async fit(signal: AbortSignal): Promise<void> {
    const { index } = this.state!;
    const start = performance.now();
    const isSmall = index.corpus.tokens.length < this.parameters.minTokensForThreads;
    const pool = startPool(this.scripts, isSmall ? 0 : threadCount(), signal);
    const embedding = await fitEmbedding(index.corpus, pool.builders, { pause: new Job(signal).pause }).finally(
      pool.end,
    );
    signal.throwIfAborted();
    this.publish(withFit(this.state!, index, embedding));
    this.host.log(`Fitted the SVD at rank ${embedding.singularValues.length} in ${since(start)}.`);
  }

  private publish(state: State): void {
    const { files, corpus, lists } = state.index;
    this.state = state;
    this.snapshot = snapshotOf(state, {
      cooccurrence: this.workspace.cooccurrence,
      background: this.loaded?.background,
    });
    this.board.report({
      version: this.status.version + 1,
      files: files.length,
      terms: corpus.termCount,
      hasPreferences: lists.preferred.length > 0,
    });
  }
}
