import type { Cosines } from '../../math/cosines';

/** What the language at large says of a word, besides its vector. */
export interface Facts {
  /** log10 of its uses in a billion words. */
  zipf: number;
  /** Its weight in the sum that stands for a text. It is about 1 for a word that names a subject. */
  weight: number;
  /** The chance that it is filler in any list, as `thing` and `really` are. */
  vagueness: number;
  /** The share of its uses that are as a noun. */
  noun: number;
}

export const isVague = ({ vagueness }: Facts): boolean => vagueness > 0.6;

/** Word vectors from outside the workspace. */
export interface Table {
  /** `hashLines` of its words' normal forms. They are looked for in the lexicon, which takes no strings and no map. */
  hashes: Int32Array;
  /** The row of the word at this place among those. */
  rowOf(word: number): number;
  /** Only rows that `rowOf` has given are sure to be there. */
  cosines: Cosines;
  facts(row: number): Facts;
  /** How far its unrelated words' cosines reach beyond those of the English table. A narrow table's reach far. */
  noise: number;
}

/** The tables are read when first needed. */
export interface Background {
  english(): Table;
  /** Takes the place of the English vectors. */
  file?: Table;
}
