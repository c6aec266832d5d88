import { lstatSync, readdirSync, readFileSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { DirectoryEntry } from '../protocol/host';
import { isMissing, type FileSystem } from './file-system';

const kindOf = (entry: Dirent | Stats): DirectoryEntry['kind'] =>
  entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : entry.isSymbolicLink() ? 'link' : 'other';

const LARGEST_SETTINGS = 16 * 1024 * 1024;

/** For ignore files and the like. Git, too, goes on without one that it cannot read. */
export function textIfThere(file: string): string {
  try {
    const stat = statSync(file);
    return stat.isFile() && stat.size <= LARGEST_SETTINGS ? legacyHookDecode(readFileSync(file)) : '';
  } catch {
    return '';
  }
}

/**
 * The path of `inner` from `outer`, as the index writes paths, if it is inside. On Windows it may be on another drive.
 */
export function pathWithin(outer: string, inner: string): string | undefined {
  const path = relative(outer, inner);
  return isAbsolute(path) || path.split(sep)[0] === '..' ? undefined : path.replaceAll(sep, '/');
}

/** Synchronous calls are several times faster than the thread pool, and this never runs on the editor's main thread. */
export function disk(root: string): FileSystem & { read(path: string): Uint8Array } {
  // Windows takes forward slashes too, but not the editor's own checks of network paths.
  const at = (path: string): string => root + sep + (sep === '/' ? path : path.replaceAll('/', sep));
  return {
    list: (path) =>
      readdirSync(at(path), { withFileTypes: true }).map((entry) => {
        // A listing on Windows calls every reparse point a link, OneDrive's files and folders among them.
        const own = entry.isSymbolicLink() && lstatSync(at(`${path}/${entry.name}`), { throwIfNoEntry: false });
        return { name: entry.name, kind: kindOf(own || entry) };
      }),
    stat(path) {
      // The change time moves even when a tool restores the modification time.
      const { size, mtimeMs, ctimeMs } = statSync(at(path));
      return { size, version: `${Math.round(1000 * mtimeMs)} ${Math.round(1000 * ctimeMs)}` };
    },
    read: (path) => readFileSync(at(path)),
    resolve(path) {
      try {
        const target = realpathSync(at(path));
        return statSync(target).isFile() ? pathWithin(realpathSync(root), target) : undefined;
      } catch (error) {
        if (isMissing(error)) return undefined;
        throw error;
      }
    },
  };
}
