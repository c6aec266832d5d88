import { causeOf, isMissing, type DirectoryEntry, type FileSystem } from './file-system';
import { Ignores } from './gitignore';
import { LARGEST_FILE, type Budget } from './limits';
import type { Root } from './roots';
import { MARKS_GENERATED_FOLDER, nameRules } from './rules';

/** A file to read, or the reason that a file or folder is not read. A folder's path ends with a slash. */
export type Listed = { size: number; stamp: string } | { reason: string };

export interface WalkOptions {
  root: Root;
  system: FileSystem;
  budget: Budget;
  /** Paths to look at, each with all that is under it. Without them, the whole root. */
  only?: ReadonlySet<string>;
  /** Folders that are roots themselves, and are read as those. */
  otherRoots: ReadonlySet<string>;
  /** Called between folders, so that the caller can answer questions or cancel. */
  pause(): Promise<void>;
}

/** Virtual file systems answer slowly but in parallel. */
const AT_ONCE = 32;

const ancestorsOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Lists a root's files. Links are never followed, so no walk can loop, read a file twice or leave the root. */
export async function walk({
  root,
  system,
  budget,
  only,
  otherRoots,
  pause,
}: WalkOptions): Promise<Map<string, Listed>> {
  const { settings } = root;
  const rules = nameRules(settings);
  const listing = new Map<string, Listed>();
  const onTheWay = new Set([...(only ?? [])].flatMap(ancestorsOf));
  const readAs = `${settings.encoding} ${Number(settings.commentsOnly)}`;
  const fail = (path: string, error: unknown): void => {
    if (!isMissing(error)) listing.set(path, { reason: `could not be read: ${causeOf(error)}` });
  };

  async function addFile(path: string): Promise<void> {
    let stat;
    try {
      stat = await system.stat(path);
    } catch (error) {
      return fail(path, error);
    }
    if (stat.size > LARGEST_FILE) return void listing.set(path, { reason: 'larger than 64 MB' });
    budget.addFile(stat.size);
    listing.set(path, { size: stat.size, stamp: `${stat.size} ${stat.version} ${readAs}` });
  }

  async function addFolder(folder: string, outer: Ignores, isWanted: boolean): Promise<void> {
    let entries: DirectoryEntry[];
    let ignores: Ignores;
    try {
      entries = await system.list(folder.slice(0, -1));
      const hasRules =
        settings.useIgnoreFiles && entries.some(({ name, kind }) => name === '.gitignore' && kind === 'file');
      ignores = outer.inside(folder, hasRules ? await system.read(`${folder}.gitignore`) : undefined);
    } catch (error) {
      return fail(folder || './', error);
    }
    if (folder && entries.some(({ name }) => MARKS_GENERATED_FOLDER.test(name)))
      return void listing.set(folder, { reason: 'dependencies' });
    budget.addEntries(entries.length);
    const files: string[] = [];
    for (const { name, kind } of entries) {
      const path = folder + name;
      const isInside = isWanted || only!.has(path);
      if ((!isInside && !onTheWay.has(path)) || otherRoots.has(path)) continue;
      const listed = kind === 'folder' ? `${path}/` : path;
      const byName =
        kind === 'link' ? 'a symbolic link' : kind === 'other' ? 'not a regular file' : rules[kind](path, name);
      const reason = byName ?? (ignores.ignores(listed) ? 'ignored by .gitignore' : undefined);
      if (reason) listing.set(listed, { reason });
      else if (kind === 'folder') await addFolder(listed, ignores, isInside);
      else files.push(path);
    }
    for (let from = 0; from < files.length; from += AT_ONCE) {
      await Promise.all(files.slice(from, from + AT_ONCE).map(addFile));
      await pause();
    }
    await pause();
  }

  await addFolder('', root.virtual || !settings.useIgnoreFiles ? new Ignores() : Ignores.above(root.location), !only);
  return listing;
}
