import { neighbourhood, related } from '../../analysis/related';
import { bareAnswer } from '../../analysis/related/notes';
import { complete } from '../../analysis/search/completion';
import { concordance } from '../../analysis/search/concordance';
import type { Hits } from '../../analysis/excerpts/excerpt';
import { relatedFiles, relatedPassages } from '../../analysis/search/nearby';
import { patternOf } from '../../analysis/search/pattern';
import { optionsIn } from '../../analysis/search/query/syntax';
import { search } from '../../analysis/search/search';
import type { IndexedFile, Snapshot } from '../../analysis/snapshot';
import type { FileRef, Passage, Related, SearchAnswer } from '../../protocol/answers';
import type { Focus, Handlers, QuickQuestions } from '../../protocol/requests';
import { Job } from '../threads/cooperative';
import { contextAt, termAt } from './cursor';
import { excerptOf, versionOf, type Version } from './documents';
import type { Session } from './session';

const OPTION_SAMPLES = 8;

async function relatedTo(
  session: Session,
  job: Job,
  text: string,
  name: string,
  count: number,
  context?: string,
): Promise<Related> {
  const snapshot = session.snapshotFor(name);
  if (snapshot) return job.run(related(snapshot, text, await job.run(session.measure(snapshot, name)), count, context));
  const { phase, message } = session.indexer?.status ?? {};
  return bareAnswer(
    text,
    'pending',
    phase === 'stopped' || phase === 'asking' ? () => `Nothing is indexed. ${message}` : undefined,
  );
}

const indexed = (snapshot: Snapshot | undefined, file?: FileRef): IndexedFile | undefined =>
  file && snapshot?.index.files[snapshot.fileNumber(file)];

async function documentOf(
  { documents, sources, snapshot }: Session,
  { uri, file }: Focus,
): Promise<Version | undefined> {
  const saved = documents.get(uri) ? undefined : indexed(snapshot, file);
  const text = saved && (await sources.savedText(saved).catch(() => undefined));
  return text ? versionOf({ uri, file, text, name: saved.path, isAhead: false }) : documents.get(uri);
}

export function quickQuestions(session: Session, signal?: AbortSignal) {
  const passagesOf = async (find: (snapshot: Snapshot, job: Job) => Hits | Promise<Hits>): Promise<Passage[]> => {
    const { snapshot } = session;
    if (!snapshot) return [];
    const job = new Job(signal);
    const { hits, match } = await find(snapshot, job);
    return session.sources.passages(snapshot, hits, match, job);
  };
  return {
    termAt: (uri, position) => termAt(session, uri, position),

    contextAt: (uri, position) => contextAt(session, uri, position),

    async hover(uri, position, { measure, count, onlyProse }) {
      const term = termAt(session, uri, position);
      if (!term || (term.inCode && onlyProse)) return undefined;
      const context = contextAt(session, uri, position);
      return { ...term, answer: await relatedTo(session, new Job(signal, true), term.text, measure, count, context) };
    },

    related: (text, measure, count, context) => relatedTo(session, new Job(signal), text, measure, count, context),

    async neighbourhood(text, name, count, context) {
      const [snapshot, job] = [session.snapshotFor(name), new Job(signal)];
      if (!snapshot) return { terms: [], links: [] };
      return job.run(neighbourhood(snapshot, text, await job.run(session.measure(snapshot, name)), count, context));
    },

    complete(text, count) {
      const { snapshot } = session;
      return snapshot ? complete(snapshot, text, count).map((term) => snapshot.vocabulary.label(term)) : [];
    },

    patternOf: (texts) => patternOf(session.snapshot?.vocabulary, texts),

    concordance: (text, count, context) =>
      passagesOf((snapshot, job) => job.run(concordance(snapshot, text, count, context))),

    async search(text, count, within) {
      const [{ snapshot }, job] = [session, new Job(signal)];
      if (!snapshot) return { passages: [] };
      const answer = async (typed: string, rows: number): Promise<SearchAnswer> => {
        const { hits, match, note } = await job.run(search(snapshot, typed, rows, within));
        return { passages: await session.sources.passages(snapshot, hits, match, job), note };
      };
      // Where the workspace writes `tar -xzf`, that is what is sought. Only the files' text has the hyphen.
      for (const { option, search: together } of optionsIn(text)) {
        const { passages } = await answer(together, OPTION_SAMPLES);
        if (passages.some(({ excerpt }) => excerpt.split(/[\s=]/).includes(option)))
          text = text.replace(` ${option}`, ` ${option.slice(1)}`);
      }
      return answer(text, count);
    },

    async relatedPassages(focus, count) {
      const version = await documentOf(session, focus);
      const selection = version && { ...excerptOf(version, focus.range), file: version.file };
      return selection ? passagesOf((snapshot, job) => job.run(relatedPassages(snapshot, selection, count))) : [];
    },

    async relatedFiles(file, count) {
      const { snapshot } = session;
      const number = snapshot?.fileNumber(file) ?? -1;
      return number < 0 ? undefined : new Job(signal).run(relatedFiles(snapshot!, number, count));
    },

    async violationsIn(uri) {
      // The parsers are loaded only where a term is preferred.
      if (!session.snapshot?.index.lists.preferred.length) return [];
      const { violationsInDocument } = await import('./checking');
      const version = session.documents.get(uri);
      return version ? violationsInDocument(session.snapshot, version) : [];
    },

    lineOf({ line = 1, savedLine = line, ...file }) {
      const saved = indexed(session.snapshot, file);
      // Once its edits are saved, the file's lines are those that the answer gave.
      return saved && session.documents.aheadOf(file) ? session.sources.lineNow(saved, savedLine) : line;
    },
  } satisfies Handlers<QuickQuestions>;
}
