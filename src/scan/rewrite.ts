// Changing the words of a file on disk, and nothing else of it.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { decodeAsWritten, encodingLabel } from './decode';

const MULTIBYTE = /^(?:gbk|gb18030|big5|euc-jp|euc-kr|shift_jis|iso-2022-jp)$/;

function encode(text: string, label: string): Uint8Array {
  if (label === 'utf-8') return Buffer.from(text);
  if (label.startsWith('utf-16'))
    return label === 'utf-16le' ? Buffer.from(text, 'utf16le') : Buffer.from(text, 'utf16le').swap16();
  return (MULTIBYTE.test(label) ? createMultibyteEncoder : createSinglebyteEncoder)(label)(text);
}

/** A changed text as the file's bytes, in the encoding and with the byte order mark that it has. Throws if that cannot be. */
export function encodeLike(original: Uint8Array, encoding: string, changed: string): Uint8Array {
  const marked = getBOMEncoding(original);
  const label = marked ?? encodingLabel(encoding);
  const bytesOf = (text: string): Uint8Array => encode(marked ? `\ufeff${text}` : text, label);
  try {
    // Some encodings have two ways to write one letter.
    if (Buffer.compare(bytesOf(decodeAsWritten(original, encoding)), original) === 0) return bytesOf(changed);
  } catch {
    // A letter that the encoding lacks has the same cause.
  }
  throw new Error(`its text cannot be written as ${label}`);
}

/** Writes a file whole or not at all, and only if it still holds what was read. A link to it stays a link. */
export function replaceFile(path: string, expected: Uint8Array, bytes: Uint8Array): void {
  const target = realpathSync(path);
  const { mode, uid, gid, nlink } = statSync(target);
  if (!(mode & 0o222)) throw new Error('it is read-only');
  if (nlink > 1) throw new Error('it has other hard links, which would keep the old text');
  accessSync(target, constants.W_OK);
  const temporary = join(dirname(target), `.kindred-${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, bytes, { flag: 'wx', flush: true, mode });
    const written = statSync(temporary);
    if (written.uid !== uid || written.gid !== gid) chownSync(temporary, uid, gid);
    chmodSync(temporary, mode);
    if (!readFileSync(target).equals(expected)) throw new Error('it changed meanwhile');
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
