import type { Tally } from '../math/tally';
import { articleOf, ECHO, OFFSET_MASK, reachOf, SPAN, termOf, type Occurrences } from './entries';

export const WINDOW = 4;

/** Adds to a tally what stands near one term. The tally's size is the number of commonest terms that count. */
export type CountNear = (corpus: Occurrences, term: number, tally: Tally) => void;

/** Each neighbour within the window counts 1. */
export const countWindow: CountNear = (corpus, term, tally) => addWindows(corpus, term, tally, 0);

/** Neighbours count 4, 3, 2 and 1 with their distance. */
export const countRamp: CountNear = (corpus, term, tally) => addWindows(corpus, term, tally, 1);

function addWindows(corpus: Occurrences, term: number, tally: Tally, slope: number): void {
  const { entries, articleStarts, articleReach, postings, slotStarts } = corpus;
  const columns = tally.counts.length;
  for (let nth = slotStarts[2 * term], last = slotStarts[2 * term + 1]; nth < last; nth++) {
    const article = articleOf(postings[nth]);
    const start = articleStarts[article];
    const end = articleStarts[article + 1];
    const own = start + (postings[nth] & OFFSET_MASK);
    // Terms that overlap this one, such as its own parts, are at a distance of 0 or less.
    let distance = -reachOf(entries[own]);
    for (let at = own; at > start; at--) {
      if ((entries[at] & SPAN) === 0 && ++distance > WINDOW) break;
      const other = entries[at - 1];
      if (distance > 0 && termOf(other) < columns && !(other & ECHO))
        tally.add(termOf(other), 1 + slope * (WINDOW - distance));
    }
    // A span that ends beyond the window may still start inside it.
    const furthest = WINDOW + articleReach[article];
    for (let at = own + 1, position = 0; at < end; at++) {
      const other = entries[at];
      if ((other & SPAN) === 0 && ++position > furthest) break;
      distance = position - reachOf(other);
      if (distance > 0 && distance <= WINDOW && termOf(other) < columns && !(other & ECHO)) {
        tally.add(termOf(other), 1 + slope * (WINDOW - distance));
      }
    }
  }
}

/** Adds, for some articles, each term's row sum of window counts without the diagonal, with no need for the rows. */
export function addWindowSums(
  { entries, articleStarts, termCount }: Occurrences,
  from: number,
  to: number,
  sums: Float64Array,
): void {
  for (let article = from; article < to; article++) {
    for (let start = articleStarts[article], end = articleStarts[article + 1], own = start; own < end; own++) {
      const term = termOf(entries[own]);
      if (term >= termCount || entries[own] & ECHO) continue;
      for (let at = own, distance = -reachOf(entries[own]); at > start; at--) {
        if ((entries[at] & SPAN) === 0 && ++distance > WINDOW) break;
        const other = termOf(entries[at - 1]);
        if (distance <= 0 || other >= termCount || other === term || entries[at - 1] & ECHO) continue;
        sums[term]++;
        sums[other]++;
      }
    }
  }
}

let lastSeen = new Int32Array(0);
let visit = 0;

/** Each term counts 1 for each article that it shares with this one. */
export const countArticles: CountNear = ({ entries, articleStarts, postings, slotStarts }, term, tally) => {
  const columns = tally.counts.length;
  if (lastSeen.length < columns) lastSeen = new Int32Array(columns);
  const seen = lastSeen;
  for (let nth = slotStarts[2 * term], last = slotStarts[2 * term + 1], previous = -1; nth < last; nth++) {
    const article = articleOf(postings[nth]);
    if (article === previous) continue;
    previous = article;
    const stamp = (visit = (visit + 1) | 0);
    for (let at = articleStarts[article], end = articleStarts[article + 1]; at < end; at++) {
      const other = termOf(entries[at]);
      if (other >= columns || entries[at] & ECHO || seen[other] === stamp) continue;
      seen[other] = stamp;
      tally.add(other, 1);
    }
  }
};
