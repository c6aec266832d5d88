import type { Index } from '../../analysis/snapshot';
import { Lexicon, type SavedLexicon } from '../../corpus/lexicon';
import type { Workspace } from '../../protocol/workspace';
import { Cache } from '../../store/cache';
import type { Rejected } from './file-set';
import type { Fit, State } from './state';

interface Saveable {
  /** Never a patched one, which must not outlive the rebuild that follows it. */
  state: State;
  rejected: readonly Rejected[];
}

interface Saved {
  index: Omit<Index, 'lexicon'>;
  lexicon: SavedLexicon;
  fit?: Omit<Fit, 'base'>;
  rejected: readonly Rejected[];
}

/** Holds nothing of the files that have left the index. */
function toSaved({ state, rejected }: Saveable): Saved {
  const { lexicon, ...index } = state.index;
  const { fit } = state;
  return {
    index,
    rejected,
    fit: fit && { embedding: fit.embedding, streams: fit.streams, words: fit.words, lists: fit.lists },
    lexicon: lexicon.save(index.corpus.formCounts.all, index.corpus.normalFormOfTerm),
  };
}

/** A forgotten word's id is never used again, so a lexicon that is mostly such gaps is worth starting afresh. */
function fromSaved({ fit, rejected, ...saved }: Saved): Saveable | undefined {
  const counts = saved.index.corpus.formCounts.all;
  let unused = 0;
  for (let form = 0; form < counts.length; form++) if (counts[form] === 0) unused++;
  if (unused > 50_000 + 0.75 * counts.length) return undefined;
  const index = { ...saved.index, lexicon: Lexicon.restore(saved.lexicon) };
  return { state: { index, isPatched: false, fit: fit && { ...fit, base: index } }, rejected };
}

/** Keeps one workspace's saved index in step with its state. */
export class Persistence {
  private readonly cache?: Cache<Saved>;
  /** Weak, so that a state that has been replaced does not wait in memory for the next save. */
  private last?: { state: WeakRef<State>; rejected: string };
  private timer?: NodeJS.Timeout;
  private saving = Promise.resolve();

  constructor(
    { cacheFolder, roots }: Workspace,
    log: (message: string) => void,
    /** What there is to save now, if anything. */
    private readonly current: () => Saveable | undefined,
  ) {
    const locations = roots.map(({ location }) => location);
    if (cacheFolder && roots.length > 0) this.cache = new Cache(cacheFolder, locations, log);
  }

  load(): Saveable | undefined {
    const saved = this.cache?.load();
    const loaded = saved && fromSaved(saved);
    if (loaded) this.remember(loaded);
    return loaded;
  }

  async save(): Promise<void> {
    clearTimeout(this.timer);
    const { cache, last } = this;
    const current = this.current();
    if (
      cache &&
      current &&
      (current.state !== last?.state.deref() || JSON.stringify(current.rejected) !== last.rejected)
    ) {
      this.remember(current);
      const saved = toSaved(current);
      this.saving = this.saving.then(() => cache.save(saved));
    }
    await this.saving;
  }

  /** A large index is not worth writing out after every change: a restart would read those few files in no time. */
  saveSoon(atOnce: boolean): void {
    clearTimeout(this.timer);
    const tokens = this.current()?.state.index.corpus.tokens.length ?? 0;
    this.timer = setTimeout(() => void this.save(), atOnce ? 0 : 1000 + tokens / 200).unref();
  }

  private remember({ state, rejected }: Saveable): void {
    this.last = { state: new WeakRef(state), rejected: JSON.stringify(rejected) };
  }
}
