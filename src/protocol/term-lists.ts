export const TERM_FILE = 'kindred.terms.json';

/** What the user has decided about the workspace's terms. */
export interface TermLists {
  stop: string[];
  /** Each group counts as one term, shown as its first member. */
  groups: string[][];
  phrases: string[];
  preferred: Preference[];
  /** Pairs that are not to be reported as competing. */
  dismissed: string[][];
}

export interface Preference {
  use: string;
  insteadOf: string[];
}

export const noTermLists = (): TermLists => ({ stop: [], groups: [], phrases: [], preferred: [], dismissed: [] });
