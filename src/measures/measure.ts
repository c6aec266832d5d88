import type { Corpus } from '../corpus/corpus';
import type { CountMatrix } from '../corpus/count-matrix';
import type { Sense } from '../corpus/sense';
import type { Eventual, Steps } from '../math/steps';
import type { Meanings } from './background/meanings';
import type { Embedding } from './embedding/embedding';

/** A way to score two terms. Both must be below the corpus's `termCount`. */
export interface Measure {
  /** The term's score with every term, in a new array. */
  scores(term: number): Eventual<Float64Array>;
  pair(a: number, b: number): number;
  /** For a measure that draws on the background: what each source adds to a pair's score, before that is squashed. */
  partsOf?(a: number, b: number): PairParts;
  /** Without it, a list shows the formula's own values, however low. */
  list?: ListPolicy;
}

export interface PairParts {
  workspace: number;
  general: number;
}

/** What the pipeline of related terms may do to a measure's scores. */
export interface ListPolicy {
  /** Scores for one meaning of a term. A measure that has them is also reranked with the background. */
  scoresOf?(sense: Sense): Float64Array;
  /** There is no list for a term whose contexts chance would explain. */
  testsSignificance: boolean;
  /** The weight of a plain word in the list of an identifier. */
  wordBesideIdentifier: number;
  /** The list is cut where scores fall below this, or below this share of the third best. */
  minScore: number;
  minShare: number;
}

export interface MeasureInput {
  corpus: Corpus;
  /** Co-occurrence counts, by window or by passage as the user has set. */
  counts(): CountMatrix;
  /** Undefined with the background off. Only the blend may ask. */
  meanings(): Meanings | undefined;
  /** Absent until the SVD has been fitted, and for a measure that does not ask for it. */
  embedding?: Embedding;
}

export interface MeasureDefinition {
  /** As settings and the command line give it. */
  name: string;
  title: string;
  /** What it finds, for menus. */
  finds: string;
  /** Whether it answers without the embedding, though less well, or not at all. */
  embedding?: 'helps' | 'required';
  create(input: MeasureInput): Eventual<Measure>;
  /** For a measure that needs nothing but a matrix of counts. */
  ofCounts?(counts: CountMatrix): Steps<Measure>;
  /** As in GarganText, its map counts shared passages among the map's own terms. */
  mapsOwnCounts?: boolean;
}
