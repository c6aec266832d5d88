import type { FileRef } from './answers';

type Phase =
  | 'scanning'
  | 'counting'
  /** The sparse measures answer, and the SVD is being fitted. */
  | 'fitting'
  | 'ready'
  /** The workspace is large, and the user has not agreed to index it. */
  | 'asking'
  /** Cancelled, refused or failed. The last finished index, if there is one, still answers. */
  | 'stopped';

export interface Status {
  phase: Phase;
  /** Of the files being read, from 0 to 1. */
  progress?: number;
  /** Why indexing is waiting or has stopped. */
  message?: string;
  /** The reason is the workspace's size, so picking folders would help. */
  isTooLarge?: boolean;
  /** Rises whenever answers may have changed. 0 until there is an index. */
  version: number;
  files: number;
  terms: number;
  /** The term lists name preferred terms, so documents need checking. */
  hasPreferences?: boolean;
  /** Why the background's file cannot be used. The blend goes on with the workspace alone. */
  backgroundError?: string;
  /** A mistake in a term list. The last good lists stay in force. */
  diagnostic?: FileRef & { line: number; message: string };
}

export const STARTING: Status = { phase: 'scanning', version: 0, files: 0, terms: 0 };

export interface DirectoryEntry {
  name: string;
  kind: 'file' | 'folder' | 'link' | 'other';
}

export interface FileStat {
  size: number;
  /** Changes when the file does. */
  version: string;
}

/** What the engine needs from the program that runs it. */
export interface Host {
  onStatus(status: Status): void;
  log(message: string): void;
  /** For virtual roots only. */
  list(location: string, path: string): Promise<DirectoryEntry[]>;
  stat(location: string, path: string): Promise<FileStat>;
  read(location: string, path: string): Promise<Uint8Array>;
}
