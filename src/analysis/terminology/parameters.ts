/** Checked by `npm run quality -- synonyms`, which plants synonyms and looks for them. */
export const SYNONYMS = {
  /** The words that are compared: the commonest, with enough uses and documents. */
  maxWords: 5000,
  minUses: 5,
  minDocuments: 3,
  /** A name that stands almost only in code is no synonym of anything. */
  minInProse: 0.3,
  /** The words on each side that count as near, and the weight of those beside the word before and after. */
  reach: 6,
  nearWeight: 1.3,
  keptContexts: 250,
  /** Uses of each word to look at, spread over the workspace. */
  sample: 200,
  /** The neighbours that may be a word's rival, and those that show how crowded its neighbourhood is. */
  nearest: 30,
  crowd: 7,
} as const;

/** Set by reading the pairs found in docs and code. */
export const ABBREVIATIONS = {
  maxTerms: 8000,
  maxShortForm: 6,
  minCosine: 0.25,
  /** The short form must be about as near the long one as the long one's tenth neighbour is. */
  neighbours: 10,
  /** A short form with less than the first share of its uses in prose, for a long one with over the second, is code's. */
  proseShares: { short: 0.1, long: 0.5 },
  weight: 0.8,
  weightInCode: 0.3,
} as const;

/** Set in the same way. */
export const COMPETING = {
  minScore: 0.01,
  /** The weight of two spellings that grammar may ask for, and of an open one so many times rarer than the other. */
  doubt: 0.6,
  strayRatio: 30,
} as const;
