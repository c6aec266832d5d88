import { sharedInts, startsOf } from '../math/arrays';
import { inSlices, type Steps } from '../math/steps';
import { ARTICLE_SHIFT, FLAG_MASK, IN_HEADING, reachOf, slotOf, spanEntry, TERM_SHIFT, termOf } from './entries';
import type { Occurrences } from './entries';
import type { Draft } from './draft';
import type { Numbering } from './numbering';
import type { PhraseUses } from './phrases';

const ARTICLES_PER_STEP = 20_000;

/** Puts terms in place of keys, adds each phrase after its last word, and lists where every term occurs. */
export function* indexEntries(draft: Draft, { termOfKey, slotSizes, termCount }: Numbering): Steps<Occurrences> {
  const slotStarts = startsOf(slotSizes);
  const size = slotStarts[slotStarts.length - 1];
  const articles = draft.articleStarts.length - 1;
  const result: Occurrences = {
    termCount,
    entries: sharedInts(size),
    articleStarts: new Int32Array(articles + 1),
    articleReach: new Uint8Array(articles),
    postings: sharedInts(size),
    slotStarts,
  };
  const cursors = new Int32Array(draft.phrases.length);
  const nextInSlot = slotStarts.slice();
  yield* inSlices(articles, ARTICLES_PER_STEP, (from, to) => {
    renumber({ ...draft, termOfKey, cursors }, result, from, to);
    post(result, nextInSlot, from, to);
  });
  return result;
}

function nextPhraseEnd(phrases: PhraseUses[], cursors: Int32Array): number {
  let next = 0x7fffffff;
  for (let nth = 0; nth < phrases.length; nth++) {
    if (cursors[nth] < phrases[nth].ends.length) next = Math.min(next, phrases[nth].ends[cursors[nth]]);
  }
  return next;
}

function renumber(
  draft: Draft & { termOfKey: Int32Array; cursors: Int32Array },
  result: Occurrences,
  from: number,
  to: number,
): void {
  const { entries: source, articleStarts, phrases, termOfKey, cursors } = draft;
  const { entries } = result;
  let length = result.articleStarts[from];
  let phraseEnd = nextPhraseEnd(phrases, cursors);
  for (let article = from; article < to; article++) {
    let reach = 0;
    for (let at = articleStarts[article], end = articleStarts[article + 1]; at < end; at++) {
      const entry = source[at];
      entries[length++] = (termOfKey[termOf(entry)] << TERM_SHIFT) | (entry & FLAG_MASK);
      if (reachOf(entry) > reach) reach = reachOf(entry);
      if (at !== phraseEnd) continue;
      for (let nth = 0; nth < phrases.length; nth++) {
        const { ends, keys } = phrases[nth];
        if (cursors[nth] === ends.length || ends[cursors[nth]] !== at) continue;
        entries[length++] = spanEntry(termOfKey[keys[cursors[nth]++]], nth + 2) | (entry & IN_HEADING);
        reach = Math.max(reach, nth + 1);
      }
      phraseEnd = nextPhraseEnd(phrases, cursors);
    }
    result.articleStarts[article + 1] = length;
    result.articleReach[article] = reach;
  }
}

function post(
  { entries, articleStarts, postings }: Occurrences,
  nextInSlot: Int32Array,
  from: number,
  to: number,
): void {
  for (let article = from; article < to; article++) {
    let posting = article << ARTICLE_SHIFT;
    for (let at = articleStarts[article], end = articleStarts[article + 1]; at < end; at++) {
      postings[nextInSlot[slotOf(entries[at])]++] = posting++;
    }
  }
}
