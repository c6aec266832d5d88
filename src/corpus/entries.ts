/**
 * The corpus is one run of entries, article after article. An entry is a term and these flags in one integer, so a
 * window around a word is one read from memory. A word takes the next position. A span (an identifier or a phrase)
 * follows its last word and takes no position of its own.
 */
export const TERM_SHIFT = 8;
/** Four bits hold how many positions a span covers before its last. */
export const REACH_SHIFT = 4;
export const REACH_MASK = 15;
export const FLAG_MASK = (1 << TERM_SHIFT) - 1;

/** In a repeated line or block. Search finds it; no statistic counts it. Must be 1: see `slotOf`. */
export const ECHO = 1;
export const SPAN = 2;
/** May go on a phrase with the entry before it. Must be 4: see `wordPairs`. */
export const GLUED = 4;
export const IN_HEADING = 8;

export const termOf = (entry: number): number => entry >>> TERM_SHIFT;
export const reachOf = (entry: number): number => (entry >> REACH_SHIFT) & REACH_MASK;
/** Each term has two slots: `2 * term` for entries that count, and the next for echoes. */
export const slotOf = (entry: number): number => (termOf(entry) << 1) | (entry & ECHO);
export const spanEntry = (term: number, width: number): number =>
  (term << TERM_SHIFT) | ((width - 1) << REACH_SHIFT) | SPAN;

/** A posting is `article << ARTICLE_SHIFT | the entry's offset in the article`. */
export const ARTICLE_SHIFT = 10;
export const OFFSET_MASK = (1 << ARTICLE_SHIFT) - 1;
export const MOST_ARTICLES = 2 ** (32 - ARTICLE_SHIFT);
export const articleOf = (posting: number): number => posting >>> ARTICLE_SHIFT;

/** What the measures count from. Terms are numbered by falling count. */
export interface Occurrences {
  /** Terms from this id on are too rare to be measured. They take their positions, and search finds them. */
  termCount: number;
  entries: Int32Array;
  articleStarts: Int32Array;
  /** The longest reach of a span in each article. */
  articleReach: Uint8Array;
  /** Grouped by slot, and in order within each. */
  postings: Int32Array;
  slotStarts: Int32Array;
}

export const countOf = ({ slotStarts }: Occurrences, term: number): number =>
  slotStarts[2 * term + 1] - slotStarts[2 * term];

export const postingsOf = ({ postings, slotStarts }: Occurrences, term: number): Int32Array =>
  postings.subarray(slotStarts[2 * term], slotStarts[2 * term + 1]);

export const echoesOf = ({ postings, slotStarts }: Occurrences, term: number): Int32Array =>
  postings.subarray(slotStarts[2 * term + 1], slotStarts[2 * term + 2]);

export const entriesOf = ({ entries, articleStarts }: Occurrences, article: number): Int32Array =>
  entries.subarray(articleStarts[article], articleStarts[article + 1]);

export const articleCountOf = ({ articleStarts }: Occurrences): number => articleStarts.length - 1;

/** Calls `visit` with each article among some postings, and how many of them it has. */
export function eachArticle(postings: Int32Array, visit: (article: number, count: number) => void): void {
  for (let at = 0; at < postings.length;) {
    const from = at;
    const article = articleOf(postings[at]);
    do at++;
    while (at < postings.length && articleOf(postings[at]) === article);
    visit(article, at - from);
  }
}
