/** The steps that the lists of all measures share. Each was set by reading lists on docs, notes and code. */
export const LISTS = {
  /** With fewer passages than this, nothing can be told from chance. */
  thinPassages: 15,
  /** With fewer uses of terms than this, failing to beat chance is no sign that there is nothing to find. */
  thinUses: 1500,
  /** Without the table, a list from fewer of the term's own passages than this is thin evidence. */
  fewPassages: 4,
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
  /** A word that is trusted less is said to have a meaning of its own here. */
  ownMeaningTrust: 0.5,
} as const;

/** `weights.ts` has what was fitted. These were set by reading lists, and by `npm run evaluate`. */
export const RERANKING = {
  candidates: { byWorkspace: 60, byTable: 35, minReliance: 0.1 },
  /**
   * `npm run fit` prints the share of useful terms above each chance. A doubtful term that the table brings is mostly a
   * looser relative, where one that the workspace brings is an accident, so less is asked of it.
   */
  minChance: { own: 0.57, general: 0.47 },
  /** A term of so many uses and this keyness is sure to have kin. Its list is filled up to three from this chance. */
  keyTerm: { uses: 10, keyness: 0.6, minChance: 0.37 },
  /** The evidence is good if the first three terms have this score on average. */
  goodChance: 0.55,
  /** Added to the log-odds for one meaning of a word, whose few uses understate each sign. */
  senseBonus: 0.7,
  /** The cosine at which the table speaks for a term by itself. */
  minClose: 0.25,
  /** The cosine with the words around one meaning at which a term fits that meaning. */
  minOnSubject: 0.1,
  /** How slowly a term loses its place for having under so many times the query's documents. */
  rarity: { documents: 3, power: 0.07 },
} as const;

/** Set by reading lists. */
export const CONCEPTS = {
  /** A vague word is never listed, unless it has this keyness, as `next` has where it names a function. */
  ownWordKeyness: 1.2,
  /** A word that is a tag in this share of its uses, and stands in this share of the documents, only sorts them. */
  statusTag: { uses: 0.6, documents: 0.25 },
} as const;
