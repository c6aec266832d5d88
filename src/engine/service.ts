import { MEASURES } from '../measures';
import type { Host } from '../protocol/host';
import type { Commands, Handlers, Questions } from '../protocol/requests';
import type { Workspace } from '../protocol/workspace';
import { Indexer } from './indexing/indexer';
import { UPDATES, type UpdateParameters } from './indexing/parameters';
import { analyses } from './queries/analyses';
import { conversions } from './queries/conversions';
import { quickQuestions } from './queries/questions';
import { Session, stageOf } from './queries/session';

/** The measures, and the stage of indexing from which each gives its best. */
export const MEASURE_STAGES = new Map(MEASURES.map(({ name }) => [name, stageOf(name)]));

const locations = ({ roots }: Workspace): string => JSON.stringify(roots.map(({ location }) => location));

/** The engine on this thread. `scripts` is the folder of the built worker scripts. */
export function createService(host: Host, scripts: string, updates: UpdateParameters = UPDATES) {
  const session = new Session(host, scripts);
  const { documents } = session;
  const opened = (): Indexer => {
    if (!session.indexer) throw new Error('No workspace is open.');
    return session.indexer;
  };
  const commands = {
    open(workspace) {
      if (!session.indexer || locations(session.indexer.workspace) !== locations(workspace)) {
        session.indexer?.close();
        session.indexer = new Indexer(workspace, host, scripts, updates);
      }
      session.indexer.start(workspace);
    },
    refresh: (changed) => session.indexer?.refresh(changed),
    rebuild: () => session.indexer?.rebuild(),
    stopIndexing: () => session.indexer?.stop(new Error('Indexing was cancelled.')),
    available: (stage) => session.indexer?.available(stage),
    updated: () => opened().updated(),
    idle: () => opened().idle(),
    save: () => session.indexer?.save(),
    openDocument: (document) => documents.open(document),
    editDocument: (uri, edits, isAhead) => documents.edit(uri, edits, isAhead),
    closeDocument: (uri) => documents.close(uri),
  } satisfies Handlers<Commands>;
  /** The questions, which stop when the signal is aborted. */
  const ask = (signal?: AbortSignal) =>
    ({
      ...quickQuestions(session, signal),
      ...analyses(session, signal),
      ...conversions(signal),
    }) satisfies Handlers<Questions>;
  return { commands, ask };
}
