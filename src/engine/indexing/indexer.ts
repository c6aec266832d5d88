import { EventEmitter, once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { FileRef } from '../../protocol/answers';
import { Snapshot, type Index } from '../../analysis/snapshot';
import { buildCorpus } from '../../corpus/corpus';
import { Lexicon } from '../../corpus/lexicon';
import { patchCorpus } from '../../corpus/patching/patch';
import { noTermLists } from '../../corpus/term-lists';
import type { Embedding } from '../../measures/embedding/embedding';
import { fitEmbedding } from '../../measures/embedding/fit';
import { megabytes, TooLarge, type Budget } from '../../scan/limits';
import { isOutOfMemory } from '../../scan/memory';
import { Cache } from '../../store/cache';
import { patchBetween, shareChanged, embeddingAfter, wordsInFiles } from './changes';
import { startPool, threadCount } from '../threads/worker-pool';
import { noFiles, updateFiles, type FileSet } from './file-set';
import { untilCancelled } from '../file-systems';
import { run } from '../threads/cooperative';
import type { Host, Status, Workspace } from '../../protocol/host';
import { fromSaved, toSaved, type Fitted, type SavedIndex } from './saved-index';
import { readLists } from './workspace-lists';

/** A corpus with fewer tokens is built again in less time than a save may take to show. */
const WORTH_PATCHING = 700_000;
const LARGEST_PATCH = 0.05;
/** A patched corpus is built again once saves have paused for this long. */
const QUIET_MS = 1500;
/** The SVD is fitted again once this share of the text has changed, or after any change if it takes no time. */
const REFIT_SHARE = 0.1;
const QUICK_FIT = 20_000;
const WORTH_FIT_THREADS = 150_000;

class NeedsConsent extends Error {}

interface Placed {
  embedding: Embedding;
  index: Index;
}

const folded = (from: Placed, index: Index) => (): Embedding => embeddingAfter(from.embedding, from.index, index);

/**
 * Keeps one workspace's snapshot up to date. One update runs at a time, and `model` is always the last finished one. The
 * exact rebuild after a patch, the SVD and the saving of the index each run beside the updates.
 */
export class Indexer {
  snapshot?: Snapshot;
  files: FileSet = noFiles();
  private lexicon = new Lexicon();
  /** The snapshot that the next one is made from. A saved snapshot is here, but not yet public, until the files are checked. */
  private basis?: Snapshot;
  /** The embedding, as it is for the last index that was built exactly. */
  private placed?: Placed;
  private fitted?: Fitted;
  private pending?: FileRef[] | 'everything';
  private cancellation = new AbortController();
  private exactRebuild?: AbortController;
  private readonly running = new Set<'update' | 'rebuild' | 'fit'>();
  private readonly events = new EventEmitter().setMaxListeners(0);
  private current: Status = { phase: 'scanning', version: 0, files: 0, terms: 0 };
  private readonly cache?: Cache<SavedIndex>;
  private saveTimer?: NodeJS.Timeout;
  private saving = Promise.resolve();
  private isUnsaved = false;
  private isFirstUpdate = true;

  constructor(
    public workspace: Workspace,
    private readonly host: Host,
    private readonly scripts: string,
  ) {
    const { cacheFolder, roots } = workspace;
    if (cacheFolder && roots.length > 0)
      this.cache = new Cache(
        cacheFolder,
        roots.map(({ location }) => location),
        host.log,
      );
  }

  get status(): Status {
    return this.current;
  }

  /** Starts, or goes on after a stop, with these settings. */
  start(workspace = this.workspace): void {
    this.workspace = workspace;
    if (this.cancellation.signal.aborted) this.cancellation = new AbortController();
    if (this.current.message) this.report({ phase: 'scanning' });
    this.refresh();
  }

  /** Looks again at these files and folders, or at all. */
  refresh(changed?: FileRef[]): void {
    if (this.cancellation.signal.aborted) return;
    this.pending = changed && this.pending !== 'everything' ? [...(this.pending ?? []), ...changed] : 'everything';
    if (!this.running.has('update')) void this.job('update', () => this.update());
  }

  /** Reads every file again. The present snapshot answers until the new one is ready. */
  async rebuild(): Promise<void> {
    this.cancellation.abort();
    await this.until(() => this.running.size === 0);
    [this.files, this.lexicon] = [noFiles(), new Lexicon()];
    this.basis = this.placed = this.fitted = undefined;
    this.isFirstUpdate = false;
    this.start();
  }

  stop(cause: Error): void {
    this.cancellation.abort();
    this.pending = undefined;
    const isTooLarge = cause instanceof NeedsConsent || cause instanceof TooLarge;
    this.report({ phase: cause instanceof NeedsConsent ? 'asking' : 'stopped', message: cause.message, isTooLarge });
  }

  /** Ends all work without a word, as another indexer is taking over. */
  close(): void {
    this.cancellation.abort();
  }

  /** Waits until there is a snapshot, with an embedding if one is asked for, or until none is coming. */
  async available(withEmbedding: boolean): Promise<void> {
    await this.until(
      () => Boolean(withEmbedding ? this.snapshot?.getEmbedding : this.snapshot) || this.running.size === 0,
    );
  }

  async idle(): Promise<void> {
    await this.until(() => this.running.size === 0);
  }

  async save(): Promise<void> {
    clearTimeout(this.saveTimer);
    const { basis, cache, fitted } = this;
    // A patched corpus is only a stand-in, and must not outlive the rebuild that follows it.
    if (cache && basis && this.isUnsaved && !this.exactRebuild) {
      this.isUnsaved = false;
      const saved = toSaved({
        index: basis.index,
        embedding: this.placed?.embedding,
        fitted,
        rejected: this.files.rejected,
      });
      this.saving = this.saving.then(() => cache.save(saved));
    }
    await this.saving;
  }

  private async until(isDone: () => boolean): Promise<void> {
    while (!isDone()) await once(this.events, 'change');
  }

  private report(change: Partial<Status>): void {
    const next = {
      ...this.current,
      ...(change.phase && { message: undefined, progress: undefined, isTooLarge: undefined }),
      ...change,
    };
    if (!isDeepStrictEqual(next, this.current)) this.host.onStatus((this.current = next));
    this.events.emit('change');
  }

  private async job(name: 'update' | 'rebuild' | 'fit', work: () => Promise<void>): Promise<void> {
    const { signal } = this.cancellation;
    this.running.add(name);
    try {
      await work();
    } catch (error) {
      if (!signal.aborted)
        this.stop(isOutOfMemory(error) ? new TooLarge('Memory ran out while indexing') : (error as Error));
    }
    this.running.delete(name);
    if (this.cancellation.signal.aborted) return this.report({});
    if (this.running.has('update')) return;
    if (this.pending) return this.job('update', () => this.update());
    if (this.exactRebuild && !this.running.has('rebuild')) return this.job('rebuild', () => this.rebuildExactly());
    if (!this.exactRebuild && !this.running.has('fit') && this.needsFit()) return this.job('fit', () => this.fit());
    this.report({ phase: this.running.has('fit') ? 'fitting' : 'ready' });
    if (this.running.size === 0 && this.isUnsaved) this.saveSoon(name === 'fit');
  }

  private async update(): Promise<void> {
    const { signal } = this.cancellation;
    const changed = this.pending === 'everything' ? undefined : this.pending;
    this.pending = undefined;
    if (this.isFirstUpdate) this.load();
    const { roots, cooccurrence, askIfLarge } = this.workspace;
    const { lexicon, scripts } = this;
    const host = untilCancelled(this.host, signal);
    const started = performance.now();
    const approve = (budget: Budget): void => {
      if (askIfLarge && budget.isLarge)
        throw new NeedsConsent(
          `This workspace holds ${megabytes(budget.bytes)} of text in ${budget.files.toLocaleString('en')} files.`,
        );
    };
    let read = false;
    const onProgress = (share: number): void => {
      read = true;
      if (share < 1 && !signal.aborted) this.report({ phase: 'scanning', progress: Math.floor(50 * share) / 50 });
    };
    if (!this.snapshot) this.host.onStatus(this.current);
    const rejected = this.files.rejected.length;
    this.files = await updateFiles(this.files, { roots, lexicon, host, scripts, signal, changed, approve, onProgress });
    this.isUnsaved ||= read || this.files.rejected.length !== rejected;
    const { lists = (this.basis ?? this.snapshot)?.index.lists ?? noTermLists(), diagnostic } = await readLists(
      roots,
      this.files,
      host,
    );
    signal.throwIfAborted();
    this.report({ diagnostic });

    const { files } = this.files;
    // The rebuild or the fit may have finished while files were read.
    const before = this.basis?.index;
    const patch = patchBetween(before?.files ?? [], files);
    const hasSameLists = isDeepStrictEqual(lists, before?.lists);
    if (before && hasSameLists && patch.added.length + patch.removed.length === 0) {
      if (this.snapshot !== this.basis || this.basis!.cooccurrence !== cooccurrence) this.publish(before);
      return;
    }
    this.exactRebuild?.abort();
    const isPatch =
      before &&
      hasSameLists &&
      this.workspace.patch &&
      before.corpus.tokens.length > WORTH_PATCHING &&
      shareChanged(patch, files) < LARGEST_PATCH;
    if (!isPatch) this.report({ phase: 'counting' });
    const corpus = await run(
      isPatch
        ? patchCorpus(before.corpus, lexicon, lists, patch)
        : buildCorpus(
            lexicon,
            files.map(({ stream }) => stream),
            lists,
          ),
      signal,
    );
    this.exactRebuild = isPatch ? new AbortController() : undefined;
    this.isUnsaved = true;
    this.publish({ lexicon, files, lists, corpus });
    host.log(
      `Indexed ${files.length} files (${patch.added.length} new or changed) in ${Math.round(performance.now() - started)} ms.`,
    );
  }

  private async rebuildExactly(): Promise<void> {
    const own = this.exactRebuild!;
    const signal = AbortSignal.any([own.signal, this.cancellation.signal]);
    const { index } = this.basis!;
    try {
      await delay(QUIET_MS, undefined, { signal });
      const corpus = await run(
        buildCorpus(
          index.lexicon,
          index.files.map(({ stream }) => stream),
          index.lists,
        ),
        signal,
      );
      signal.throwIfAborted();
      this.exactRebuild = undefined;
      this.isUnsaved = true;
      this.publish({ ...index, corpus });
    } catch (error) {
      // A later save has taken over, and brings its own rebuild.
      if (!own.signal.aborted) throw error;
      await this.until(() => this.exactRebuild !== own || !this.running.has('update'));
      if (this.exactRebuild === own) this.exactRebuild = new AbortController();
    }
  }

  private needsFit(): boolean {
    const { basis, fitted } = this;
    if (!basis || !this.workspace.fit) return false;
    if (!fitted) return true;
    const { files, corpus, lists } = basis.index;
    if (!isDeepStrictEqual([lists.stop, lists.groups], [fitted.lists.stop, fitted.lists.groups])) return true;
    const kept = files.filter((file) => fitted.files.has(file));
    fitted.files = new Set(kept);
    const changed = Math.max(fitted.words, wordsInFiles(files)) - wordsInFiles(kept);
    return changed > 0 && (changed >= REFIT_SHARE * fitted.words || corpus.tokens.length < QUICK_FIT);
  }

  private async fit(): Promise<void> {
    const { signal } = this.cancellation;
    const { index } = this.basis!;
    const started = performance.now();
    this.report({ phase: 'fitting' });
    const pool = startPool(this.scripts, index.corpus.tokens.length < WORTH_FIT_THREADS ? 0 : threadCount(), signal);
    const embedding = await fitEmbedding(index.corpus, pool.builders).finally(pool.end);
    signal.throwIfAborted();
    this.fitted = { files: new Set(index.files), words: wordsInFiles(index.files), lists: index.lists };
    this.isUnsaved = true;
    this.placed = { embedding, index };
    this.publish(this.basis!.index);
    this.host.log(
      `Fitted the SVD at rank ${embedding.singularValues.length} in ${Math.round(performance.now() - started)} ms.`,
    );
  }

  private publish(index: Index): void {
    const { placed } = this;

    // Only a patched index keeps hold of the one before it.
    if (placed && !this.exactRebuild) this.placed = { embedding: folded(placed, index)(), index };
    this.snapshot = this.basis = new Snapshot(
      index,
      this.workspace.cooccurrence,
      this.placed && folded(this.placed, index),
    );
    this.report({
      version: this.current.version + 1,
      files: index.files.length,
      terms: index.corpus.termCount,
      hasPreferences: index.lists.preferred.length > 0,
    });
  }

  private load(): void {
    this.isFirstUpdate = false;
    const saved = this.cache?.load();
    const state = saved && fromSaved(saved);
    if (!state) return;
    const { index, embedding, fitted, rejected } = state;
    [this.lexicon, this.fitted, this.files] = [index.lexicon, fitted, { ...noFiles(), files: index.files, rejected }];
    this.placed = embedding && { embedding, index };
    this.basis = new Snapshot(index, this.workspace.cooccurrence);
    this.host.log(`Loaded the saved index of ${index.files.length} files.`);
  }

  /** A large index is not worth writing out after every save: a restart would read those few files in no time. */
  private saveSoon(atOnce: boolean): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(
      () => void this.save(),
      atOnce ? 0 : 1000 + (this.basis?.corpus.tokens.length ?? 0) / 200,
    ).unref();
  }
}
