import type { Passage } from '../analysis/answers';
import { passageOf, sourceOf, termMatcher, type Matcher, type Source } from '../analysis/excerpt';
import type { IndexedFile, Model } from '../analysis/model';
import type { Hit, Hits } from '../analysis/places';
import { LARGEST_FILE } from '../scan/limits';
import { readPage } from '../scan/read';
import type { Root } from '../scan/roots';
import { fileSystemOf } from './file-systems';
import type { Host } from './protocol';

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

  passages(model: Model, { hits, terms }: Hits): Promise<Passage[]> {
    return this.matched(model, hits, termMatcher(model.vocabulary, terms));
  }

  matched(model: Model, hits: Hit[], matcher: Matcher): Promise<Passage[]> {
    const { files, corpus } = model.index;
    return Promise.all(
      hits.map(async (hit) => passageOf(model, hit, await this.of(files[corpus.articles.file[hit.article]]), matcher)),
    );
  }

  private async read({ root: nth, path }: IndexedFile): Promise<Source | undefined> {
    const root = this.roots()[nth];
    const system = fileSystemOf(root, this.host);
    const { size } = await system.stat(path);
    return size > 0 && size <= LARGEST_FILE ? sourceOf(readPage(path, await system.read(path), root)) : undefined;
  }
}
