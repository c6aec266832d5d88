/** The steps that the lists of all measures share. Each was set by reading lists on docs, notes and code. */
export const LISTS = {
  /** With fewer passages than this, nothing can be told from chance. */
  thinPassages: 15,
  /** With fewer uses of terms than this, failing to beat chance is no sign that there is nothing to find. */
  thinUses: 1500,
  /** A word that one phrase or compound takes this share of is only a piece of it: `Angeles`. */
  pieceShare: 0.65,
  /** A short word that stands by itself in less than this share of its uses is only a prefix of names. */
  minAloneShare: 0.1,
  /** Of every so many terms, one may be a longer form of the query or of a term above it. */
  termsPerLongerForm: 10,
} as const;

/** Conventional levels, checked by `npm run quality -- shuffled`. */
export const SIGNIFICANCE = {
  /** The share of terms that would pass Simes's test if the workspace's words were shuffled. */
  falseAlarms: 0.05,
  /** A term must be this many times commoner in the passages than elsewhere to be tested at all. */
  minLift: 1.3,
  /** Pearson's test takes this many of the commonest terms, and asks for this many standard deviations. */
  commonTerms: 200,
  deviations: 3.5,
} as const;

/** Set by reading explanations. */
export const EXPLAINING = {
  /** One direction of LogSim must be this many times the other for a term to be called the broader. */
  broaderRatio: 1.25,
  /** Added to a context's count under the log, so that a single use still counts a little. */
  countPrior: 0.3,
} as const;
