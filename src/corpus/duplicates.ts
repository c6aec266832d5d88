import { release } from '../math/arrays';
import { blockEnd, firstWord, LINE_END, LINE_HASH, LINE_SIZE, type Stream } from '../text/stream';
import { mix, mixAgain } from '../text/string-table';
import { DUPLICATES } from './parameters';

/**
 * Finds the long lines and blocks that an earlier one repeats word for word: licence headers, templates, pasted lists.
 */
export class DuplicateFinder {
  /**
   * Open addressing: a line's hash picks the slot, and a second hash is stored there. One 32-bit hash alone would take
   * hundreds of a million lines for repeats.
   */
  private readonly seen: Int32Array;
  private duplicates = new Uint8Array(0);

  constructor(streams: readonly Stream[]) {
    let words = 0;
    let lines = 0;
    for (const stream of streams) {
      words += stream.words.length;
      lines += stream.lines.length / LINE_SIZE;
    }
    const most = 1.5 * Math.min(lines, words / (0.75 * DUPLICATES.minWords));
    this.seen = new Int32Array(2 ** Math.ceil(Math.log2(1.35 * most + 16)));
  }

  /** Takes streams in order. The result is 1 at the index of each duplicate line, and is valid until the next call. */
  find({ words, lines }: Stream): Uint8Array {
    if (this.duplicates.length < lines.length) this.duplicates = new Uint8Array(lines.length);
    const { duplicates } = this;
    for (let block = 0, end; block < lines.length; block = end) {
      end = blockEnd(lines, block);
      const blockFrom = firstWord(lines, block);
      let from = blockFrom;
      let hash = 0;
      for (let line = block; line < end; line += LINE_SIZE) {
        const to = lines[line + LINE_END];
        duplicates[line] = Number(
          to - from >= DUPLICATES.minWords && this.repeats(lines[line + LINE_HASH], words, from, to),
        );
        hash = mix(hash, lines[line + LINE_HASH]) ^ (hash >>> 15);
        from = to;
      }
      if (
        end - block > LINE_SIZE &&
        from - blockFrom >= DUPLICATES.minWords &&
        this.repeats(hash, words, blockFrom, from)
      ) {
        duplicates.fill(1, block, end);
      }
    }
    return duplicates;
  }

  release(): void {
    release(this.seen);
  }

  private repeats(hash: number, words: Int32Array, from: number, to: number): boolean {
    const { seen } = this;
    const check =
      mix(
        mixAgain(mixAgain(mixAgain(hash, words[from] >> 1), words[(from + to) >> 1] >> 1), words[to - 1] >> 1),
        to - from,
      ) | 1;
    const mask = seen.length - 1;
    let slot = hash & mask;
    for (; seen[slot] !== 0; slot = (slot + 1) & mask) if (seen[slot] === check) return true;
    seen[slot] = check;
    return false;
  }
}
