// `npm run quality -- retrieval` checks these. Each was tried at other values on the searches in test/bench/searches,
// where the figures change little. Those that it cannot check were set by reading results.

export const SEARCH = {
  longestQuery: 2000,
  mostWordsWithOperators: 15,
  /** A row's score falls by e for each so many of the ranking's log-odds. */
  temperature: 4,
  /** What a further passage of a file scores beside its first, and the least of the first's match that it must have. */
  furtherPassage: { share: 0.1, leastMatch: 0.5 },
  /** A row that scores or covers less is left out, unless it surely has the query's words. */
  leastScore: 0.01,
  cover: { least: 0.04, sure: 0.62 },
  /** A farther stand-in still counts, but is neither marked nor named. */
  shownCloseness: 0.1,
  shownWords: 6,
  /** In choosing a file's passage, beside its match: the fit of its heading or declared name, a definition, and coming first. */
  outlineFit: 0.5,
  definition: 3,
  opening: 0.3,
} as const;

export const QUERY = {
  mostWords: 64,
  mostNumbers: 8,
  /** A longer text is pasted, and has no slips. */
  mostWordsToGuess: 15,
  /** Beside a word's 1: a part of an identifier, a number, and a word that comes again. */
  part: 0.7,
  number: 0.7,
  repeated: 1.3,
  /** How surely a definition is wanted: of a name among other words, and of one plain word. */
  symbol: { inSentence: 0.15, plain: 0.4 },
  /** A word's weight in the query's vector. */
  vector: { sharePower: 1.4, rarityPower: 0.3 },
} as const;

export const FORMS = {
  /** The closeness of each kind of form. */
  respelled: 0.85,
  derived: 0.7,
  corrected: 0.7,
  completed: 0.65,
  inFolder: 0.65,
  abbreviated: 0.5,
  phrase: 0.5,
  /** The table's cosine from which two forms are one in meaning, and the share of it that an abbreviation needs. */
  sameMeaning: 0.5,
  abbreviationLikeness: 0.6,
  /** In letters. */
  longestEnding: 8,
  shortestStart: 3,
  /** The lengths from which a word may have one slip, and two. */
  slipsFrom: [4, 8],
  completions: 4,
  corrections: 3,
} as const;

export const RELATED = {
  /** Only the most telling words bring neighbours, which take most of a search's time. */
  mostWords: 10,
  /** The idf that is assumed of a word that the workspace lacks. */
  unseenRarity: 4,
  /** A farther word would change nothing. Nor is one worth counting that has more than its closeness times so many uses. */
  leastCloseness: 0.04,
  mostUses: 20_000,
  /** So many neighbours, whose closeness rises to `most` between two cosines. */
  table: { count: 40, most: 0.6, unrelated: 0.15, synonymous: 0.6, power: 1.5 },
  /** So many among the commonest terms, for the few most telling words, if they have enough uses to be placed. */
  workspace: { count: 8, most: 0.3, minUses: 3, terms: 15_000, mostWords: 4 },
} as const;

export const BM25 = {
  k1: 1.4,
  b: 0.7,
  passage: { k1: 0.7, b: 0.4 },
  /** Of the idf. The words that a code base is about are in most of its files. */
  rarityPowerInCode: 0.5,
  /** A use in a heading or a file's name counts as this many. */
  headingUses: 2,
  nameUses: 2,
  /** The first word of prose counts as this many more, and the word after `opening` others as half of that. */
  openingUses: 1.5,
  opening: 25,
} as const;

/** So many units are looked at closely. They are chosen by BM25 with stand-ins, and these weights beside it. */
export const CANDIDATES = { count: 100, passage: 0.5, name: 0.3, folder: 0.1, mentioned: 0.3, aside: 0.4 } as const;

/** A unit is known by the weightiest terms among its first tokens, and prose most by its opening. Uses count at this power. */
export const PROFILE = {
  tokens: 400,
  terms: 120,
  opening: 25,
  title: 6,
  usesPower: 0.6,
  longestOutline: 2000,
} as const;

/** A candidate's say rises with this power of its match. One whose squared cosines sum to `loneliness` gets half. */
export const FEEDBACK = { matchPower: 4, loneliness: 0.02 } as const;

/** So many passages are read, each with a say by this power of its score. A name counts in full from this much idf. */
export const MENTIONS = { passages: 20, scorePower: 4, rarity: 6 } as const;

/** How far apart the two words of a pair may be. */
export const PAIRS = { inText: 3, inQuery: 2 } as const;

export const TRAITS = {
  usualWords: 5,
  usualStopShare: 0.25,
  usualKeyness: 0.6,
  /** The weights were fitted within these ranges, and would be wild beyond them. */
  jargon: [-0.3, 1.6],
  length: [-1.7, 1.6],
} as const;

/** Set rather than fitted, as few of the searches tell a definition from a page about it. Only so sure a one leads. */
export const DEFINITION = { weight: 7, leading: 0.5 } as const;

/** Related passages and files. `npm run quality -- files` checks these against the links that editors made. */
export const NEARBY = {
  /** A text is compared by its most salient terms, of which a few bring neighbours. */
  salientTerms: 40,
  expandedTerms: 4,
  /** A title names what a file is about, and is what other files mention it by. Its terms share so many more uses. */
  titleUses: 8,
  /** Nobody links a note to its copy, so the fitted weights do not know that it is the nearest. */
  copy: { weight: 8, power: 4 },
  /** How much shared links raise a score, what a link between the two does, and what shared links give by themselves. */
  linkWeight: 0.6,
  linked: 0.3,
  linksAlone: 0.1,
} as const;

/** Which passages and lines are shown for a term. Set by reading them. */
export const CONCORDANCE = {
  /** Of the log of the term's uses in the passage's document. */
  documentWeight: 0.3,
} as const;
