import type { Corpus } from '../../corpus/corpus';
import { idf } from '../../corpus/frequencies';
import { IntList } from '../../math/int-list';
import { memo } from '../../math/memo';
import { LINE_INFO, STARTS_DOCUMENT } from '../../text/stream';
import type { Index, IndexedFile, Snapshot } from '../snapshot';

/** What search ranks: the corpus's documents, and after them the files that have a name but no words. */
export interface Units {
  count: number;
  file: Int32Array;
  /** A row of a table stands by itself. Any other unit has its file's first here. */
  whole: Int32Array;
  ofPassage: Int32Array;
  /** Where each unit's passages start, and its tokens. The last item of each is their number. */
  passageStarts: Int32Array;
  tokenStarts: Int32Array;
  meanLength: number;
  /** A file's units follow each other from this one on. */
  firstOfFile: Int32Array;
}

export const isTable = ({ stream }: IndexedFile): boolean => (stream.lines[LINE_INFO] & STARTS_DOCUMENT) !== 0;

export const unitsOf = memo(({ corpus, files }: Index): Units => {
  const { passages } = corpus;
  const [file, passageStarts] = [new IntList(), new IntList()];
  const firstOfFile = new Int32Array(files.length).fill(-1);
  const add = (nth: number, passage: number): void => {
    if (firstOfFile[nth] < 0) firstOfFile[nth] = file.length;
    file.push(nth);
    passageStarts.push(passage);
  };
  // A patched corpus has gaps among the numbers of its documents.
  const ofPassage = new Int32Array(passages.file.length);
  for (let passage = 0; passage < ofPassage.length; passage++) {
    if (passages.document[passage] !== passages.document[passage - 1]) add(passages.file[passage], passage);
    ofPassage[passage] = file.length - 1;
  }
  const meanLength = Math.max(1, corpus.tokens.length / Math.max(1, file.length));
  for (let nth = 0; nth < files.length; nth++) if (firstOfFile[nth] < 0) add(nth, ofPassage.length);
  passageStarts.push(ofPassage.length);
  return {
    count: file.length,
    file: file.view(),
    whole: file.view().map((nth, unit) => (isTable(files[nth]) ? unit : firstOfFile[nth])),
    ofPassage,
    passageStarts: passageStarts.view(),
    tokenStarts: passageStarts.view().map((passage) => corpus.passageStarts[passage]),
    meanLength,
    firstOfFile,
  };
});

export const lengthOfUnit = ({ tokenStarts }: Units, unit: number): number => tokenStarts[unit + 1] - tokenStarts[unit];

export function eachUnitOf({ file, firstOfFile }: Units, nth: number, visit: (unit: number) => void): void {
  for (let unit = firstOfFile[nth]; file[unit] === nth; unit++) visit(unit);
}

export const rarityOf = ({ documentCount, documentFrequency }: Corpus, term: number): number =>
  idf(documentCount, Math.max(1, documentFrequency[term]));

/** The passage that holds a file's word, or its last one for a word past the end. -1 if the file has none. */
export function passageOfWord({ corpus, index }: Snapshot, file: number, word: number): number {
  const { passageStarts, firstOfFile } = unitsOf(index);
  const { passages } = corpus;
  let [low, high] = [passageStarts[firstOfFile[file]], passages.file.length];
  if (low === high) return -1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passages.file[middle] === file && passages.firstWord[middle] <= word) low = middle;
    else high = middle;
  }
  return low;
}
