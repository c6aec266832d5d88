import { readFileSync, statSync } from 'node:fs';
import { decode } from '../scan/decode';
import { causeOf } from '../scan/file-system';
import { LARGEST_FILE } from '../scan/limits';

/** The text of a file that the user named. */
export function readNamedFile(path: string, encoding?: string): string {
  try {
    if (statSync(path).size > LARGEST_FILE) throw new Error('larger than 64 MB');
    return decode(readFileSync(path), encoding);
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}
