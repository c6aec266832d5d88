import { isUtf8 } from 'node:buffer';
import { noTermLists, type TermLists } from '../../protocol/term-lists';
import { decode } from '../../scan/decode';
import { encodingsOf } from '../../scan/encodings';
import { causeOf } from '../../scan/file-system';
import type { Root } from '../../protocol/workspace';
import { parseTermFile, TermFileError } from '../../store/term-file';
import { TERM_FILE } from '../../protocol/term-lists';
import type { FileSet } from './file-set';
import { fileSystemOf } from '../file-systems';
import type { Host, Status } from '../../protocol/host';

const LARGEST_TERM_FILE = 16 * 1024 * 1024;

/** A file from a repository is UTF-8, but the editor saves it as `files.encoding` says. */
export const decodeTermFile = (bytes: Uint8Array, encoding?: string): string =>
  decode(bytes, isUtf8(bytes) ? 'utf8' : encoding);

/** The term lists of all roots, joined, or the first mistake in them. */
export async function readLists(
  roots: Root[],
  { unread }: FileSet,
  host: Host,
): Promise<{ lists?: TermLists; diagnostic?: Status['diagnostic'] }> {
  const lists = noTermLists();
  // The walk has seen the file, and whether it is a regular one.
  for (const { root, path } of unread.filter(
    ({ path, reason }) => path === TERM_FILE && reason !== 'not a regular file',
  )) {
    try {
      const system = fileSystemOf(roots[root], host);
      if ((await system.stat(path)).size > LARGEST_TERM_FILE) throw new Error('it is larger than 16 MB');
      const own = parseTermFile(decodeTermFile(await system.read(path), encodingsOf(roots[root])(path)));
      for (const name of Object.keys(lists) as (keyof TermLists)[])
        Object.assign(lists, { [name]: [...lists[name], ...own[name]] });
    } catch (error) {
      const { line, message } = error instanceof TermFileError ? error : new TermFileError(1, causeOf(error));
      return { diagnostic: { root, path, line, message } };
    }
  }
  return { lists };
}
