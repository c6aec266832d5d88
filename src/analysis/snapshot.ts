import type { Corpus } from '../corpus/corpus';
import { countMatrix, windowCounts } from '../corpus/count-matrix';
import type { Lexicon } from '../corpus/lexicon';
import type { TermLists } from '../protocol/term-lists';
import { Vocabulary } from '../corpus/vocabulary';
import { countPassages } from '../corpus/windows';
import { memo } from '../math/memo';
import { resumable, stepsOf, type Steps } from '../math/steps';
import { definitionOf, MEASURES } from '../measures';
import { Meanings } from '../measures/background/meanings';
import type { Background } from '../measures/background/table';
import type { Embedding } from '../measures/embedding/embedding';
import type { Measure } from '../measures/measure';
import type { FileRef } from '../protocol/answers';
import type { Cooccurrence } from '../protocol/workspace';
import { foldPath } from '../text/paths';
import type { Stream } from '../text/stream';

export interface IndexedFile extends Readonly<FileRef> {
  readonly size: number;
  /** Changes whenever the file, or a setting for reading it, does. */
  readonly stamp: string;
  /** The same object for as long as the file's words stay the same. */
  readonly stream: Stream;
}

export interface Index {
  /** Shared with later indexes, which only add to it. */
  readonly lexicon: Lexicon;
  /** Sorted by root and path. The corpus refers to files by their place here. */
  readonly files: readonly IndexedFile[];
  readonly lists: TermLists;
  readonly corpus: Corpus;
}

/** What changes answers, but not the index. */
export interface Settings {
  readonly cooccurrence: Cooccurrence;
  readonly background?: Background;
}

/** One finished state of the workspace. It never changes, so whatever is derived from it can be memoised by it. */
export class Snapshot {
  constructor(
    readonly index: Index,
    readonly settings: Settings,
    /** Absent until there is an embedding. Folding a patched corpus into one takes a while, so it waits for a need. */
    readonly embed?: () => Embedding,
  ) {}

  get corpus(): Corpus {
    return this.index.corpus;
  }

  get embedding(): Embedding | undefined {
    return embeddingOf(this);
  }

  get vocabulary(): Vocabulary {
    return vocabularyOf(this.index);
  }

  /** Absent with the background off. */
  get meanings(): Meanings | undefined {
    const { background } = this.settings;
    return background && meaningsOf(background)(this.vocabulary);
  }

  /** Without a name, the default measure. */
  *measure(name?: string): Steps<Measure> {
    return yield* measuresOf(this)(definitionOf(name).name);
  }

  /** Lets go of the matrices that the exact measures hold, which are as large as the rest of the index. */
  releaseMeasures(): void {
    measuresOf.forget(this);
    countsOf.forget(this);
  }

  /** The place of a file in the index, or -1. */
  fileNumber(file: FileRef): number {
    const numbers = fileNumbers(this.index);
    return numbers.get(fileId(file)) ?? numbers.get(foldPath(fileId(file))) ?? -1;
  }
}

export const fileId = ({ root, path }: FileRef): string => `${root}/${path}`;

const embeddingOf = memo(({ embed }: Snapshot) => embed?.());

const meaningsOf = memo((background: Background) =>
  memo((vocabulary: Vocabulary) => new Meanings(vocabulary, background)),
);

const countsOf = memo(({ corpus, settings }: Snapshot) =>
  settings.cooccurrence === 'window' ? windowCounts(corpus) : countMatrix(corpus, countPassages),
);

const measuresOf = memo((snapshot: Snapshot) =>
  memo((name: string) => {
    const { create, embedding } = definitionOf(name);
    const input = {
      corpus: snapshot.corpus,
      counts: () => countsOf(snapshot),
      meanings: () => snapshot.meanings,
      embedding: embedding && snapshot.embedding,
    };
    return resumable(stepsOf(create(input)));
  }, MEASURES.length),
);

/** On Linux, two files may fold to one path. Each then keeps its own. */
const fileNumbers = memo(
  ({ files }: Index) =>
    new Map([foldPath, String].flatMap((spell) => files.map((file, nth) => [spell(fileId(file)), nth] as const))),
);

const vocabularyOf = memo(
  ({ lexicon, corpus, files }: Index) =>
    new Vocabulary(
      lexicon,
      corpus,
      files.map(({ stream }) => stream),
    ),
);
