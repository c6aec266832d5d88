import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { Skip } from '../text/page';

/** The names of VS Code's `files.encoding` that are not WHATWG labels. */
const LABELS: Record<string, string> = {
  utf8bom: 'utf-8',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
  shiftjis: 'shift_jis',
  eucjp: 'euc-jp',
  euckr: 'euc-kr',
  cp950: 'big5',
  big5hkscs: 'big5',
  koi8r: 'koi8-r',
  koi8u: 'koi8-u',
  koi8ru: 'koi8-ru',
  macroman: 'macintosh',
  iso885916: 'iso-8859-16',
};

/** Throws for an encoding that cannot be read. */
export function encodingLabel(name: string): string {
  const label = normalizeEncoding(
    Object.hasOwn(LABELS, name) ? LABELS[name] : name.replace(/^windows(?=\d)/, 'windows-'),
  );
  if (!label || label === 'replacement')
    throw new Error(`Kindred cannot read the encoding “${name}”. Check files.encoding or --encoding.`);
  return label;
}

const REPLACEMENT_IN_UTF8 = Buffer.from('\ufffd');

/** A file's text, without its byte order mark. */
export function decodeAsWritten(bytes: Uint8Array, encoding = 'utf8'): string {
  const text = legacyHookDecode(bytes, encodingLabel(encoding));
  if (text.includes('\0'))
    throw new Skip('binary, or UTF-16 without a byte order mark (see files.encoding or --encoding)');
  // In a wrong encoding even the words that do decode may be garbage, so the whole file waits for the right one.
  if (
    text.includes('\ufffd') &&
    !Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(REPLACEMENT_IN_UTF8)
  ) {
    throw new Skip(`not valid ${encoding}: set files.encoding or --encoding to the encoding that it was saved in`);
  }
  return text;
}

/** The same with every line ending as `\n`. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  const text = decodeAsWritten(bytes, encoding);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
