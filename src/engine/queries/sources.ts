import { LRUCache } from 'lru-cache';
import { passageOf, type Hit } from '../../analysis/excerpts/excerpt';
import type { Matcher } from '../../analysis/excerpts/matchers';
import { sourceOf, type Source } from '../../analysis/excerpts/source';
import type { IndexedFile, Snapshot } from '../../analysis/snapshot';
import { memo } from '../../math/memo';
import type { Passage } from '../../protocol/answers';
import type { Host } from '../../protocol/host';
import type { Root } from '../../protocol/workspace';
import { decode } from '../../scan/decode';
import { encodingsOf } from '../../scan/encodings';
import { LARGEST_FILE } from '../../scan/limits';
import { readPage } from '../../scan/read';
import { extensionOf } from '../../text/formats';
import { fileSystemOf } from '../file-systems';
import type { Job } from '../threads/cooperative';
import type { Documents, Version } from './documents';
import { lineMap } from './line-map';

const KEPT = { files: 200, bytes: 4_000_000 };

/**
 * The index holds words without their punctuation, so titles and excerpts are read from the files when they are shown.
 */
export class Sources {
  /** A read that fails is not kept. */
  private readonly recent = new LRUCache<IndexedFile, Source>({
    max: KEPT.files,
    // One table may be the whole workspace, so the largest file still fits, at the cost of the others.
    maxSize: KEPT.bytes,
    sizeCalculation: (_, { size }) => Math.max(1, Math.min(size, KEPT.bytes)),
    ignoreFetchAbort: true,
    fetchMethod: async (file) => sourceOf(readPage(file.path, await this.bytesOf(file), this.roots()[file.root])),
  });

  private readonly lineMaps = memo((version: Version) =>
    memo(async (file: IndexedFile) => lineMap(await this.savedText(file), version.content.getText())),
  );

  constructor(
    private readonly roots: () => Root[],
    private readonly host: Host,
    private readonly documents: Documents,
  ) {}

  /** Undefined for a file that cannot be read just now. */
  of(file: IndexedFile): Promise<Source | undefined> {
    return this.recent.fetch(file).catch(() => undefined);
  }

  /** The one-based line that a saved line is on in the editor. */
  async lineNow(file: IndexedFile, line: number): Promise<number> {
    const version = this.documents.aheadOf(file);
    const map = version && (await this.lineMaps(version)(file).catch(() => void this.lineMaps.forget(version)));
    return map ? map(line - 1) + 1 : line;
  }

  async passages(snapshot: Snapshot, hits: Hit[], matcher: Matcher, job: Job): Promise<Passage[]> {
    const files = hits.map(({ file }) => snapshot.index.files[file]);
    const sources = await Promise.all(files.map((file) => this.of(file)));
    const passages: Passage[] = [];
    for (const [nth, hit] of hits.entries()) {
      await job.pause();
      const passage = passageOf(snapshot, hit, sources[nth], matcher);
      const line = await this.lineNow(files[nth], passage.line);
      passages.push(line === passage.line ? passage : { ...passage, line, savedLine: passage.line });
    }
    return passages;
  }

  /** The text whose lines the index counts. A notebook's is that of its cells. */
  async savedText(file: IndexedFile): Promise<string> {
    const [bytes, root] = [await this.bytesOf(file), this.roots()[file.root]];
    return extensionOf(file.path) === 'ipynb'
      ? readPage(file.path, bytes, root).text
      : decode(bytes, encodingsOf(root)(file.path));
  }

  async bytesOf({ root, path }: IndexedFile): Promise<Uint8Array> {
    const system = fileSystemOf(this.roots()[root], this.host);
    // A named pipe, which would never answer, has no size.
    const { size } = await system.stat(path);
    if (size === 0 || size > LARGEST_FILE) throw new Error(`${path} has changed since it was indexed.`);
    return system.read(path);
  }
}
