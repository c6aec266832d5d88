import { release } from '../math/arrays';
import { blockEnd, firstToken, LINE_END, LINE_HASH, LINE_SIZE, type Stream } from '../text/stream';
import { mix, mixAgain } from '../text/string-table';

/** A shorter line or block, such as a tag line or a closing brace, is repeated by nature and counts each time. */
const LONG = 8;

/** Finds the long lines and blocks that an earlier one repeats word for word: licence headers, templates, pasted lists. */
export class EchoFinder {
  /**
   * Open addressing: a line's hash picks the slot, and a second hash is stored there. One 32-bit hash alone would take
   * hundreds of a million lines for repeats.
   */
  private readonly seen: Int32Array;
  private echoes = new Uint8Array(0);

  constructor(streams: readonly Stream[]) {
    let tokens = 0;
    let lines = 0;
    for (const stream of streams) {
      tokens += stream.tokens.length;
      lines += stream.lines.length / LINE_SIZE;
    }
    const most = 1.5 * Math.min(lines, tokens / (0.75 * LONG));
    this.seen = new Int32Array(2 ** Math.ceil(Math.log2(1.35 * most + 16)));
  }

  /** Takes streams in order. The result is 1 at the index of each echoed line, and is valid until the next call. */
  find({ tokens, lines }: Stream): Uint8Array {
    if (this.echoes.length < lines.length) this.echoes = new Uint8Array(lines.length);
    const { echoes } = this;
    for (let block = 0, end; block < lines.length; block = end) {
      end = blockEnd(lines, block);
      const blockFrom = firstToken(lines, block);
      let from = blockFrom;
      let hash = 0;
      for (let line = block; line < end; line += LINE_SIZE) {
        const to = lines[line + LINE_END];
        echoes[line] = Number(to - from >= LONG && this.repeats(lines[line + LINE_HASH], tokens, from, to));
        hash = mix(hash, lines[line + LINE_HASH]) ^ (hash >>> 15);
        from = to;
      }
      if (end - block > LINE_SIZE && from - blockFrom >= LONG && this.repeats(hash, tokens, blockFrom, from)) {
        echoes.fill(1, block, end);
      }
    }
    return echoes;
  }

  release(): void {
    release(this.seen);
  }

  private repeats(hash: number, tokens: Int32Array, from: number, to: number): boolean {
    const { seen } = this;
    const check =
      mix(
        mixAgain(mixAgain(mixAgain(hash, tokens[from] >> 1), tokens[(from + to) >> 1] >> 1), tokens[to - 1] >> 1),
        to - from,
      ) | 1;
    const mask = seen.length - 1;
    let slot = hash & mask;
    for (; seen[slot] !== 0; slot = (slot + 1) & mask) if (seen[slot] === check) return true;
    seen[slot] = check;
    return false;
  }
}
