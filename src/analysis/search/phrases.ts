// Finding words just as they were typed, but for letter case and the signs between them.
import { findTerms } from '../../corpus/lookup';
import { wordEnd } from '../../corpus/segmenter';
import { passageOf, usesOf } from '../../corpus/tokens';
import { identity } from '../../math/arrays';
import { inSlices, type Steps } from '../../math/steps';
import { FORM_SHIFT, type Stream } from '../../text/stream';
import { numbersIn, wordsIn } from '../../text/words-in';
import type { Snapshot } from '../snapshot';
import { postingsOfNumber } from './numbers';

const PASSAGES_PER_STEP = 5000;

/** Whether a stream has this number after so many words. */
function hasNumber({ numbers }: Stream, hash: number, wordsBefore: number): boolean {
  for (let at = 0; at < numbers.length; at += 2)
    if (numbers[at] === hash && (numbers[at + 1] + 1) >> 1 === wordsBefore) return true;
  return false;
}

/** The passages that hold a phrase. It may run on from one into the next. */
export function* passagesWith(snapshot: Snapshot, phrase: string): Steps<number[]> {
  const { corpus, index, vocabulary } = snapshot;
  const { lexicon } = index;
  const typed = wordsIn(phrase);
  const wanted = typed.map(({ normalForm }) => lexicon.normalForms.find(normalForm));
  const numbers = numbersIn(phrase).map(({ hash, from }) => ({
    hash,
    wordsBefore: typed.filter((word) => word.from < from).length,
  }));
  if (wanted.includes(-1)) return [];
  if (wanted.length === 0) {
    const each = numbers.map(({ hash }) => new Set(postingsOfNumber(snapshot, hash).map(passageOf)));
    return [...(each[0] ?? [])].filter((passage) => each.every((passages) => passages.has(passage)));
  }

  const holds = (passage: number): boolean => {
    const { stream } = index.files[corpus.passages.file[passage]];
    const { words } = stream;
    const end = Math.min(wordEnd(corpus.passages, passage, words), words.length - wanted.length + 1);
    for (let at = Math.max(0, corpus.passages.firstWord[passage] - wanted.length + 1); at < end; at++) {
      let nth = 0;
      while (nth < wanted.length && lexicon.normalForm(words[at + nth] >> FORM_SHIFT) === wanted[nth]) nth++;
      if (nth === wanted.length && numbers.every(({ hash, wordsBefore }) => hasNumber(stream, hash, at + wordsBefore)))
        return true;
    }
    return false;
  };
  // A keyword is no term where it stands in code, so only the other words can narrow the search.
  const [rarest] = findTerms(vocabulary, phrase)
    .uses.filter(({ term, words }) => words === 1 && !vocabulary.isReserved(term))
    .map(({ term }) => usesOf(corpus, term))
    .sort((a, b) => a.length - b.length);
  const candidates = rarest ? [...new Set(rarest.map(passageOf))] : identity(corpus.passages.file.length);
  const found: number[] = [];
  yield* inSlices(candidates.length, PASSAGES_PER_STEP, (from, to) => {
    for (let nth = from; nth < to; nth++) if (holds(candidates[nth])) found.push(candidates[nth]);
  });
  return found;
}
