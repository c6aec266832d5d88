/** BM25 with query expansion. `npm run quality -- search` checks these; the rest were set by reading results. */
export const SEARCH = {
  /** BM25's k1 and b, within their usual ranges. */
  saturation: 1.6,
  lengthEffect: 0.7,
  /** A passage's own score, beside its document's 1. */
  passageShare: 0.25,
  /** A use in a heading counts as this many. */
  headingUses: 2,
  /** Beside a word's 1: a part of a compound, a phrase, and a completion of the last word. */
  partWeight: 0.4,
  phraseWeight: 0.5,
  completionWeight: 0.6,
  /** The rarest few of a text's terms each bring so many neighbours, at this share of their weight. */
  expandedTerms: 2,
  neighbours: 6,
  neighbourWeight: 0.15,
} as const;

/** Related passages and files. `npm run quality -- files` checks these against the links that editors made. */
export const NEARBY = {
  /** A text is compared by its most salient terms. The rest would cost most of the time and change little. */
  salientTerms: 150,
  /** How much shared links raise a score, and what they give by themselves. */
  linkWeight: 0.6,
  linksAlone: 0.1,
  /** A title names what a file is about, and is what other files mention it by. Its terms share this extra weight. */
  titleWeight: 4,
  /** Below 1, long texts are not wholly scaled down: they are more often the ones worth opening. */
  lengthPower: 0.6,
} as const;

/** Which passages and lines are shown for a term. Set by reading them. */
export const CONCORDANCE = {
  /** Of the log of the term's uses in the passage's document. */
  documentWeight: 0.3,
} as const;
