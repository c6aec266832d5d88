import { sharedInts, startsOf } from '../math/arrays';
import { inSlices, type Steps } from '../math/steps';
import { PASSAGE_SHIFT, FLAG_MASK, IN_HEADING, reachOf, slotOf, spanToken, TERM_SHIFT, termOf } from './tokens';
import type { Occurrences } from './tokens';
import type { Unnumbered } from './unnumbered';
import type { Numbering } from './numbering';
import type { PhraseUses } from './phrase-runs';

const PASSAGES_PER_STEP = 20_000;

/** Puts terms in place of normal forms, adds each phrase after its last word, and lists where every term occurs. */
export function* indexTokens(
  unnumbered: Unnumbered,
  { termOfNormalForm, slotSizes, termCount }: Numbering,
): Steps<Occurrences> {
  const slotStarts = startsOf(slotSizes);
  const size = slotStarts[slotStarts.length - 1];
  const passages = unnumbered.passageStarts.length - 1;
  const result: Occurrences = {
    termCount,
    tokens: sharedInts(size),
    passageStarts: new Int32Array(passages + 1),
    passageReach: new Uint8Array(passages),
    postings: sharedInts(size),
    slotStarts,
  };
  const cursors = new Int32Array(unnumbered.phrases.length);
  const nextInSlot = slotStarts.slice();
  yield* inSlices(passages, PASSAGES_PER_STEP, (from, to) => {
    renumber({ ...unnumbered, termOfNormalForm, cursors }, result, from, to);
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
  unnumbered: Unnumbered & { termOfNormalForm: Int32Array; cursors: Int32Array },
  result: Occurrences,
  from: number,
  to: number,
): void {
  const { tokens: source, passageStarts, phrases, termOfNormalForm, cursors } = unnumbered;
  const { tokens } = result;
  let length = result.passageStarts[from];
  let phraseEnd = nextPhraseEnd(phrases, cursors);
  for (let passage = from; passage < to; passage++) {
    let reach = 0;
    for (let at = passageStarts[passage], end = passageStarts[passage + 1]; at < end; at++) {
      const token = source[at];
      tokens[length++] = (termOfNormalForm[termOf(token)] << TERM_SHIFT) | (token & FLAG_MASK);
      if (reachOf(token) > reach) reach = reachOf(token);
      if (at !== phraseEnd) continue;
      for (let nth = 0; nth < phrases.length; nth++) {
        const { ends, normalForms } = phrases[nth];
        if (cursors[nth] === ends.length || ends[cursors[nth]] !== at) continue;
        tokens[length++] = spanToken(termOfNormalForm[normalForms[cursors[nth]++]], nth + 2) | (token & IN_HEADING);
        reach = Math.max(reach, nth + 1);
      }
      phraseEnd = nextPhraseEnd(phrases, cursors);
    }
    result.passageStarts[passage + 1] = length;
    result.passageReach[passage] = reach;
  }
}

function post(
  { tokens, passageStarts, postings }: Occurrences,
  nextInSlot: Int32Array,
  from: number,
  to: number,
): void {
  for (let passage = from; passage < to; passage++) {
    let posting = passage << PASSAGE_SHIFT;
    for (let at = passageStarts[passage], end = passageStarts[passage + 1]; at < end; at++) {
      postings[nextInSlot[slotOf(tokens[at])]++] = posting++;
    }
  }
}
