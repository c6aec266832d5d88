import { sharedInts, startsOf } from '../math/arrays';
import {
  ARTICLE_SHIFT,
  articleCountOf,
  articleOf,
  entriesOf,
  FLAG_MASK,
  OFFSET_MASK,
  slotOf,
  TERM_SHIFT,
} from './entries';
import type { Occurrences } from './entries';

export interface Cut {
  /** Articles, in rising order. */
  kept: Int32Array;
  dropped: Int32Array;
  /** The new id of each term. */
  moved: Int32Array;
}

/** The kept articles of `base`, followed by those of `extra`. */
export function splice(base: Occurrences, { kept, dropped, moved }: Cut, extra: Occurrences): Occurrences {
  const { articleStarts, articleReach, newArticle } = spliceArticles(base, kept, extra);
  const entries = sharedInts(articleStarts[articleStarts.length - 1]);
  const slotSizes = joinedSlotSizes(base.slotStarts, extra.slotStarts, moved);
  let [from, to] = [0, 0];
  for (const article of [...dropped, articleCountOf(base)]) {
    entries.set(base.entries.subarray(from, base.articleStarts[article]), to);
    if (article === articleCountOf(base)) break;
    to += base.articleStarts[article] - from;
    from = base.articleStarts[article + 1];
    for (const entry of entriesOf(base, article)) slotSizes[movedSlot(moved, slotOf(entry))]--;
  }
  entries.set(extra.entries, articleStarts[kept.length]);

  const slotStarts = startsOf(slotSizes);
  const result = {
    termCount: extra.termCount,
    entries,
    articleStarts,
    articleReach,
    postings: sharedInts(entries.length),
    slotStarts,
  };
  copyPostings(base, newArticle, moved, result.postings, slotStarts);
  appendPostings(extra, kept.length, result.postings, slotStarts);
  renameMoved(result, moved);
  return result;
}

function spliceArticles(base: Occurrences, kept: Int32Array, extra: Occurrences) {
  const lengths = new Int32Array(kept.length + articleCountOf(extra));
  const articleReach = new Uint8Array(lengths.length);
  const newArticle = new Int32Array(articleCountOf(base)).fill(-1);
  for (let at = 0; at < kept.length; at++) {
    lengths[at] = base.articleStarts[kept[at] + 1] - base.articleStarts[kept[at]];
    articleReach[at] = base.articleReach[kept[at]];
    newArticle[kept[at]] = at;
  }
  lengths.set(
    extra.articleStarts.subarray(1).map((end, article) => end - extra.articleStarts[article]),
    kept.length,
  );
  articleReach.set(extra.articleReach, kept.length);
  return { articleStarts: startsOf(lengths), articleReach, newArticle };
}

/** Writes the new id into each entry of the few terms that moved. */
function renameMoved({ entries, articleStarts, postings, slotStarts }: Occurrences, moved: Int32Array): void {
  for (let old = 0; old < moved.length; old++) {
    const term = moved[old];
    if (term === old) continue;
    for (const posting of postings.subarray(slotStarts[2 * term], slotStarts[2 * term + 2])) {
      const at = articleStarts[articleOf(posting)] + (posting & OFFSET_MASK);
      entries[at] = (term << TERM_SHIFT) | (entries[at] & FLAG_MASK);
    }
  }
}

const movedSlot = (moved: Int32Array, slot: number): number => 2 * moved[slot >> 1] + (slot & 1);

function joinedSlotSizes(baseStarts: Int32Array, extraStarts: Int32Array, moved: Int32Array): Int32Array {
  const sizes = new Int32Array(extraStarts.length - 1);
  for (let slot = 0; slot < sizes.length; slot++) sizes[slot] = extraStarts[slot + 1] - extraStarts[slot];
  for (let slot = 0; slot + 1 < baseStarts.length; slot++)
    sizes[movedSlot(moved, slot)] += baseStarts[slot + 1] - baseStarts[slot];
  return sizes;
}

/** Fills the end of each slot. */
function appendPostings(
  { postings, slotStarts }: Occurrences,
  firstArticle: number,
  into: Int32Array,
  intoStarts: Int32Array,
): void {
  for (let slot = 0; slot + 1 < slotStarts.length; slot++) {
    for (let at = slotStarts[slot + 1], to = intoStarts[slot + 1]; at > slotStarts[slot];)
      into[--to] = postings[--at] + (firstArticle << ARTICLE_SHIFT);
  }
}

function copyPostings(
  base: Occurrences,
  newArticle: Int32Array,
  moved: Int32Array,
  into: Int32Array,
  slotStarts: Int32Array,
): void {
  const { postings } = base;
  for (let slot = 0; slot + 1 < base.slotStarts.length; slot++) {
    for (
      let at = base.slotStarts[slot], end = base.slotStarts[slot + 1], to = slotStarts[movedSlot(moved, slot)];
      at < end;
      at++
    ) {
      const article = newArticle[articleOf(postings[at])];
      if (article >= 0) into[to++] = (article << ARTICLE_SHIFT) | (postings[at] & OFFSET_MASK);
    }
  }
}
