import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { addTo, ratio, sum } from '../../math/arrays';
import type { FileRef } from '../../protocol/answers';
import { memo } from '../../math/memo';
import { resumable, type Steps } from '../../math/steps';
import type { Index } from '../snapshot';

/** A path without what links leave out or change: case, the extension, and a folder's index page. */
const stemOf = (path: string): string =>
  path
    .toLowerCase()
    .normalize()
    .replace(/\.\w{1,8}$|\/$/, '')
    .replace(/(?:^|\/)(?:index|readme|__init__)$/, '');

/** The Markdown links, wiki links and relative imports between files. */
export class Links {
  readonly from: number[][] = [];
  readonly to: number[][];
  private readonly byPath = new Map<string, number>();
  private readonly byStem = new Map<string, number>();
  private readonly byName = new Map<string, number[]>();

  constructor(private readonly files: readonly (FileRef & { stream: { links: string } })[]) {
    files.forEach(({ root, path }, file) => {
      this.byPath.set(`${root}/${path}`, file);
      this.byStem.set(`${root}/${stemOf(path)}`, file);
      addTo(this.byName, posix.basename(stemOf(path)), file);
    });
    this.to = files.map(() => []);
  }

  /** Resolves every file's links. */
  *connect(): Steps<Links> {
    for (const [nth, file] of this.files.entries()) {
      this.from.push(this.resolve(file, file.stream.links.split('\n')).filter((target) => target !== nth));
      for (const target of this.from[nth]) this.to[target].push(nth);
      yield;
    }
    return this;
  }

  /** The files that these targets, as written in a file, lead to. */
  resolve({ root, path }: FileRef, targets: string[]): number[] {
    const folder = posix.dirname(path);
    const found = [...new Set(targets)].map((written) => {
      const isWiki = written.startsWith('[[');
      const target = isWiki ? written.slice(2) : unescape(written);
      if (!target) return undefined;
      const joined = target.startsWith('/') ? target.slice(1) : posix.join(folder, target);
      const near =
        this.byPath.get(`${root}/${joined}`) ??
        this.byStem.get(`${root}/${stemOf(joined)}`) ??
        this.byStem.get(`${root}/${joined.toLowerCase().normalize()}`);
      if (near !== undefined || !(isWiki || target.startsWith('/'))) return near;
      // A wiki link names a note anywhere, and a site's root may be any folder.
      const tail = `/${stemOf(target).replace(/^\//, '')}`;
      const named = this.byName.get(posix.basename(tail))?.slice(0, 100);
      return named?.find(
        (file) => this.files[file].root === root && `/${stemOf(this.files[file].path)}`.endsWith(tail),
      );
    });
    return [...new Set(found.filter((file) => file !== undefined))];
  }

  /**
   * WLM of one file with every file: the mean of the cosine of their outlinks, weighted by `ln(|W| / inlinks)`, and of
   * `max(0, 1 - (ln max(|A|,|B|) - ln |A and B|) / (ln |W| - ln min(|A|,|B|)))` over their inlinks A and B.
   */
  wlm(file: number): Float64Array {
    const total = this.files.length;
    const square = (target: number): number => Math.log(total / this.to[target].length) ** 2;
    const length = (of: number): number => Math.sqrt(sum(this.from[of].map(square)));
    const dots = new Float64Array(total);
    const shared = new Float64Array(total);
    for (const target of this.from[file]) for (const other of this.to[target]) dots[other] += square(target);
    for (const source of this.to[file]) for (const other of this.from[source]) shared[other]++;
    const ownLength = length(file);
    return dots.map((dot, other) => {
      const sizes = [this.to[file].length, this.to[other].length];
      const room = shared[other] > 0 ? Math.log(total / Math.min(...sizes)) : 0;
      const inward = room > 0 ? Math.max(0, 1 - Math.log(Math.max(...sizes) / shared[other]) / room) : 0;
      return (inward + (dot > 0 ? ratio(dot, ownLength * length(other)) : 0)) / 2;
    });
  }
}

export const linksOf = memo(({ files }: Index) => resumable(new Links(files).connect()));
