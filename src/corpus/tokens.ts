/**
 * The corpus is one run of tokens, passage after passage. A token is a term and these flags in one integer, so a
 * window around a word is one read from memory. A word takes the next position. A span (an identifier or a phrase)
 * follows its last word and takes no position of its own.
 */
export const TERM_SHIFT = 8;
/** Four bits hold how many positions a span covers before its last. */
const REACH_SHIFT = 4;
const REACH_MASK = 15;
export const FLAG_MASK = (1 << TERM_SHIFT) - 1;

/** In a repeated line or block. Search finds it; no statistic counts it. Must be 1: see `slotOf`. */
export const DUPLICATE = 1;
export const SPAN = 2;
/** May go on a phrase with the token before it. Must be 4: see `wordPairs`. */
export const GLUED = 4;
export const IN_HEADING = 8;

export const termOf = (token: number): number => token >>> TERM_SHIFT;
export const reachOf = (token: number): number => (token >> REACH_SHIFT) & REACH_MASK;
/** Each term has two slots: `2 * term` for tokens that count, and the next for duplicates. */
export const slotOf = (token: number): number => (termOf(token) << 1) | (token & DUPLICATE);
export const spanToken = (term: number, width: number): number =>
  (term << TERM_SHIFT) | ((width - 1) << REACH_SHIFT) | SPAN;

/** A posting is `passage << PASSAGE_SHIFT | the token's offset in the passage`. */
export const PASSAGE_SHIFT = 10;
export const OFFSET_MASK = (1 << PASSAGE_SHIFT) - 1;
export const MAX_PASSAGES = 2 ** (32 - PASSAGE_SHIFT);
export const passageOf = (posting: number): number => posting >>> PASSAGE_SHIFT;

/** What the measures count from. Terms are numbered by falling count. */
export interface Occurrences {
  /** Terms from this id on are too rare to be measured. They take their positions, and search finds them. */
  termCount: number;
  tokens: Int32Array;
  passageStarts: Int32Array;
  /** The longest reach of a span in each passage. */
  passageReach: Uint8Array;
  /** Grouped by slot, and in order within each. */
  postings: Int32Array;
  slotStarts: Int32Array;
}

/** Where a posting's token stands in `tokens`. */
export const tokenAt = ({ passageStarts }: Occurrences, posting: number): number =>
  passageStarts[passageOf(posting)] + (posting & OFFSET_MASK);

export const countOf = ({ slotStarts }: Occurrences, term: number): number =>
  slotStarts[2 * term + 1] - slotStarts[2 * term];

export const postingsOf = ({ postings, slotStarts }: Occurrences, term: number): Int32Array =>
  postings.subarray(slotStarts[2 * term], slotStarts[2 * term + 1]);

export const duplicatesOf = ({ postings, slotStarts }: Occurrences, term: number): Int32Array =>
  postings.subarray(slotStarts[2 * term + 1], slotStarts[2 * term + 2]);

/** Both of those, one after the other. */
export const usesOf = ({ postings, slotStarts }: Occurrences, term: number): Int32Array =>
  postings.subarray(slotStarts[2 * term], slotStarts[2 * term + 2]);

export const tokensOf = ({ tokens, passageStarts }: Occurrences, passage: number): Int32Array =>
  tokens.subarray(passageStarts[passage], passageStarts[passage + 1]);

export const passageCountOf = ({ passageStarts }: Occurrences): number => passageStarts.length - 1;

/** Calls `visit` with each passage among some postings, and how many of them it has. */
export function eachPassage(postings: Int32Array, visit: (passage: number, count: number) => void): void {
  for (let at = 0; at < postings.length;) {
    const from = at;
    const passage = passageOf(postings[at]);
    do at++;
    while (at < postings.length && passageOf(postings[at]) === passage);
    visit(passage, at - from);
  }
}
