import type { FileSystem } from './file-system';
import type { Folder } from './folders';

/**
 * Decides on symbolic links, each with the reason that its own name gives. They must come in the same order each time.
 * A link to a file of the root is read
 * if no other name brings that file in. No other link is followed, so no walk can loop or leave the root.
 */
export function linkRules(
  top: Folder,
  system: FileSystem,
): (path: string, byName?: string) => Promise<string | undefined> {
  const taken = new Set<string>();
  const opened = new Map<string, Promise<Folder>>();
  const open = (folder: Folder, name: string): Promise<Folder> => {
    if (!opened.has(folder.path + name)) opened.set(folder.path + name, folder.open(name));
    return opened.get(folder.path + name)!;
  };
  return async (path, byName) => {
    const target = system.resolve?.(path);
    if (!target) return 'a link that leads to no file in this folder';
    if (byName) return byName;
    const names = target.split('/');
    let [folder, isReadAnyway] = [top, true];
    for (const [nth, name] of names.entries()) {
      const kind = nth < names.length - 1 ? 'folder' : 'file';
      if (folder.isGenerated || folder.barred(name, kind)) return 'a link to a file that is skipped';
      isReadAnyway &&= !folder.skipped(name, kind);
      if (kind === 'folder') folder = await open(folder, name);
    }
    if (isReadAnyway || taken.has(target)) return 'a link to a file that is read under another name';
    taken.add(target);
    return undefined;
  };
}
