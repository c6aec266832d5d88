import type { Corpus } from '../corpus/corpus';
import { countMatrix, windowCounts, type CountMatrix } from '../corpus/count-matrix';
import type { Lexicon } from '../corpus/lexicon';
import type { TermLists } from '../corpus/term-lists';
import { Vocabulary } from '../corpus/vocabulary';
import { countPassages } from '../corpus/windows';
import type { Steps } from '../math/steps';
import { CREATE_MEASURE } from '../measures';
import type { Measure } from '../measures/measure';
import { needsEmbedding, type Cooccurrence, type MeasureName } from '../measures/names';
import type { Embedding } from '../measures/embedding/embedding';
import { foldPath } from '../text/paths';
import type { Stream } from '../text/stream';
import type { FileRef } from '../protocol/answers';

export interface IndexedFile extends FileRef {
  size: number;
  /** Changes whenever the file, or a setting for reading it, does. */
  stamp: string;
  stream: Stream;
}

export interface Index {
  lexicon: Lexicon;
  /** Sorted by root and path. The corpus refers to files by their place here. */
  files: IndexedFile[];
  lists: TermLists;
  corpus: Corpus;
}

/** One finished state of the workspace, which never changes, and whatever has been worked out from it so far. */
export class Snapshot {
  private readonly derived = new Map<unknown, unknown>();
  private readonly measures = new Map<MeasureName, Measure>();
  private counts?: CountMatrix;

  constructor(
    readonly index: Index,
    readonly cooccurrence: Cooccurrence,
    /** Absent until there is an embedding. Carrying one over to a patched corpus takes a while, so it waits for a need. */
    readonly getEmbedding?: () => Embedding,
  ) {}

  get corpus(): Corpus {
    return this.index.corpus;
  }

  get embedding(): Embedding | undefined {
    return this.getEmbedding && this.once(this.getEmbedding);
  }

  get vocabulary(): Vocabulary {
    return this.once(vocabularyOf);
  }

  /** The result of `derive`, which is run the first time only. */
  once<Value>(derive: (snapshot: Snapshot) => Value): Value {
    if (!this.derived.has(derive)) this.derived.set(derive, derive(this));
    return this.derived.get(derive) as Value;
  }

  *measure(name: MeasureName): Steps<Measure> {
    let measure = this.measures.get(name);
    if (!measure) {
      const { corpus } = this;
      const embedding = needsEmbedding(name) ? this.embedding : undefined;
      const counts = (): CountMatrix =>
        (this.counts ??= this.cooccurrence === 'window' ? windowCounts(corpus) : countMatrix(corpus, countPassages));
      const created = CREATE_MEASURE[name]({ corpus, embedding, counts });
      this.measures.set(name, (measure = 'next' in created ? yield* created : created));
    }
    return measure;
  }

  /** Lets go of the matrices that the exact measures hold, which are as large as the rest of the index. */
  releaseMeasures(): void {
    this.measures.clear();
    this.counts = undefined;
  }

  /** The place of a file in the index, or -1. */
  fileNumber(file: FileRef): number {
    const numbers = this.once(fileNumbers);
    return numbers.get(fileId(file)) ?? numbers.get(foldPath(fileId(file))) ?? -1;
  }
}

export const fileId = ({ root, path }: FileRef): string => `${root}/${path}`;

/** On Linux, two files may fold to one path. Each then keeps its own. */
const fileNumbers = ({ index }: Snapshot): Map<string, number> =>
  new Map([foldPath, String].flatMap((spell) => index.files.map((file, nth) => [spell(fileId(file)), nth] as const)));

const vocabularyOf = ({ index }: Snapshot): Vocabulary =>
  new Vocabulary(
    index.lexicon,
    index.corpus,
    index.files.map(({ stream }) => stream),
  );
