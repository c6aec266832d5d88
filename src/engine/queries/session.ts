import type { Snapshot } from '../../analysis/snapshot';
import type { Steps } from '../../math/steps';
import { definitionOf } from '../../measures';
import type { Measure } from '../../measures/measure';
import type { Host } from '../../protocol/host';
import type { Stage } from '../../protocol/requests';
import type { TermLists } from '../../protocol/term-lists';
import type { Indexer } from '../indexing/indexer';
import { readLists } from '../indexing/workspace-lists';
import { Documents } from './documents';
import { Sources } from './sources';

/** The matrices of the exact measures are let go after this long without a question to one. */
const KEEP_MEASURES_MS = 120_000;

export const stageOf = (measure?: string): Stage => (definitionOf(measure).embedding ? 'embedding' : 'index');

/** What every question needs: the last finished snapshot, the open documents, and the files' text. */
export class Session {
  indexer?: Indexer;
  readonly documents = new Documents();
  readonly sources: Sources;
  private release?: NodeJS.Timeout;

  constructor(
    private readonly host: Host,
    readonly scripts: string,
  ) {
    this.sources = new Sources(() => this.indexer!.workspace.roots, host, this.documents);
  }

  get snapshot(): Snapshot | undefined {
    return this.indexer?.snapshot;
  }

  /** The snapshot, if the measure can answer from it. */
  snapshotFor(measure: string): Snapshot | undefined {
    return definitionOf(measure).embedding === 'required' && !this.snapshot?.embed ? undefined : this.snapshot;
  }

  /** For a question that can wait. Throws the reason if that stage is not coming. */
  async awaitSnapshot(stage: Stage, signal?: AbortSignal): Promise<Snapshot> {
    const { indexer } = this;
    await indexer?.available(stage, signal);
    const snapshot = indexer?.snapshot;
    if (!snapshot || (stage === 'embedding' && !snapshot.embed))
      throw new Error(indexer?.status.message ?? 'No workspace has been indexed.');
    return snapshot;
  }

  /** The term lists as they are saved now, never the last good ones. Throws the mistake in them. */
  async currentLists(signal?: AbortSignal): Promise<TermLists> {
    await this.awaitSnapshot('index', signal);
    const { lists, diagnostic } = await readLists(this.indexer!.workspace.roots, this.indexer!.files, this.host);
    if (diagnostic) throw new Error(diagnostic.message);
    return lists!;
  }

  measure(snapshot: Snapshot, name?: string): Steps<Measure> {
    if (definitionOf(name).ofCounts) {
      clearTimeout(this.release);
      this.release = setTimeout(() => this.snapshot?.releaseMeasures(), KEEP_MEASURES_MS).unref();
    }
    return snapshot.measure(name);
  }
}
