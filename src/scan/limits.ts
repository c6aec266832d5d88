import { totalmem } from 'node:os';

const MB = 1024 * 1024;

export const LARGEST_FILE = 64 * MB;
/** Above this the editor asks before it starts. */
export const LARGE = { bytes: 250 * MB, files: 50_000 };
/** Above this the scan is refused. */
const TOO_LARGE = { bytes: 1024 * MB, files: 500_000, entries: 2_000_000 };
/** Entries have 24 bits for a key, and a word brings up to three. */
export const MOST_WORDS = 4_000_000;

/** Peak memory of a build, measured on prose. Worker heap limits leave typed arrays out, so this is the only guard. */
const memoryFor = (bytes: number): number => 300 * MB + 3.5 * bytes;

export const NARROW_IT =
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
  private readonly memory = 0.8 * Math.min(totalmem(), process.constrainedMemory() || Infinity);

  addEntries(count: number): void {
    if ((this.entries += count) > TOO_LARGE.entries)
      throw new TooLarge('The workspace holds over 2,000,000 files and folders');
  }

  addFile(size: number): void {
    if (++this.files > TOO_LARGE.files) throw new TooLarge('The workspace holds over 500,000 text files');
    if ((this.bytes += size) > TOO_LARGE.bytes)
      throw new TooLarge('The workspace holds over 1 GB of text, which is more than Kindred indexes');
    if (memoryFor(this.bytes) > this.memory && this.bytes > 20 * MB) {
      throw new TooLarge(
        `The workspace holds over ${megabytes(this.bytes)} of text, which is more than this machine has the memory to index`,
      );
    }
  }

  get isLarge(): boolean {
    return this.bytes > LARGE.bytes || this.files > LARGE.files;
  }
}
