import { createHash } from 'node:crypto';
import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, isMissing } from '../scan/file-system';
import { readArchive, writeArchive } from './archive';

/** A hash of the source, set by the build. Any change to the code may change what an index holds. */
declare const SOURCE_HASH: string;

const DAY = 24 * 60 * 60 * 1000;
const UNUSED_FOR = 90 * DAY;
const OUR_FILE = /^[\da-f]{32}\.index(\.[\da-f-]{36}\.tmp)?$/;

/** One workspace's saved index. It is only a cache: whatever goes wrong is logged, and the index is built again. */
export class Cache<Value> {
  private readonly path: string;
  /** Word boundaries in unspaced scripts come from ICU, and the arrays are in this machine's byte order. */
  private readonly version = `${SOURCE_HASH} ${process.versions.icu} ${process.arch}`;
  private removing?: Promise<void>;

  constructor(
    private readonly folder: string,
    locations: string[],
    private readonly log: (message: string) => void,
  ) {
    this.path = join(
      folder,
      `${createHash('sha256').update(JSON.stringify(locations)).digest('hex').slice(0, 32)}.index`,
    );
  }

  load(): Value | undefined {
    try {
      const { version, value } = readArchive(this.path) as { version: string; value: Value };
      if (version !== this.version) throw new Error('it is from another version');
      // A cache on a read-only disk is still good to read.
      utimes(this.path, new Date(), new Date()).catch(() => {});
      return value;
    } catch (error) {
      if (isMissing(error)) return undefined;
      this.log(`The saved index is not used, because ${causeOf(error)}.`);
      // It may hold words that are now skipped or masked, and no new index may ever be saved over it.
      this.removing = rm(this.path, { force: true }).catch(() => {});
      return undefined;
    }
  }

  async save(value: Value): Promise<void> {
    try {
      await this.removing;
      await writeArchive(this.path, { version: this.version, value });
      await this.removeUnused();
    } catch (error) {
      this.log(`The index could not be saved and is kept in memory only: ${causeOf(error)}.`);
    }
  }

  /** Removes the indexes of workspaces that have not been opened for months, and what killed writers left behind. */
  private async removeUnused(): Promise<void> {
    for (const name of await readdir(this.folder)) {
      const match = OUR_FILE.exec(name);
      const found = match && (await stat(join(this.folder, name)).catch(() => undefined));
      if (found && Date.now() - found.mtimeMs > (match[1] ? DAY / 24 : UNUSED_FOR))
        await rm(join(this.folder, name), { force: true });
    }
  }
}
