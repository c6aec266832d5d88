import { JOINED } from '../text/stream';

/** A run of words, from a stream or from a text, as the matcher asks about it. */
interface Run {
  /** Whether the word at an index may follow the one before it in a phrase. False past the end. */
  continues(at: number): boolean;
  /** Whether it is the phrase's nth part. */
  matches(at: number, nth: number): boolean;
  /** Whether it may stand between two parts, as `de` does in `base de données`. */
  connects?(at: number): boolean;
}

/** The index after a phrase of so many parts, if it starts at `from`, or else -1. */
export function phraseEnd(run: Run, from: number, parts: number): number {
  let at = from;
  for (let matched = 0; matched < parts; at++) {
    if (at > from && !run.continues(at)) return -1;
    if (run.matches(at, matched)) matched++;
    else if (at === from || !run.connects?.(at)) return -1;
  }
  return at;
}

/** `Run.continues` for a stream's words up to `end`. */
export const joinedIn =
  (words: Int32Array, end = words.length) =>
  (at: number): boolean =>
    at < end && (words[at] & JOINED) !== 0;
