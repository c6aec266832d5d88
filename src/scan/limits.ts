import { availableMemory, MB, type Memory } from './memory';

export const LARGEST_FILE = 64 * MB;
/** Above this the editor asks before it starts. */
const LARGE = { bytes: 250 * MB, files: 50_000 };
/** Above this the scan is refused. */
const TOO_LARGE = { bytes: 1024 * MB, files: 500_000, entries: 2_000_000 };
/** Tokens have 24 bits for a normal form, and a surface form brings up to three. */
export const MAX_FORMS = 4_000_000;

/**
 * Bounds on the peaks that docs/performance.md gives. A file is read whole, and is then held in several forms at once.
 */
const NEEDS = { start: 100 * MB, threads: 200 * MB, byte: 3.5, file: 2500, largestByte: 9 };
const HEAP_NEEDS = { start: 64 * MB, largestByte: 9 };

const NARROW_IT =
  'Open a smaller folder, or narrow the scan with the kindred.include and kindred.exclude settings (--include and --exclude on the command line).';

export class TooLarge extends Error {
  constructor(problem: string) {
    super(`${problem}. ${NARROW_IT}`);
  }
}

export const megabytes = (bytes: number): string => `${Math.round(bytes / MB).toLocaleString('en')} MB`;

/** Adds up what a walk finds, and ends it as soon as there is too much. */
export class Budget {
  bytes = 0;
  files = 0;
  private entries = 0;
  private largest = { path: '', size: 0 };

  addEntries(count: number): void {
    if ((this.entries += count) > TOO_LARGE.entries)
      throw new TooLarge('The workspace holds over 2,000,000 files and folders');
  }

  addFile(path: string, size: number): void {
    if (++this.files > TOO_LARGE.files) throw new TooLarge('The workspace holds over 500,000 text files');
    if ((this.bytes += size) > TOO_LARGE.bytes)
      throw new TooLarge('The workspace holds over 1 GB of text, which is more than Kindred indexes');
    if (size > this.largest.size) this.largest = { path, size };
  }

  /**
   * Throws if what was found will not fit. A workspace too small for threads needs little more than is in use already.
   */
  checkMemory({ total, heap }: Memory = availableMemory()): void {
    if (this.bytes < MB) return;
    if (this.needed > total) throw this.outOfMemory(this.needed, total);
    const onHeap = HEAP_NEEDS.start + HEAP_NEEDS.largestByte * this.largest.size;
    if (this.largest.size > MB && onHeap > heap) throw this.outOfMemory(onHeap, heap);
  }

  /** The peak of a build. Threads start, and the SVD reaches its full size, within the first ten megabytes. */
  get needed(): number {
    const { start, threads, byte, file, largestByte } = NEEDS;
    const fixed = start + threads * Math.min(1, this.bytes / (10 * MB));
    return fixed + byte * this.bytes + file * this.files + largestByte * this.largest.size;
  }

  private outOfMemory(needed: number, available: number): TooLarge {
    const { path, size } = this.largest;
    const what =
      size > Math.max(MB, this.bytes / 10) ? `“${path}” (${megabytes(size)})` : `${megabytes(this.bytes)} of text`;
    return new TooLarge(
      `Indexing ${what} takes about ${megabytes(needed)} of memory, and only ${megabytes(available)} can be used`,
    );
  }

  get isLarge(): boolean {
    return this.bytes > LARGE.bytes || this.files > LARGE.files;
  }
}
