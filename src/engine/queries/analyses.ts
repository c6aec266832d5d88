import { mapInput } from '../../analysis/map/input';
import { keyLabels } from '../../analysis/map/key-terms';
import { similarity } from '../../analysis/query';
import { explain } from '../../analysis/related/explain';
import { competing, examplesOf } from '../../analysis/terminology/competing';
import { mapInSteps } from '../../math/steps';
import { MAP_DEFAULTS, type Analyses, type Handlers, type Stage } from '../../protocol/requests';
import { wordCountOf } from '../indexing/changes';
import { byPlace } from '../indexing/file-set';
import { Job } from '../threads/cooperative';
import { startPool } from '../threads/worker-pool';
import { exportOf } from './exports';
import { stageOf, type Session } from './session';

const KEY_TERMS = 40;
/** A smaller map is drawn sooner than a thread starts. */
const WORTH_A_THREAD = 100;

export function analyses(session: Session, signal?: AbortSignal) {
  const { sources } = session;
  const start = async (stage: Stage) => ({
    snapshot: await session.awaitSnapshot(stage, signal),
    job: new Job(signal),
  });
  return {
    async similarity(pairs, name) {
      const { snapshot, job } = await start(stageOf(name));
      const measure = await job.run(session.measure(snapshot, name));
      return job.run(mapInSteps(pairs, ([a, b]) => similarity(snapshot, measure, a, b)));
    },

    async explain(a, b, count) {
      const { snapshot, job } = await start('index');
      const { hits, match, ...explanation } = await job.run(explain(snapshot, a, b, count));
      const passages = await sources.passages(snapshot, hits, match, job);
      const [sharedArticles, separateArticles] = explanation.sharedArticleCount > 0 ? [passages, []] : [[], passages];
      return { ...explanation, sharedArticles, separateArticles };
    },

    async report(max) {
      const { snapshot, job } = await start('index');
      const { files, corpus } = snapshot.index;
      const { rejected, unread } = session.indexer!.files;
      const skippedCounts: Record<string, number> = {};
      const skipped = [...rejected, ...unread]
        .sort(byPlace)
        .filter(({ reason }) => (skippedCounts[reason] = (skippedCounts[reason] ?? 0) + 1) <= max);
      return {
        files: files.length,
        articles: corpus.passages.file.length,
        terms: corpus.termCount,
        tokens: wordCountOf(files.map(({ stream }) => stream)),
        bytes: files.reduce((total, { size }) => total + size, 0),
        keyTerms: await job.run(keyLabels(snapshot, KEY_TERMS)),
        skipped: skipped.map(({ root, path, reason }) => ({ root, path, reason })),
        skippedCounts,
      };
    },

    async map(request) {
      const { snapshot, job } = await start(stageOf(request.measure ?? MAP_DEFAULTS.measure));
      const isSmall = Math.min(snapshot.corpus.termCount, request.terms ?? Infinity) < WORTH_A_THREAD;
      const pool = startPool(session.scripts, isSmall ? 0 : 1, signal);
      try {
        return await pool.builders[0].drawMap(await job.run(mapInput(snapshot, request)));
      } finally {
        pool.end();
      }
    },

    async competing() {
      const { snapshot, job } = await start('embedding');
      return job.run(competing(snapshot));
    },

    async examples(text, count) {
      const { snapshot, job } = await start('index');
      const { hits, match } = examplesOf(snapshot, text, count);
      return sources.passages(snapshot, hits, match, job);
    },

    async check(request) {
      // An edit by the last good lists could undo what a mistyped rule was meant to do.
      await session.currentLists(signal);
      const { snapshot, job } = await start('index');
      return (await import('./checking')).checkFiles(session, snapshot, request, job);
    },

    export: (request) => exportOf(session, new Job(signal), request),
  } satisfies Handlers<Analyses>;
}
