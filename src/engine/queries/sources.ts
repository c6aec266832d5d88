import type { Passage } from '../../protocol/answers';
import { passageOf, sourceOf, termMatcher, type Matcher, type Source } from '../../analysis/search/excerpt';
import type { IndexedFile, Snapshot } from '../../analysis/snapshot';
import type { Hit, Hits } from '../../analysis/search/concordance';
import { LARGEST_FILE } from '../../scan/limits';
import { readPage } from '../../scan/read';
import type { Root } from '../../protocol/workspace';
import { fileSystemOf } from '../file-systems';
import type { Host } from '../../protocol/host';

/** The last file is kept whatever its size, as one table may be the whole workspace. */
const KEPT_BYTES = 4_000_000;

/** The index holds words without their punctuation, so titles and excerpts are read from the files when they are shown. */
export class Sources {
  private readonly recent = new Map<string, { size: number; source: Promise<Source | undefined> }>();

  constructor(
    private readonly roots: () => Root[],
    private readonly host: Host,
  ) {}

  /** Undefined for a file that can no longer be read. */
  of(file: IndexedFile): Promise<Source | undefined> {
    const id = `${this.roots()[file.root].location}\n${file.path}\n${file.stamp}`;
    const entry = this.recent.get(id) ?? { size: file.size, source: this.read(file).catch(() => undefined) };
    this.recent.delete(id);
    let bytes = [...this.recent.values()].reduce((total, { size }) => total + size, 0);
    for (const [oldest, { size }] of this.recent) {
      if (bytes <= KEPT_BYTES && this.recent.size < 200) break;
      this.recent.delete(oldest);
      bytes -= size;
    }
    this.recent.set(id, entry);
    return entry.source;
  }

  passages(snapshot: Snapshot, { hits, terms }: Hits): Promise<Passage[]> {
    return this.matched(snapshot, hits, termMatcher(snapshot.vocabulary, terms));
  }

  matched(snapshot: Snapshot, hits: Hit[], matcher: Matcher): Promise<Passage[]> {
    const { files, corpus } = snapshot.index;
    return Promise.all(
      hits.map(async (hit) =>
        passageOf(snapshot, hit, await this.of(files[corpus.passages.file[hit.passage]]), matcher),
      ),
    );
  }

  private async read({ root: nth, path }: IndexedFile): Promise<Source | undefined> {
    const root = this.roots()[nth];
    const system = fileSystemOf(root, this.host);
    const { size } = await system.stat(path);
    return size > 0 && size <= LARGEST_FILE ? sourceOf(readPage(path, await system.read(path), root)) : undefined;
  }
}
