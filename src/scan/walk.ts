import { foldPath } from '../text/paths';
import { encodingsOf } from './encodings';
import { causeOf, isMissing, type FileSystem } from './file-system';
import { openRoot, type Folder } from './folders';
import { LARGEST_FILE, type Budget } from './limits';
import { linkRules } from './links';
import type { Root } from '../protocol/workspace';

/** A file to read, or the reason that a file or folder is not read. A folder's path ends with a slash. */
export type Listed = ({ size: number; stamp: string } | { reason: string }) & { isLink?: boolean };

interface WalkOptions {
  root: Root;
  system: FileSystem;
  budget: Budget;
  /** Folded paths to look at, each with all that is under it. Without them, the whole root. */
  only?: ReadonlySet<string>;
  /** The folded paths of folders that are roots themselves, and are read as those. */
  otherRoots: ReadonlySet<string>;
  /** Called between folders, so that the caller can answer questions or cancel. */
  pause(): Promise<void>;
}

/** Virtual file systems answer slowly but in parallel. */
const AT_ONCE = 32;

const ancestorsOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Lists a root's files. */
export async function walk({
  root,
  system,
  budget,
  only,
  otherRoots,
  pause,
}: WalkOptions): Promise<Map<string, Listed>> {
  const encodingOf = encodingsOf(root);
  const listing = new Map<string, Listed>();
  const links = new Map<string, string | undefined>();
  const onTheWay = new Set([...(only ?? [])].flatMap(ancestorsOf));
  const fail = (path: string, error: unknown): undefined => {
    // Node lists a name that is not UTF-8 with replacement characters, and then finds no such file.
    if (!isMissing(error)) listing.set(path, { reason: `could not be read: ${causeOf(error)}` });
    else if (path.includes('\ufffd')) listing.set(path, { reason: 'its name is not valid UTF-8: rename it' });
  };

  async function addFile(path: string): Promise<void> {
    let stat;
    try {
      stat = await system.stat(path);
    } catch (error) {
      return fail(path, error);
    }
    if (stat.size > LARGEST_FILE) return void listing.set(path, { reason: 'larger than 64 MB' });
    budget.addFile(path, stat.size);
    const readAs = `${encodingOf(path)} ${Number(root.settings.commentsOnly)}`;
    listing.set(path, { size: stat.size, stamp: `${stat.size} ${stat.version} ${readAs}` });
  }

  async function addFolder(folder: Folder, isWanted: boolean): Promise<void> {
    if (folder.isGenerated) return void listing.set(folder.path, { reason: 'dependencies' });
    budget.addEntries(folder.entries.length);
    const files: string[] = [];
    for (const { name, kind } of folder.entries) {
      const path = folder.path + name;
      const folded = foldPath(path);
      const isInside = isWanted || only!.has(folded);
      if ((!isInside && !onTheWay.has(folded)) || otherRoots.has(folded)) continue;
      const reason = kind === 'other' ? 'not a regular file' : folder.skipped(name, kind === 'link' ? 'file' : kind);
      if (kind === 'link') links.set(path, reason);
      else if (reason) listing.set(kind === 'folder' ? `${path}/` : path, { reason });
      else if (kind === 'file') files.push(path);
      else {
        const inner = await folder.open(name).catch((error) => fail(`${path}/`, error));
        if (inner) await addFolder(inner, isInside);
      }
    }
    for (let from = 0; from < files.length; from += AT_ONCE) {
      await Promise.all(files.slice(from, from + AT_ONCE).map(addFile));
      await pause();
    }
    await pause();
  }

  const top = await openRoot(root, system).catch((error) => fail('./', error));
  if (!top) return listing;
  await addFolder(top, !only);
  const reasonFor = linkRules(top, system);
  for (const path of [...links.keys()].sort()) {
    const reason = await reasonFor(path, links.get(path)).catch((error) => `could not be read: ${causeOf(error)}`);
    if (reason) listing.set(path, { reason });
    else await addFile(path);
    Object.assign(listing.get(path) ?? {}, { isLink: true });
    await pause();
  }
  return listing;
}
