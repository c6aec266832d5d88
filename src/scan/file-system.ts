import type { DirectoryEntry, FileStat } from '../protocol/host';

type Awaitable<Value> = Value | Promise<Value>;

/** One root's files. Paths are relative to it, with forward slashes; the root itself is ''. */
export interface FileSystem {
  list(path: string): Awaitable<DirectoryEntry[]>;
  stat(path: string): Awaitable<FileStat>;
  read(path: string): Awaitable<Uint8Array>;
  /** The path of the file that a link leads to, if that is in the root. */
  resolve?(path: string): string | undefined;
}

export const isMissing = (error: unknown): boolean => /ENOENT|ENOTDIR|FileNotFound|EntryNotFound/.test(String(error));

/** The cause of a failed read, without the path that Node adds to it. */
export const causeOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/^[A-Z]+: |, \w+ '.*$/g, '');
