import type { Range } from '../page';

/** Stands in a block's text for each character of what is not prose, so that the words around it stay apart. */
export const NOT_PROSE = '\ufffc';

/** A stretch of a file that a reader sees as text, or a `gap` such as a code span. */
export interface Piece {
  range: Range;
  isGap?: boolean;
  /** Why its words may be pointed out, but not changed. */
  lock?: string;
}

/** A paragraph, heading or table cell. */
export type Block = Piece[];

export const LOCKS = {
  heading: 'links may point to the heading',
  label: "it is a link's label",
  quotation: 'it is quoted',
  emphasised: 'it may be a name or a label',
  layout: 'the markup around it is not known',
  container: 'it is in a notebook',
} as const;

/** A block as it is read. */
export interface Reading {
  text: string;
  /** For each character, its offset in the file and its piece. */
  offsets: number[];
  pieces: Piece[];
}

/** `isProse` has a 0 for each character of the file that is ruled out on other grounds. */
export function readingOf(source: string, block: Block, isProse: Uint8Array): Reading {
  const reading: Reading = { text: '', offsets: [], pieces: [] };
  for (const piece of block) {
    // The marks of a quotation go on at the start of each of its lines.
    const text = source.slice(...piece.range).replace(/[\r\n][ \t>]*|&nbsp;/g, (gap) => ' '.repeat(gap.length));
    for (let nth = 0, at = piece.range[0]; nth < text.length; nth++, at++) {
      reading.text += !piece.isGap && (isProse[at] || /\s/.test(text[nth])) ? text[nth] : NOT_PROSE;
      reading.offsets.push(at);
      reading.pieces.push(piece);
    }
  }
  return reading;
}
