import type { Model } from '../analysis/model';
import type { Named } from '../analysis/neighbours';
import type { TermLists } from '../corpus/term-lists';
import { needsSpace, type MeasureName } from '../measures/names';
import type { Indexer } from './indexer';
import { run } from './pacing';
import type { Host } from './protocol';
import { Sources } from './sources';
import { readLists } from './workspace-lists';

/** The matrices of the exact measures are let go after this long without a question. */
const KEEP_MEASURES_MS = 120_000;

/** What every question needs: the last finished model, its measures, and the files' text. */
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

  get model(): Model | undefined {
    return this.indexer?.model;
  }

  /** For a command that can wait: the model once it is there. Throws the reason if none is coming. */
  async awaitModel(measure: MeasureName): Promise<Model> {
    const { indexer } = this;
    await indexer?.available(needsSpace(measure));
    const model = indexer?.model;
    if (!model || (needsSpace(measure) && !model.getSpace))
      throw new Error(indexer?.status.message ?? 'No workspace has been indexed.');
    return model;
  }

  /** The term lists as they are saved now, never the last good ones. Throws the mistake in them. */
  async currentLists(): Promise<TermLists> {
    await this.awaitModel('esa');
    const { lists, mistake } = await readLists(this.indexer!.workspace.roots, this.indexer!.files, this.host);
    if (mistake) throw new Error(mistake.message);
    return lists!;
  }

  async measure(model: Model, name: MeasureName): Promise<Named> {
    if (needsSpace(name) || name === 'esa') return { name, measure: await run(model.measure(name)) };
    const measure = this.preparing.then(() => run(model.measure(name)));
    this.preparing = measure.then(
      () => {},
      () => {},
    );
    clearTimeout(this.release);
    this.release = setTimeout(() => this.model?.releaseMeasures(), KEEP_MEASURES_MS).unref();
    return { name, measure: await measure };
  }
}
