import type { Explanation, FileRef, Violation, Neighbourhood, Passage, Related } from '../../protocol/answers';
import { complete } from '../../analysis/search/completion';
import { explain } from '../../analysis/related/explain';
import { findViolations } from '../../analysis/terminology/violations';
import type { Snapshot } from '../../analysis/snapshot';
import { relatedFiles, relatedPassages, type RelatedFile } from '../../analysis/search/nearby';
import { neighbourhood, related, withoutList } from '../../analysis/related/pipeline';
import { concordance } from '../../analysis/search/concordance';
import { parseQuery, similarity } from '../../analysis/query';
import { search } from '../../analysis/search/search';
import { termAround, type TermRange } from '../../corpus/lookup';
import type { MeasureName } from '../../measures/names';
import { formatOf, readOpenText } from '../../text/formats';
import { run } from '../threads/cooperative';
import type { OpenText } from '../../protocol/host';
import type { Session } from './session';

/** A phrase is looked for this far on each side of the cursor. */
const AROUND = 200;

/** The quick questions. They answer from the last finished snapshot, and never wait for indexing. */
export function questions(session: Session) {
  const { sources } = session;
  const snapshotFor = (measure: MeasureName): Snapshot | undefined =>
    measure === 'coals-svd' && !session.snapshot?.getEmbedding ? undefined : session.snapshot;
  const blendOf = async (snapshot: Snapshot) => (await session.measure(snapshot, 'blend')).measure;
  return {
    /** The phrase, identifier or word at the start of the range. */
    termAround({ name, text, from: offset }: OpenText): TermRange | undefined {
      const page = readOpenText(name, text);
      const start = Math.max(0, offset - AROUND);
      // Starting at an embedding keeps the slice from opening in the middle of a word or an address.
      const from = start === 0 ? 0 : start + Math.max(0, text.slice(start, offset).search(/\s/));
      const span = termAround(session.snapshot?.vocabulary, page.slice(from, offset + AROUND), offset - from);
      return span && { ...span, from: from + span.from, to: from + span.to };
    },

    async related(text: string, measure: MeasureName, count: number): Promise<Related> {
      const snapshot = snapshotFor(measure);
      if (snapshot) return related(snapshot, text, await session.measure(snapshot, measure), count);
      const { phase, message } = session.indexer?.status ?? {};
      return {
        ...withoutList(text, 'pending'),
        ...((phase === 'stopped' || phase === 'asking') && { note: `Nothing is indexed. ${message}` }),
      };
    },

    async similarity(pairs: [string, string][], name: MeasureName): Promise<(number | null)[]> {
      const snapshot = await session.awaitSnapshot(name);
      const { measure } = await session.measure(snapshot, name);
      return pairs.map(([a, b]) => similarity(snapshot, measure, a, b));
    },

    async neighbourhood(text: string, measure: MeasureName, count: number): Promise<Neighbourhood> {
      const snapshot = snapshotFor(measure);
      return snapshot
        ? neighbourhood(snapshot, text, await session.measure(snapshot, measure), count)
        : { terms: [], links: [] };
    },

    complete(text: string, count: number): string[] {
      const { snapshot } = session;
      return snapshot ? complete(snapshot, text, count).map((term) => snapshot.vocabulary.label(term)) : [];
    },

    /** Every way in which the workspace writes each of these terms. */
    spellings(texts: string[]): string[][] {
      const { snapshot } = session;
      return texts.map((text) => {
        const whole = snapshot ? parseQuery(snapshot, text).whole : -1;
        return whole < 0 ? [text] : snapshot!.vocabulary.spellings(whole).map((spelling) => spelling.text);
      });
    },

    async concordance(text: string, count: number): Promise<Passage[]> {
      const { snapshot } = session;
      return snapshot ? sources.passages(snapshot, concordance(snapshot, text, count)) : [];
    },

    async explain(a: string, b: string, count: number): Promise<Explanation> {
      const snapshot = await session.awaitSnapshot('esa');
      const { hits, terms, ...explanation } = await run(explain(snapshot, a, b, count));
      return { ...explanation, sharedArticles: await sources.passages(snapshot, { hits, terms }) };
    },

    async search(text: string, count: number): Promise<Passage[]> {
      const { snapshot } = session;
      return snapshot ? sources.passages(snapshot, search(snapshot, await blendOf(snapshot), text, count)) : [];
    },

    async relatedPassages({ name, text, ...range }: OpenText, count: number): Promise<Passage[]> {
      const { snapshot } = session;
      return snapshot
        ? sources.passages(
            snapshot,
            relatedPassages(snapshot, await blendOf(snapshot), { page: readOpenText(name, text), ...range }, count),
          )
        : [];
    },

    /** Undefined for a file that is not in the index. */
    relatedFiles(file: FileRef, count: number): RelatedFile[] | undefined {
      const number = session.snapshot?.fileNumber(file) ?? -1;
      return number < 0 ? undefined : relatedFiles(session.snapshot!, number, count);
    },

    violationsIn(name: string, text: string): Violation[] {
      const preferred = session.snapshot?.index.lists.preferred ?? [];
      const format = formatOf(name);
      return preferred.length > 0 && format?.prose && !format.unwraps
        ? findViolations(readOpenText(name, text), preferred)
        : [];
    },
  };
}
