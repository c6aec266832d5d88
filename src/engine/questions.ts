import type { Explanation, FileRef, Hint, Neighbourhood, Passage, Related } from '../analysis/answers';
import { complete } from '../analysis/completion';
import { explain } from '../analysis/explain';
import { findHints } from '../analysis/hints';
import type { Model } from '../analysis/model';
import { relatedFiles, relatedPassages, type RelatedFile } from '../analysis/nearby';
import { neighbourhood, related, withoutList } from '../analysis/neighbours';
import { placesOf } from '../analysis/places';
import { parseQuery, similarity } from '../analysis/query';
import { search } from '../analysis/search';
import { spanAt, type Span } from '../corpus/lookup';
import type { MeasureName } from '../measures/names';
import { formatOf, readOpenText } from '../text/formats';
import { run } from './pacing';
import type { OpenText } from './protocol';
import type { Session } from './session';

/** A phrase is looked for this far on each side of the cursor. */
const AROUND = 200;

/** The quick questions. They answer from the last finished model, and never wait for indexing. */
export function questions(session: Session) {
  const { sources } = session;
  const modelFor = (measure: MeasureName): Model | undefined =>
    measure === 'coals-svd' && !session.model?.getSpace ? undefined : session.model;
  const blendOf = async (model: Model) => (await session.measure(model, 'blend')).measure;
  return {
    /** The phrase, identifier or word at the start of the range. */
    spanAt({ name, text, from: offset }: OpenText): Span | undefined {
      const page = readOpenText(name, text);
      const start = Math.max(0, offset - AROUND);
      // Starting at a space keeps the slice from opening in the middle of a word or an address.
      const from = start === 0 ? 0 : start + Math.max(0, text.slice(start, offset).search(/\s/));
      const span = spanAt(session.model?.vocabulary, page.slice(from, offset + AROUND), offset - from);
      return span && { ...span, from: from + span.from, to: from + span.to };
    },

    async related(text: string, measure: MeasureName, count: number): Promise<Related> {
      const model = modelFor(measure);
      if (model) return related(model, text, await session.measure(model, measure), count);
      const { phase, message } = session.indexer?.status ?? {};
      return {
        ...withoutList(text, 'pending'),
        ...((phase === 'stopped' || phase === 'asking') && { note: `Nothing is indexed. ${message}` }),
      };
    },

    async similarity(pairs: [string, string][], name: MeasureName): Promise<(number | null)[]> {
      const model = await session.awaitModel(name);
      const { measure } = await session.measure(model, name);
      return pairs.map(([a, b]) => similarity(model, measure, a, b));
    },

    async neighbourhood(text: string, measure: MeasureName, count: number): Promise<Neighbourhood> {
      const model = modelFor(measure);
      return model
        ? neighbourhood(model, text, await session.measure(model, measure), count)
        : { terms: [], links: [] };
    },

    complete(text: string, count: number): string[] {
      const { model } = session;
      return model ? complete(model, text, count).map((term) => model.vocabulary.label(term)) : [];
    },

    /** Every way in which the workspace writes each of these terms. */
    spellings(texts: string[]): string[][] {
      const { model } = session;
      return texts.map((text) => {
        const whole = model ? parseQuery(model, text).whole : -1;
        return whole < 0 ? [text] : model!.vocabulary.spellings(whole).map((spelling) => spelling.text);
      });
    },

    async places(text: string, count: number): Promise<Passage[]> {
      const { model } = session;
      return model ? sources.passages(model, placesOf(model, text, count)) : [];
    },

    async explain(a: string, b: string, count: number): Promise<Explanation> {
      const model = await session.awaitModel('esa');
      const { hits, terms, ...explanation } = await run(explain(model, a, b, count));
      return { ...explanation, sharedArticles: await sources.passages(model, { hits, terms }) };
    },

    async search(text: string, count: number): Promise<Passage[]> {
      const { model } = session;
      return model ? sources.passages(model, search(model, await blendOf(model), text, count)) : [];
    },

    async relatedPassages({ name, text, ...range }: OpenText, count: number): Promise<Passage[]> {
      const { model } = session;
      return model
        ? sources.passages(
            model,
            relatedPassages(model, await blendOf(model), { page: readOpenText(name, text), ...range }, count),
          )
        : [];
    },

    /** Undefined for a file that is not in the index. */
    relatedFiles(file: FileRef, count: number): RelatedFile[] | undefined {
      const number = session.model?.fileNumber(file) ?? -1;
      return number < 0 ? undefined : relatedFiles(session.model!, number, count);
    },

    hints(name: string, text: string): Hint[] {
      const preferred = session.model?.index.lists.preferred ?? [];
      const format = formatOf(name);
      return preferred.length > 0 && format?.prose && !format.unwraps
        ? findHints(readOpenText(name, text), preferred)
        : [];
    },
  };
}
