// The engine's answers. The command line prints them as its JSON, so their fields keep their names.

export interface FileRef {
  /** An index into the workspace's roots. */
  root: number;
  /** Relative to the root, with forward slashes. */
  path: string;
}

export interface Scored {
  term: string;
  score: number;
  /** General knowledge relates it. No passage here has both terms. */
  isGeneral?: boolean;
}

export type Evidence =
  | 'good'
  /** There is a list, but from too little text, or of too doubtful terms, to trust. */
  | 'thin'
  /** The term is known, but nothing is clearly related to it. */
  | 'weak'
  /** The term is used too seldom to be measured. */
  | 'rare'
  | 'unknown'
  | 'stop-word'
  /** The workspace holds no text. */
  | 'empty'
  /** The index, or the part of it that the measure needs, is not built yet. */
  | 'pending';

export interface Related {
  /** As it was asked for. */
  term: string;
  /** As the workspace spells it. */
  label: string;
  evidence: Evidence;
  /** Why the list is empty or to be doubted, for people. */
  note?: string;
  /** The terms that answered for a text that is no term itself. */
  parts?: string[];
  isKeyword?: boolean;
  uses: number;
  documents: number;
  /** How many of those uses the list is for, where the context has picked one meaning. */
  usesInSense?: number;
  related: Scored[];
}

export interface Neighbourhood {
  terms: Scored[];
  /** Between neighbours, by their index. */
  links: { a: number; b: number; score: number }[];
}

export interface Place extends FileRef {
  /** One-based, with the unsaved edits that there were at the time. */
  line?: number;
  /** The line in the saved file, where that is another. */
  savedLine?: number;
  /** Zero-based. */
  column?: number;
}

export interface Passage extends Place {
  /** Where the strongest match stands. */
  line: number;
  column: number;
  title: string;
  excerpt: string;
  /** Ranges of the excerpt that matched. */
  highlights: [number, number][];
  score: number;
  /** A link already joins this file and the one that was asked about. */
  linked?: boolean;
  matched?: Matched[];
}

/** A word of a search that a file has, by itself or through another. */
export interface Matched {
  word: string;
  through?: string;
}

export interface SearchAnswer {
  passages: Passage[];
  /** Says that nothing matches, or nothing well. */
  note?: string;
}

export interface Context {
  term: string;
  /** LogSim's weight of this context for each of the two terms. */
  a: number;
  b: number;
}

export interface Explanation {
  a: string;
  b: string;
  isExplained: boolean;
  /** Why there is nothing to explain, or which part stands in for a text that is no term. */
  note?: string;
  score: number;
  /** The parts of the score that come from general knowledge and from this workspace. They add up to it. */
  general: number;
  workspace: number;
  /** Those of the two terms that the workspace uses in a way of its own, so that general knowledge counts for little. */
  ownMeanings: string[];
  /** LogSim from a to b, which is the share of a's company that b keeps too, and the other way. */
  aInB: number;
  bInA: number;
  /** The term that keeps clearly more of the other's company, if one does. */
  broader?: string;
  sharedContexts: Context[];
  onlyA: Context[];
  onlyB: Context[];
  sharedArticleCount: number;
  sharedArticles: Passage[];
  /** Where no passage has both terms, the ones in which each weighs most. */
  separateArticles: Passage[];
}

export interface MapTerm {
  term: string;
  count: number;
  topic: number;
  /** In pixels at a zoom of 1. */
  x: number;
  y: number;
  radius: number;
  /** From this zoom on, the label overlaps no other. */
  labelZoom: number;
}

export interface TermMap {
  width: number;
  height: number;
  fontSize: number;
  /** The most frequent first. */
  terms: MapTerm[];
  links: { source: number; target: number; weight: number }[];
  topics: { name: string; colour: string; size: number }[];
}

export type CompetingKind = 'rename' | 'spelling' | 'abbreviation' | 'synonym';

export interface Competing {
  /** The commoner of the two, or in a rename the new name. */
  a: string;
  b: string;
  kind: CompetingKind;
  score: number;
  countA: number;
  countB: number;
}

/** A use of a rejected term. */
export interface Violation {
  from: number;
  to: number;
  found: string;
  replacement: string;
  /** Set where the replacement is only advice, and must not be put in as it is. */
  whyNoFix?: string;
}

/** Lines and columns count from 1. */
export type FileViolation = FileRef & Omit<Violation, 'from' | 'to'> & { line: number; column: number };

export interface Checked {
  /** After a fix, those that have no `whyNoFix` are the changes made. */
  violations: FileViolation[];
  /** The files that could not be checked, or else not be written. */
  failures: (Skipped & { isWriting: boolean })[];
  /** A unified diff, if one was asked for. */
  diff: string;
}

export interface Skipped extends FileRef {
  reason: string;
}

export interface Report {
  files: number;
  articles: number;
  terms: number;
  tokens: number;
  bytes: number;
  keyTerms: string[];
  skipped: Skipped[];
  /** By reason. */
  skippedCounts: Record<string, number>;
}

export interface RelatedFile extends FileRef {
  score: number;
  linked: boolean;
}
