import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import type { FileSystem } from './file-system';

/** Synchronous calls are several times faster than the thread pool, and this never runs on the editor's main thread. */
export function disk(root: string): FileSystem & { read(path: string): Uint8Array } {
  // Windows takes forward slashes too, but not the editor's own checks of network paths.
  const at = (path: string): string => root + sep + (sep === '/' ? path : path.replaceAll('/', sep));
  return {
    list: (path) =>
      readdirSync(at(path), { withFileTypes: true }).map((entry) => ({
        name: entry.name,
        kind: entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : entry.isSymbolicLink() ? 'link' : 'other',
      })),
    stat(path) {
      // The change time moves even when a tool restores the modification time.
      const { size, mtimeMs, ctimeMs } = statSync(at(path));
      return { size, version: `${Math.round(1000 * mtimeMs)} ${Math.round(1000 * ctimeMs)}` };
    },
    read: (path) => readFileSync(at(path)),
  };
}
