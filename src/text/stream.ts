/**
 * One file's words as written, stop words included. It depends on that file alone, and everything else in the index
 * is derived from it.
 */
export interface Stream {
  /** `form << FORM_SHIFT | flags` */
  words: Int32Array;
  /** `LINE_SIZE` integers for each line that holds a word. */
  lines: Int32Array;
  /** `word << KIND_SHIFT | kind` for each name that source code declares. */
  declarations: Int32Array;
  /**
   * Numbers, versions and hexadecimal codes are no words, but search finds them. Each has a hash, and a place: twice the
   * words before it, less one if the last of those is on its line.
   */
  numbers: Int32Array;
  /** Each of these has one a line. */
  links: string;
  tags: string;
  aliases: string;
}

export const FORM_SHIFT = 3;
/** Only white space stands between this word and the one before, so the two may be a phrase. */
export const JOINED = 1;
export const CODE = 2;
/** Part of a tag or wiki link, which counts however often its line is repeated. Must be 4: see `addWords`. */
export const TAG = 4;

export const KIND_SHIFT = 2;
export const TYPE = 0;
export const FUNCTION = 1;
export const VALUE = 2;
/** A block that adds to a type which is declared elsewhere, as Rust's `impl` does. */
export const SCOPE = 3;

export const LINE_SIZE = 3;
/** The index after the line's last word. */
export const LINE_END = 0;
/** `zero-based line number << LINE_SHIFT | flags` */
export const LINE_INFO = 1;
export const LINE_HASH = 2;

export const LINE_SHIFT = 3;
export const STARTS_BLOCK = 1;
export const IS_HEADING = 2;
export const STARTS_DOCUMENT = 4;

/** The index in `lines` after the block (paragraph, list or run of code) that starts at index `line`. */
export function blockEnd(lines: Int32Array, line: number): number {
  do line += LINE_SIZE;
  while (line < lines.length && (lines[line + LINE_INFO] & STARTS_BLOCK) === 0);
  return line;
}

/** The first word of the line at index `line`, or the word count for the index after the last line. */
export const firstWord = (lines: Int32Array, line: number): number =>
  line === 0 ? 0 : lines[line - LINE_SIZE + LINE_END];

/** The index in `lines` of the line that holds a word. */
export function lineWith(lines: Int32Array, word: number): number {
  let line = 0;
  while (lines[line + LINE_END] <= word) line += LINE_SIZE;
  return line;
}
