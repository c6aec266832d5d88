import type { CompetingKind } from '../../protocol/answers';

export interface Variant {
  text: string;
  count: number;
  /** Absent for two words that the index does not hold as a phrase. */
  term?: number;
}

export interface Candidate {
  a: Variant;
  b: Variant;
  kind: CompetingKind;
  /** From 0 to 1. */
  score: number;
}
