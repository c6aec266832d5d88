/** Key terms are bursty (residual idf), frequent and in several documents. Set by reading them for docs, notes and code. */
export const KEY_TERMS = {
  /** With fewer documents, passages are the units that a term gathers in. */
  minDocuments: 10,
  /** A term that is spread as by chance still gets the first of these, and none gets less than the second. */
  baseGathering: 0.1,
  minGathering: 0.02,
  /** What is left to a term that every unit holds. */
  everywhereWeight: 0.05,
  /** The weight of a term that only code uses, and how fast it rises with the share of uses in prose. */
  codeWeight: 0.3,
  proseGain: 2,
  /** A part gives way to a longer term that takes this share of its uses. */
  pieceShare: 0.6,
} as const;

/** Set by looking at maps of 100 to 2,000 terms. */
export const DRAWING = {
  linksPerTerm: 5,
  /** Louvain's. Above 1 it finds more and smaller topics. */
  resolution: 1.3,
  /** ForceAtlas2's. */
  scalingRatio: 10,
  gravity: 0.15,
  iterations: 200,
  /** A link between topics pulls this many times less, which keeps them apart. */
  slackBetweenTopics: 6,
} as const;
