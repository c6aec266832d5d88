import { formatOf, readText } from '../text/formats';
import { Skip, type Page } from '../text/page';
import type { Stream } from '../text/stream';
import { Tokenizer } from '../text/tokenizer';
import { decode } from './decode';
import { disk } from './disk';
import { encodingsOf } from './encodings';
import { causeOf } from './file-system';
import { isOutOfMemory } from './memory';
import type { Root } from '../protocol/workspace';
import { HOLDS_SECRETS } from '../text/secrets/names';
import { listsSecrets } from './secret-files';

const PRIVATE_KEY = /^\s*-----BEGIN [A-Z ]*PRIVATE KEY/;

/** Throws `Skip` for a file that is not to be indexed. */
export function readPage(path: string, bytes: Uint8Array, root: Root): Page {
  const text = decode(bytes, encodingsOf(root)(path));
  if (PRIVATE_KEY.test(text.slice(0, 200))) throw new Skip(HOLDS_SECRETS);
  formatOf(path)!.screen?.(text);
  const page = readText(path, text, root.settings.commentsOnly);
  if (listsSecrets(path, page)) throw new Skip(HOLDS_SECRETS);
  return page;
}

export interface ScanJob {
  root: Root;
  /** A virtual file comes with its bytes, since only the editor can read it. */
  files: { path: string; bytes?: Uint8Array }[];
}

export interface ScanResult {
  /** The scanner's words since its last result. Its streams number words in this order. */
  newForms: string[];
  /** For each file, its stream or the reason that it was skipped. */
  streams: (Stream | string)[];
}

/** Reads files into streams, on whichever thread it is made. */
export function createScanner(): (job: ScanJob) => ScanResult {
  const tokenizer = new Tokenizer();
  let reported = 0;
  return ({ root, files }) => {
    const system: { read(path: string): Uint8Array } = disk(root.location);
    const streams = files.map(({ path, bytes }) => {
      try {
        return tokenizer.read(readPage(path, bytes ?? system.read(path), root));
      } catch (error) {
        if (isOutOfMemory(error)) throw error;
        return error instanceof Skip ? error.message : `could not be read: ${causeOf(error)}`;
      }
    });
    const { forms } = tokenizer;
    const newForms = Array.from({ length: forms.size - reported }, (_, nth) => forms.text(reported + nth));
    reported = forms.size;
    return { newForms, streams };
  };
}
