import type { Snapshot } from '../../analysis/snapshot';
import type { Named } from '../../analysis/related/pipeline';
import type { TermLists } from '../../corpus/term-lists';
import { needsEmbedding, type MeasureName } from '../../measures/names';
import type { Indexer } from '../indexing/indexer';
import { run } from '../threads/cooperative';
import type { Host } from '../../protocol/host';
import { Sources } from './sources';
import { readLists } from '../indexing/workspace-lists';

/** The matrices of the exact measures are let go after this long without a question. */
const KEEP_MEASURES_MS = 120_000;

/** What every question needs: the last finished snapshot, its measures, and the files' text. */
export class Session {
  indexer?: Indexer;
  readonly sources: Sources;
  private release?: NodeJS.Timeout;
  /** Measures are prepared one at a time, so that two questions never build one matrix twice. */
  private preparing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: Host,
    readonly scripts: string,
  ) {
    this.sources = new Sources(() => this.indexer!.workspace.roots, host);
  }

  get snapshot(): Snapshot | undefined {
    return this.indexer?.snapshot;
  }

  /** For a command that can wait: the snapshot once it is there. Throws the reason if none is coming. */
  async awaitSnapshot(measure: MeasureName): Promise<Snapshot> {
    const { indexer } = this;
    await indexer?.available(needsEmbedding(measure));
    const snapshot = indexer?.snapshot;
    if (!snapshot || (needsEmbedding(measure) && !snapshot.getEmbedding))
      throw new Error(indexer?.status.message ?? 'No workspace has been indexed.');
    return snapshot;
  }

  /** The term lists as they are saved now, never the last good ones. Throws the mistake in them. */
  async currentLists(): Promise<TermLists> {
    await this.awaitSnapshot('esa');
    const { lists, diagnostic } = await readLists(this.indexer!.workspace.roots, this.indexer!.files, this.host);
    if (diagnostic) throw new Error(diagnostic.message);
    return lists!;
  }

  async measure(snapshot: Snapshot, name: MeasureName): Promise<Named> {
    if (needsEmbedding(name) || name === 'esa') return { name, measure: await run(snapshot.measure(name)) };
    const measure = this.preparing.then(() => run(snapshot.measure(name)));
    this.preparing = measure.then(
      () => {},
      () => {},
    );
    clearTimeout(this.release);
    this.release = setTimeout(() => this.snapshot?.releaseMeasures(), KEEP_MEASURES_MS).unref();
    return { name, measure: await measure };
  }
}
