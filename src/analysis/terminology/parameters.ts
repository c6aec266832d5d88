/** Checked by `npm run quality -- synonyms`, which plants synonyms and looks for them. */
export const SYNONYMS = {
  /** The words that are compared: the commonest, with enough uses and letters. */
  maxWords: 5000,
  minUses: 3,
  minLetters: 3,

  /** A name that stands almost only in code is no synonym of anything. */
  minInProse: 0.25,
  /** The words on each side that count as near, and the weight of those beside the word before and after. */
  reach: 6,
  nearWeight: 1.3,
  keptContexts: 250,
  /** Uses of each word to look at, spread over the workspace. */
  sample: 100,
  /** The neighbours that may be a word's rival, and those that show how crowded its neighbourhood is. */
  nearest: 30,
  /** A coinage may have few uses, which put its rival further down. */
  nearestIfUnknown: 100,
  crowd: 7,
  /** Rivals share at most this part of the documents that chance would give them. */
  maxShared: 0.25,
  /** Pairs of neighbouring words are hashed into so many contexts. */
  frames: 1 << 19,
} as const;

/**
 * The weights are fitted to tell planted synonyms from all other pairs, in four sets of docs and notes and one of code:
 * real synonyms where the table knows both words, and made-up ones where it does not. `rivalry.ts` has the signs.
 * The first prior is then lowered a little, for fewer idle rows.
 */
export const RIVALRY = {
  /** Set by reading the pairs that were not planted: the table's cosine, and the shares of uses that show a name or code. */
  minInTable: 0.25,
  maxCapitals: 0.3,
  minInSentences: 0.25,
  /** The fit saw little beyond this, which any two topics of a large workspace reach. */
  maxApart: 2.5,
  /** Two names for one thing are used on one subject. This is a cosine in the SVD's space. */
  minTopic: 0.1,
  known: {
    prior: -15,
    alike: 25.5,
    crowd: -4.8,
    apart: 3.8,
    topic: 6.2,
    endingsDiffer: -5.7,
    capitals: -4.2,
    inTable: 6,
    usualDocuments: -0.75,
    rivalDocuments: 1.7,
    usualKeyness: -2.35,
    rivalKeyness: 1.5,
    noun: 2,
  },
  unknown: {
    prior: -10.8,
    alike: 50,
    crowd: -22,
    apart: 3.6,
    topic: 6.5,
    endingsDiffer: -1.7,
    capitals: -3.5,
    inSentences: 2.6,
  },
  /**
   * Set in that way too. Few words are coinages, so few of them fit another by chance. Of the pairs below
   * `shown` in eight workspaces, one in nine was worth a look.
   */
  minOdds: { coinage: -3, other: 3, shown: 2.5 },
  /** Spreads the scores, so that only a clear pair stands above the spellings. */
  oddsScale: 4,
} as const;

/** These three were set by reading the pairs found in five sets of docs and notes, and three of code. */
export const ABBREVIATIONS = {
  maxTerms: 8000,
  maxShortForm: 6,
  minCosine: 0.25,
  /** The short form must be about as near the long one as the long one's tenth neighbour is. */
  neighbours: 10,
  /** If this share of a word's uses is in prose, its short form must stand in mid-sentence so often, and in this share of its uses. */
  prose: { share: 0.3, sentences: 2, inSentences: 0.2 },
  /** The table must put the two this near. A short form that is so much commoner in English, in Zipf units, is a word. */
  minInTable: 0.35,
  maxCommoner: 0.5,
  /** Without the table's word, a short form must keep so many letters, and this share of the long one's consonants. */
  skeleton: { letters: 4, consonants: 0.6 },
  weight: 0.8,
  minScore: 0.1,
} as const;

export const SPELLINGS = {
  /** A word needs a use for every so many tokens. Rarer ones are most of a large workspace's, and never make its list. */
  tokensPerUse: 1_000_000,
  /** A word that the table lacks belongs to code if less than this share of its uses is in prose. */
  minInProse: 0.4,
  /** Two words are one name if they stand together so many times more often than by chance. */
  minLift: 2,
  /** Uses of each spelling whose role is read. */
  sample: 100,
  /** A compound modifies the next word if this share of that word's uses in English are as a noun. */
  minNoun: 0.5,
  /** Roles are guessed, so an open spelling needs this many more clashes for the same score. */
  doubt: 1,
  /** Many styles leave the hyphen in a modifier to the writer, so those pairs come after the others. */
  hyphenWeight: 0.8,
} as const;

export const RENAMES = {
  /** The words on each side of a statement that are read, and the most in a name. */
  reach: 14,
  maxWords: 5,
  /** A name in small letters ends in a word that has this share of its uses in English as a noun. */
  minNoun: 0.3,
  /** An old name in code that is so many times commoner than the new one has other meanings. */
  maxRatioInCode: 2,
  /** A rename that is stated once scores 1 / (1 + doubt) at most. */
  doubt: 0.25,
} as const;
