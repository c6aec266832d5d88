/** A way to score two terms. Both must be below the corpus's `termCount`. */
export interface Measure {
  /** The term's score with every term, in a new array. */
  scores(term: number): Float64Array;
  pair(a: number, b: number): number;
}
