import { Cosines, emptyVectors, signWords } from '../../math/cosines';
import { hashLines } from '../../text/string-table';
import type { Table } from './table';

export const ENGLISH_FILE = 'english.bin';

const HEADER = 8;
const COLUMNS = 4;

/** A byte's two values, as the two bytes of a little-endian integer. The 16 levels are the odd numbers from -15 to 15. */
const PAIRS = new Uint16Array(256).map((_, byte) => ((2 * (byte & 15) - 15) & 255) | ((2 * (byte >> 4) - 15) << 8));
const SIGNS = new Uint8Array(256).map((_, byte) => (Number((byte & 15) < 8) << 1) | Number(byte >> 4 < 8));

function unpack(codes: Uint8Array, pairs: Uint16Array, signs: Int32Array, from: number, to: number): void {
  for (let word = from, at = 16 * from; word < to; word++) {
    let bits = 0;
    for (const end = at + 16; at < end; at++) {
      pairs[at] = PAIRS[codes[at]];
      bits = (bits << 2) | SIGNS[codes[at]];
    }
    signs[word] = bits;
  }
}

/**
 * Reads the table that `scripts/background` builds: the number of words and of dimensions, as 32-bit integers; four bits
 * for each value; a column of bytes for each of the facts; and the words, one a line.
 */
export function readEnglish(bytes: Buffer): Table {
  const [count, width] = [bytes.readUInt32LE(0), bytes.readUInt32LE(4)];
  const factsAt = HEADER + (count * width) / 2;
  const unpacked = emptyVectors(count, width);
  const [codes, pairs] = [bytes.subarray(HEADER, factsAt), new Uint16Array(unpacked.vectors.buffer)];
  const columns = bytes.subarray(factsAt, factsAt + COLUMNS * count);
  return {
    hashes: hashLines(bytes.toString('latin1', factsAt + columns.length), count),
    // A small workspace needs a tenth of the rows. No level is 0, so a 0 shows a row that is still packed.
    rowOf(row) {
      if (unpacked.vectors[row * width] === 0)
        unpack(codes, pairs, unpacked.signs, row * signWords(width), (row + 1) * signWords(width));
      return row;
    },
    cosines: new Cosines(unpacked, new Float64Array(width).fill(1), width),
    facts: (row) => ({
      zipf: (8 * columns[row]) / 255,
      weight: (4 * columns[count + row]) / 255,
      vagueness: columns[2 * count + row] / 255,
      noun: columns[3 * count + row] / 255,
    }),
    noise: 0,
  };
}
