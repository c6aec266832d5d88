// The numbers that shape the corpus. None was fitted to ratings: each was set by reading the terms and passages that it
// gives on docs, notes and code.

export const LEMMATISER = {
  /** A lemma this much rarer than another proposal, or a plural this much rarer than its word, is a typo or a stray. */
  stray: 20,
  /** `settings`, `setting`, `set`. */
  maxChain: 3,
} as const;

/** In terms. A passage ends at the best boundary that comes: the better it is, the fewer terms it needs before it. */
export const SEGMENTER = {
  atHeading: 25,
  atBlock: 35,
  atLine: 60,
  atPunctuation: 80,
  max: 150,
  /** A rest of fewer words than this joins the passage before it. */
  shortRest: 30,
  /** A file of no more words than this is one passage. */
  shortFile: 100,
  /** A longer file counts as several documents. */
  passagesPerDocument: 80,
} as const;

export const DUPLICATES = {
  /** A shorter line or block, such as a tag line or a closing brace, is repeated by nature and counts each time. */
  minWords: 8,
} as const;

/** Collocations, by lift: the ratio whose logarithm is pointwise mutual information. */
export const PHRASES = {
  maxWords: 4,
  minCount: (tokens: number): number => Math.max(3, Math.round(tokens ** 0.3 / 7)),
  /** The two halves must meet this many times more often than by chance... */
  minLift: 12,
  /** ...and the phrase must account for this share of the rarer half's uses. */
  minShare: 0.06,
  /** Two lone Chinese characters are likely a word that the segmenter does not know, so less will do. */
  minLiftOfCharacters: 3,
  /** Very common words cannot beat chance by much, so two that are together in this share of their uses pass as well. */
  fixedShare: 0.6,
} as const;

export const VOCABULARY = {
  /** How often a term must be used to be measured. */
  minCount: (tokens: number): number => (tokens < 50_000 ? 1 : tokens < 2_000_000 ? 2 : 3),
  /** The measures keep a few numbers and a vector for each term, so this bounds their memory. */
  maxTerms: 300_000,
  /** Below this many tokens, counts cannot tell a piece of a word from a word. */
  enoughText: 20_000,
} as const;
