import { posix } from 'node:path';
import type { FileRef, Skipped } from '../../protocol/answers';
import { fileId, type IndexedFile } from '../../analysis/snapshot';
import { encodingLabel } from '../../scan/decode';
import { pathWithin } from '../../scan/disk';
import { IGNORE_FILES } from '../../scan/ignore-files';
import { Budget } from '../../scan/limits';
import type { Root } from '../../protocol/workspace';
import { MARKS_GENERATED_FOLDER } from '../../scan/rules';
import { walk, type Listed } from '../../scan/walk';
import { foldPath } from '../../text/paths';
import type { Stream } from '../../text/stream';
import { fileSystemOf } from '../file-systems';
import { Job } from '../threads/cooperative';
import { scanFiles, type ScanContext } from './scanning';

/** A file that was read and turned down. Its stamp saves reading it again. */
export type Rejected = Skipped & { size: number; stamp: string };

export interface FileSet {
  /** Sorted by root and path. A file keeps its object until its stamp changes. */
  files: IndexedFile[];
  rejected: Rejected[];
  /** Left out without being read. */
  unread: Skipped[];
  /** Those of all three that are symbolic links. */
  links: FileRef[];
}

export const noFiles = (): FileSet => ({ files: [], rejected: [], unread: [], links: [] });

export const byPlace = (a: FileRef, b: FileRef): number =>
  a.root - b.root || (a.path < b.path ? -1 : Number(a.path > b.path));

const sameInts = (a: Int32Array, b: Int32Array): boolean =>
  a.length === b.length && a.every((value, at) => value === b[at]);
const sameStream = (a: Stream, b: Stream): boolean =>
  (['links', 'tags', 'aliases'] as const).every((name) => a[name] === b[name]) &&
  (['words', 'lines', 'declarations', 'numbers'] as const).every((name) => sameInts(a[name], b[name]));

/** The folded paths to look at again for these events, or undefined for the whole root. */
function scopeOf(
  changed: readonly FileRef[] | undefined,
  root: number,
  { settings }: Root,
  before: FileSet,
): Set<string> | undefined {
  const paths = changed
    ?.filter((hint) => hint.root === root)
    .map(({ path }) => path.replace(/(?<=^|\/)\.git\/.*/, '.gitignore'))
    .map((path) => {
      const name = posix.basename(path);
      // Some files decide what else in their folder is read.
      const decides =
        IGNORE_FILES.includes(name) || MARKS_GENERATED_FOLDER.test(name) || settings.excludeWhen.length > 0;
      return decides ? posix.dirname(path) : path;
    });
  if (!paths || paths.includes('.') || paths.includes('')) return undefined;
  // A link changes with its target, and no event names it.
  const links = paths.length > 0 ? before.links.filter((link) => link.root === root) : [];
  return new Set([...paths, ...links.map(({ path }) => path)].map(foldPath));
}

function isUnder(path: string, paths: Set<string>): boolean {
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
    if (paths.has(path.slice(0, end))) return true;
  return paths.has(path);
}

function rootsInside(roots: Root[], outer: Root): Set<string> {
  return new Set(
    roots
      .filter((root) => root !== outer && !root.virtual)
      .flatMap(({ location }) => pathWithin(foldPath(outer.location), foldPath(location)) ?? []),
  );
}

interface Update extends ScanContext {
  /** Files and folders that may have changed. Without them, everything is checked. */
  changed?: readonly FileRef[];
  /** Called before anything is read. It may throw. */
  approve(budget: Budget): void;
}

/** Brings a set of files up to date, reading only those whose stamps have changed. */
export async function updateFiles(before: FileSet, update: Update): Promise<FileSet> {
  const { roots, changed, host } = update;
  const budget = new Budget();
  const after = noFiles();
  const known = new Map<string, IndexedFile | Rejected>();
  const toRead: (FileRef & { size: number; stamp: string })[] = [];
  const keep = (file: IndexedFile | Rejected): unknown =>
    'stream' in file ? after.files.push(file) : after.rejected.push(file);

  for (const [root, settings] of roots.entries()) {
    encodingLabel(settings.settings.encoding);
    const only = scopeOf(changed, root, settings, before);
    const isOutside = (path: string): boolean => only !== undefined && !isUnder(foldPath(path), only);
    for (const file of [...before.files, ...before.rejected]) {
      if (file.root !== root) continue;
      if (!isOutside(file.path)) known.set(fileId(file), file);
      else {
        keep(file);
        budget.addFile(file.path, file.size);
      }
    }
    const options = {
      root: settings,
      system: fileSystemOf(settings, host),
      budget,
      only,
      otherRoots: rootsInside(roots, settings),
      pause: new Job(update.signal).pause,
    };
    const listing = only?.size === 0 ? new Map<string, Listed>() : await walk(options);
    for (const skipped of before.unread)
      if (skipped.root === root && isOutside(skipped.path) && !listing.has(skipped.path)) after.unread.push(skipped);
    after.links.push(...before.links.filter((link) => link.root === root && isOutside(link.path)));
    for (const [path, { isLink, ...listed }] of listing) {
      if (isLink) after.links.push({ root, path });
      const old = known.get(fileId({ root, path }));
      if ('reason' in listed) after.unread.push({ root, path, ...listed });
      // A virtual file system may keep no times, so an event that names a file is believed.
      else if (old?.stamp === listed.stamp && !(settings.virtual && only?.has(foldPath(path)))) keep(old);
      else if (!isOutside(path)) toRead.push({ root, path, ...listed });
    }
  }

  budget.checkMemory();
  update.approve(budget);
  for (const [file, stream] of await scanFiles(toRead.sort(byPlace), update)) {
    const old = known.get(fileId(file));
    // A failed read may work next time, so it keeps no stamp.
    if (typeof stream === 'string')
      keep({ ...file, reason: stream, stamp: stream.startsWith('could not') ? '' : file.stamp });
    else keep({ ...file, stream: old && 'stream' in old && sameStream(old.stream, stream) ? old.stream : stream });
  }
  after.files.sort(byPlace);
  return after;
}
