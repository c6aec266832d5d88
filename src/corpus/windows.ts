import type { Tally } from '../math/tally';
import { passageOf, DUPLICATE, OFFSET_MASK, reachOf, SPAN, termOf, type Occurrences } from './tokens';

export const WINDOW = 4;

/** Adds to a tally what stands near one term. The tally's size is the number of commonest terms that count. */
export type CountNear = (corpus: Occurrences, term: number, tally: Tally) => void;

/** Each neighbour within the window counts 1. */
export const countWindow: CountNear = (corpus, term, tally) => addWindows(corpus, term, tally, 0);

/** Neighbours count 4, 3, 2 and 1 with their distance. */
export const countRamp: CountNear = (corpus, term, tally) => addWindows(corpus, term, tally, 1);

function addWindows(corpus: Occurrences, term: number, tally: Tally, slope: number): void {
  const { tokens, passageStarts, passageReach, postings, slotStarts } = corpus;
  const columns = tally.counts.length;
  for (let nth = slotStarts[2 * term], last = slotStarts[2 * term + 1]; nth < last; nth++) {
    const passage = passageOf(postings[nth]);
    const start = passageStarts[passage];
    const end = passageStarts[passage + 1];
    const own = start + (postings[nth] & OFFSET_MASK);
    // Terms that overlap this one, such as its own parts, are at a distance of 0 or less.
    let distance = -reachOf(tokens[own]);
    for (let at = own; at > start; at--) {
      if ((tokens[at] & SPAN) === 0 && ++distance > WINDOW) break;
      const other = tokens[at - 1];
      if (distance > 0 && termOf(other) < columns && !(other & DUPLICATE))
        tally.add(termOf(other), 1 + slope * (WINDOW - distance));
    }
    // A span that ends beyond the window may still start inside it.
    const furthest = WINDOW + passageReach[passage];
    for (let at = own + 1, position = 0; at < end; at++) {
      const other = tokens[at];
      if ((other & SPAN) === 0 && ++position > furthest) break;
      distance = position - reachOf(other);
      if (distance > 0 && distance <= WINDOW && termOf(other) < columns && !(other & DUPLICATE)) {
        tally.add(termOf(other), 1 + slope * (WINDOW - distance));
      }
    }
  }
}

/** Adds, for some passages, each term's row sum of window counts without the diagonal, with no need for the rows. */
export function addWindowSums(
  { tokens, passageStarts, termCount }: Occurrences,
  from: number,
  to: number,
  sums: Float64Array,
): void {
  for (let passage = from; passage < to; passage++) {
    for (let start = passageStarts[passage], end = passageStarts[passage + 1], own = start; own < end; own++) {
      const term = termOf(tokens[own]);
      if (term >= termCount || tokens[own] & DUPLICATE) continue;
      for (let at = own, distance = -reachOf(tokens[own]); at > start; at--) {
        if ((tokens[at] & SPAN) === 0 && ++distance > WINDOW) break;
        const other = termOf(tokens[at - 1]);
        if (distance <= 0 || other >= termCount || other === term || tokens[at - 1] & DUPLICATE) continue;
        sums[term]++;
        sums[other]++;
      }
    }
  }
}

let lastSeen = new Int32Array(0);
let visit = 0;

/** Each term counts 1 for each passage that it shares with this one. */
export const countPassages: CountNear = ({ tokens, passageStarts, postings, slotStarts }, term, tally) => {
  const columns = tally.counts.length;
  if (lastSeen.length < columns) lastSeen = new Int32Array(columns);
  const seen = lastSeen;
  for (let nth = slotStarts[2 * term], last = slotStarts[2 * term + 1], previous = -1; nth < last; nth++) {
    const passage = passageOf(postings[nth]);
    if (passage === previous) continue;
    previous = passage;
    const stamp = (visit = (visit + 1) | 0);
    for (let at = passageStarts[passage], end = passageStarts[passage + 1]; at < end; at++) {
      const other = termOf(tokens[at]);
      if (other >= columns || tokens[at] & DUPLICATE || seen[other] === stamp) continue;
      seen[other] = stamp;
      tally.add(other, 1);
    }
  }
};
