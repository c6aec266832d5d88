import type { Corpus } from '../corpus/corpus';
import { countMatrix, windowCounts, type CountMatrix } from '../corpus/count-matrix';
import type { Lexicon } from '../corpus/lexicon';
import type { TermLists } from '../corpus/term-lists';
import { Vocabulary } from '../corpus/vocabulary';
import { countArticles } from '../corpus/windows';
import type { Steps } from '../math/steps';
import { CREATE_MEASURE } from '../measures';
import type { Measure } from '../measures/measure';
import { needsSpace, type Cooccurrence, type MeasureName } from '../measures/names';
import type { Space } from '../measures/space';
import { foldPath } from '../text/paths';
import type { Stream } from '../text/stream';
import type { FileRef } from './answers';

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
export class Model {
  private readonly derived = new Map<unknown, unknown>();
  private readonly measures = new Map<MeasureName, Measure>();
  private counts?: CountMatrix;

  constructor(
    readonly index: Index,
    readonly cooccurrence: Cooccurrence,
    /** Absent until there is a space. Carrying one over to a patched corpus takes a while, so it waits for a need. */
    readonly getSpace?: () => Space,
  ) {}

  get corpus(): Corpus {
    return this.index.corpus;
  }

  get space(): Space | undefined {
    return this.getSpace && this.once(this.getSpace);
  }

  get vocabulary(): Vocabulary {
    return this.once(vocabularyOf);
  }

  /** The result of `derive`, which is run the first time only. */
  once<Value>(derive: (model: Model) => Value): Value {
    if (!this.derived.has(derive)) this.derived.set(derive, derive(this));
    return this.derived.get(derive) as Value;
  }

  *measure(name: MeasureName): Steps<Measure> {
    let measure = this.measures.get(name);
    if (!measure) {
      const { corpus } = this;
      const space = needsSpace(name) ? this.space : undefined;
      const counts = (): CountMatrix =>
        (this.counts ??= this.cooccurrence === 'window' ? windowCounts(corpus) : countMatrix(corpus, countArticles));
      const created = CREATE_MEASURE[name]({ corpus, space, counts });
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
const fileNumbers = ({ index }: Model): Map<string, number> =>
  new Map([foldPath, String].flatMap((spell) => index.files.map((file, nth) => [spell(fileId(file)), nth] as const)));

const vocabularyOf = ({ index }: Model): Vocabulary =>
  new Vocabulary(
    index.lexicon,
    index.corpus,
    index.files.map(({ stream }) => stream),
  );
