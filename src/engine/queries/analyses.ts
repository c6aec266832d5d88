import type { Competing, FileRef, Violation, Passage, Report, TermMap } from '../../protocol/answers';
import { competing, examplesOf } from '../../analysis/terminology/competing';
import { matrixCsv, neighboursCsv, valeRule, vectorLines, type MapFormat } from '../../analysis/export/tables';
import { filesWithRejected, findViolations } from '../../analysis/terminology/violations';
import { keyTerms } from '../../analysis/map/key-terms';
import { mapInput, type MapOptions } from '../../analysis/map/input';
import type { Snapshot } from '../../analysis/snapshot';
import { related } from '../../analysis/related/pipeline';
import { parseQuery } from '../../analysis/query';
import { mapInSteps } from '../../math/steps';
import type { MeasureName } from '../../measures/names';
import { formatOf } from '../../text/formats';
import { wordsInFiles } from '../indexing/changes';
import { startPool } from '../threads/worker-pool';
import { byPlace } from '../indexing/file-set';
import { run } from '../threads/cooperative';
import type { Session } from './session';
import { handOver } from '../threads/rpc';

export interface ExportRequest {
  kind: 'neighbours' | 'matrix' | 'vectors' | 'vale';
  measure: MeasureName;
  /** Without them, the workspace's key terms. */
  terms?: string[];
  /** Neighbours for each term. */
  count: number;
}

export type FileViolation = FileRef & Omit<Violation, 'from' | 'to'> & { line: number; column: number };

const KEY_TERMS = { report: 40, neighbours: 300, matrix: 100 };
/** A smaller map is drawn sooner than a thread starts. */
const WORTH_A_THREAD = 100;

const keyLabels = (snapshot: Snapshot, count: number): string[] =>
  keyTerms(snapshot, count).map(({ term }) => snapshot.vocabulary.label(term));

/** The questions about the whole workspace. Each waits for the index that it needs. */
export function analyses(session: Session) {
  return {
    /** Lists up to `most` skipped files for each reason, and counts them all. */
    async report(most: number): Promise<Report> {
      const snapshot = await session.awaitSnapshot('esa');
      const { files, corpus } = snapshot.index;
      const { rejected, unread } = session.indexer!.files;
      const skippedCounts: Record<string, number> = {};
      const skipped = [...rejected, ...unread]
        .sort(byPlace)
        .filter(({ reason }) => (skippedCounts[reason] = (skippedCounts[reason] ?? 0) + 1) <= most);
      return {
        files: files.length,
        articles: corpus.passages.file.length,
        terms: corpus.termCount,
        tokens: wordsInFiles(files),
        bytes: files.reduce((total, { size }) => total + size, 0),
        keyTerms: keyLabels(snapshot, KEY_TERMS.report),
        skipped: skipped.map(({ root, path, reason }) => ({ root, path, reason })),
        skippedCounts,
      };
    },

    async map(options: MapOptions): Promise<TermMap> {
      const snapshot = await session.awaitSnapshot(options.measure ?? 'logsim');
      const pool = startPool(
        session.scripts,
        Math.min(snapshot.corpus.termCount, options.terms ?? Infinity) < WORTH_A_THREAD ? 0 : 1,
      );
      try {
        return await pool.builders[0].drawMap(await run(mapInput(snapshot, options)));
      } finally {
        pool.end();
      }
    },

    formatMap: async (map: TermMap, format: MapFormat): Promise<string> =>
      (await import('../../analysis/export/map-formats')).formatMap(map, format),

    competing: async (): Promise<Competing[]> => run(competing(await session.awaitSnapshot('blend'))),

    /** Passages that use a text in just this spelling. */
    async examples(text: string, count: number): Promise<Passage[]> {
      const snapshot = await session.awaitSnapshot('esa');
      const { hits, matcher } = examplesOf(snapshot, text, count);
      return session.sources.matched(snapshot, hits, matcher);
    },

    /** Every use of a rejected term in the saved files. Lines and columns count from 1. */
    async violations(): Promise<FileViolation[]> {
      const { index } = await session.awaitSnapshot('esa');
      const found: FileViolation[] = [];
      for (const file of filesWithRejected(index).filter(({ path }) => formatOf(path)!.prose)) {
        const source = await session.sources.of(file);
        let line = 0;
        for (const { from, found: text, replacement } of source
          ? findViolations(source.page, index.lists.preferred)
          : []) {
          while (source!.lineStarts[line + 1] <= from) line++;
          found.push({
            root: file.root,
            path: file.path,
            line: line + 1,
            column: from - source!.lineStarts[line] + 1,
            found: text.replace(/\s+/g, ' '),
            replacement,
          });
        }
      }
      return found;
    },

    async export({ kind, measure, terms, count }: ExportRequest): Promise<Uint8Array> {
      if (kind === 'vale') return Buffer.from(valeRule((await session.currentLists()).preferred));
      const snapshot = await session.awaitSnapshot(kind === 'vectors' ? 'coals-svd' : measure);
      const paced = <Item, Result>(items: Iterable<Item>, work: (item: Item) => Result): Promise<Result[]> =>
        run(mapInSteps(items, work));
      if (kind === 'vectors') {
        const bytes = Buffer.concat(await paced(vectorLines(snapshot), (lines) => Buffer.from(lines)));
        // A small buffer lies in Node's shared pool, which cannot be moved.
        return handOver(bytes, bytes.length > Buffer.poolSize ? [bytes.buffer] : []);
      }
      const named = await session.measure(snapshot, measure);
      const texts = terms ?? keyLabels(snapshot, KEY_TERMS[kind]);
      const unknown = texts.find((text) => parseQuery(snapshot, text).terms.length === 0);
      if (terms && unknown) throw new Error(`“${unknown}” is not a term of this workspace.`);
      if (kind === 'neighbours')
        return Buffer.from(neighboursCsv(await paced(texts, (text) => related(snapshot, text, named, count))));
      const ids = texts.map((text) => {
        const query = parseQuery(snapshot, text);
        if (query.whole < 0 || query.terms[0] !== query.whole)
          throw new Error(`“${text}” is not a term of this workspace.`);
        return query.whole;
      });
      return Buffer.from(matrixCsv(texts, await paced(ids, (a) => ids.map((b) => named.measure.pair(a, b)))));
    },
  };
}
