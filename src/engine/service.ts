import type { FileRef } from '../protocol/answers';
import { needsEmbedding, type MeasureName } from '../measures/names';
import { decode } from '../scan/decode';
import { importGarganText } from '../store/gargantext';
import { addToTermFile } from '../store/term-file';
import { analyses } from './queries/analyses';
import { Indexer } from './indexing/indexer';
import type { Host, Status, Workspace } from '../protocol/host';
import { questions } from './queries/questions';
import { Session } from './queries/session';
import { decodeTermFile } from './indexing/workspace-lists';

/** The one API that the editor and the command line call. `scripts` is the folder of the built worker scripts. */
export function createService(host: Host, scripts: string) {
  const session = new Session(host, scripts);
  const locations = ({ roots }: Workspace): string => JSON.stringify(roots.map(({ location }) => location));
  return {
    /** Starts on a workspace, or applies new settings to the one that is open. */
    open(workspace: Workspace): void {
      if (!session.indexer || locations(session.indexer.workspace) !== locations(workspace)) {
        session.indexer?.close();
        session.indexer = new Indexer(workspace, host, scripts);
      }
      session.indexer.start(workspace);
    },
    refresh: (changed?: FileRef[]): void => session.indexer?.refresh(changed),
    rebuild: async (): Promise<void> => session.indexer?.rebuild(),
    cancel: (): void => session.indexer?.stop(new Error('Indexing was cancelled.')),
    /** Waits until the measure can answer, or until it is clear that it will not. */
    available: async (measure: MeasureName): Promise<void> => session.indexer?.available(needsEmbedding(measure)),
    /** Waits until every change so far is in the index exactly. */
    async idle(): Promise<Status> {
      if (!session.indexer) throw new Error('No workspace is open.');
      await session.indexer.idle();
      return session.indexer.status;
    },
    save: async (): Promise<void> => session.indexer?.save(),
    addToTermFile,
    decodeTermFile,
    readGarganText: (bytes: Uint8Array, encoding?: string) => importGarganText(decode(bytes, encoding)),
    ...questions(session),
    ...analyses(session),
  };
}

export type Service = ReturnType<typeof createService>;
