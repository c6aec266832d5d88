import { sharedInts, startsOf } from '../../math/arrays';
import {
  PASSAGE_SHIFT,
  passageCountOf,
  passageOf,
  tokenAt,
  tokensOf,
  FLAG_MASK,
  OFFSET_MASK,
  slotOf,
  TERM_SHIFT,
} from '../tokens';
import type { Occurrences } from '../tokens';

interface Cut {
  /** Passages, in rising order. */
  kept: Int32Array;
  dropped: Int32Array;
  /** The new id of each term. */
  moved: Int32Array;
}

/** The kept passages of `base`, followed by those of `extra`. */
export function splice(base: Occurrences, { kept, dropped, moved }: Cut, extra: Occurrences): Occurrences {
  const { passageStarts, passageReach, newPassage } = splicePassages(base, kept, extra);
  const tokens = sharedInts(passageStarts[passageStarts.length - 1]);
  const slotSizes = joinedSlotSizes(base.slotStarts, extra.slotStarts, moved);
  let [from, to] = [0, 0];
  for (const passage of [...dropped, passageCountOf(base)]) {
    tokens.set(base.tokens.subarray(from, base.passageStarts[passage]), to);
    if (passage === passageCountOf(base)) break;
    to += base.passageStarts[passage] - from;
    from = base.passageStarts[passage + 1];
    for (const token of tokensOf(base, passage)) slotSizes[movedSlot(moved, slotOf(token))]--;
  }
  tokens.set(extra.tokens, passageStarts[kept.length]);

  const slotStarts = startsOf(slotSizes);
  const result = {
    termCount: extra.termCount,
    tokens,
    passageStarts,
    passageReach,
    postings: sharedInts(tokens.length),
    slotStarts,
  };
  copyPostings(base, newPassage, moved, result.postings, slotStarts);
  appendPostings(extra, kept.length, result.postings, slotStarts);
  renameMoved(result, moved);
  return result;
}

function splicePassages(base: Occurrences, kept: Int32Array, extra: Occurrences) {
  const lengths = new Int32Array(kept.length + passageCountOf(extra));
  const passageReach = new Uint8Array(lengths.length);
  const newPassage = new Int32Array(passageCountOf(base)).fill(-1);
  for (let at = 0; at < kept.length; at++) {
    lengths[at] = base.passageStarts[kept[at] + 1] - base.passageStarts[kept[at]];
    passageReach[at] = base.passageReach[kept[at]];
    newPassage[kept[at]] = at;
  }
  lengths.set(
    extra.passageStarts.subarray(1).map((end, passage) => end - extra.passageStarts[passage]),
    kept.length,
  );
  passageReach.set(extra.passageReach, kept.length);
  return { passageStarts: startsOf(lengths), passageReach, newPassage };
}

/** Writes the new id into each token of the few terms that moved. */
function renameMoved(corpus: Occurrences, moved: Int32Array): void {
  const { tokens, postings, slotStarts } = corpus;
  for (let old = 0; old < moved.length; old++) {
    const term = moved[old];
    if (term === old) continue;
    for (const posting of postings.subarray(slotStarts[2 * term], slotStarts[2 * term + 2])) {
      const at = tokenAt(corpus, posting);
      tokens[at] = (term << TERM_SHIFT) | (tokens[at] & FLAG_MASK);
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
  firstPassage: number,
  into: Int32Array,
  intoStarts: Int32Array,
): void {
  for (let slot = 0; slot + 1 < slotStarts.length; slot++) {
    for (let at = slotStarts[slot + 1], to = intoStarts[slot + 1]; at > slotStarts[slot];)
      into[--to] = postings[--at] + (firstPassage << PASSAGE_SHIFT);
  }
}

function copyPostings(
  base: Occurrences,
  newPassage: Int32Array,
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
      const passage = newPassage[passageOf(postings[at])];
      if (passage >= 0) into[to++] = (passage << PASSAGE_SHIFT) | (postings[at] & OFFSET_MASK);
    }
  }
}
