import { resolve } from 'node:path';
import { Indexer } from '../../src/engine/indexing/indexer';
import { UPDATES } from '../../src/engine/indexing/parameters';
import { recordingHost, workspaceOf } from '../fixtures/engine';
import { dist } from './figures';

/** A folder's finished snapshot, for benchmarks that look behind the engine's answers. */
export async function snapshotOf(folder, settings) {
  const indexer = new Indexer(workspaceOf(resolve(folder), { settings }), recordingHost(), dist, UPDATES);
  indexer.start();
  await indexer.idle();
  return indexer.snapshot;
}
