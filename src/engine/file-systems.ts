import { disk } from '../scan/disk';
import type { FileSystem } from '../scan/file-system';
import type { Root } from '../scan/roots';
import type { Host } from './protocol';

/** Files on disk are read here, which is ten times faster than through the editor. */
export function fileSystemOf({ location, virtual }: Root, host: Host): FileSystem {
  if (!virtual) return disk(location);
  return {
    list: (path) => host.list(location, path),
    stat: (path) => host.stat(location, path),
    read: (path) => host.read(location, path),
  };
}
