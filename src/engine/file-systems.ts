import { setMaxListeners } from 'node:events';
import { disk } from '../scan/disk';
import type { FileSystem } from '../scan/file-system';
import type { Root } from '../protocol/workspace';
import type { Host } from '../protocol/host';

/** Files on disk are read here, which is ten times faster than through the editor. */
export function fileSystemOf({ location, virtual }: Root, host: Host): FileSystem {
  if (!virtual) return disk(location);
  return {
    list: (path) => host.list(location, path),
    stat: (path) => host.stat(location, path),
    read: (path) => host.read(location, path),
  };
}

/** A host whose file calls are rejected on cancellation, as a virtual file system may never answer. */
export function untilCancelled(host: Host, signal: AbortSignal): Host {
  const raced =
    <Result>(call: (location: string, path: string) => Promise<Result>) =>
    (location: string, path: string): Promise<Result> =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener('abort', reject);
        void Promise.resolve(call(location, path))
          .then(resolve, reject)
          .finally(() => signal.removeEventListener('abort', reject));
      });
  setMaxListeners(0, signal);
  return {
    log: host.log,
    onStatus: host.onStatus,
    list: raced(host.list),
    stat: raced(host.stat),
    read: raced(host.read),
  };
}
