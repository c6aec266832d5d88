import { posix } from 'node:path';
import { IN_HEADING, SPAN, termOf } from '../../corpus/tokens';
import type { Vocabulary } from '../../corpus/vocabulary';
import { addTo } from '../../math/arrays';
import { memo } from '../../math/memo';
import { inSlices, resumable, type Steps } from '../../math/steps';
import { stemOf } from '../../text/loose';
import { COMPOUND, describe, type WordFacts } from '../../text/word';
import { wordsIn } from '../../text/words-in';
import { titleOfFile } from '../excerpts/titles';
import type { IndexedFile, Snapshot } from '../snapshot';
import { isTable, unitsOf } from './units';

const FILES_PER_STEP = 200;
const LONGEST_TITLE = 24;
const KEPT_WORDS = 50_000;

/** One thing that a file is called: its name, its title or an alias. Or else the folders that it is in. */
export interface Name {
  file: number;
  isFolders: boolean;
  /** The stems of its words. */
  stems: string[];
}

/** The words that are no stop words, or all of them where there are no others: a note may be called `To do`. */
export function contentOf<Word extends WordFacts>(words: Word[]): Word[] {
  const content = words.filter(({ kind }) => kind <= COMPOUND);
  return content.length > 0 ? content : words;
}

/** Names repeat their words, so each is read once. */
const wordsOfPiece = memo(
  (piece: string): WordFacts[] => wordsIn(piece).flatMap((word) => word.parts?.map(describe) ?? word),
  KEPT_WORDS,
);
const stemOfWord = memo(stemOf, KEPT_WORDS);

const stemsIn = (text: string): string[] => [
  ...new Set(contentOf(text.split(/[\s/_.-]+/).flatMap(wordsOfPiece)).map(({ normalForm }) => stemOfWord(normalForm))),
];

/** A file's own names stay the same from one index to the next. */
const ownNames = memo(({ path, stream }: IndexedFile) => ({
  names: [titleOfFile(path), ...stream.aliases.split('\n')].map(stemsIn),
  folders: stemsIn(posix.dirname(path)),
}));

export const termStems = memo((vocabulary: Vocabulary) =>
  memo((term: number) => stemOfWord(vocabulary.normalForm(term)), KEPT_WORDS),
);

/** The terms of the heading that a file opens with. */
export function titleOf({ corpus, index }: Snapshot, file: number): number[] {
  if (isTable(index.files[file])) return [];
  const { tokenStarts, firstOfFile } = unitsOf(index);
  const start = tokenStarts[firstOfFile[file]];
  const opening = corpus.tokens.subarray(start, Math.min(tokenStarts[firstOfFile[file] + 1], start + LONGEST_TITLE));
  const end = opening.findIndex((token) => !(token & IN_HEADING));
  return Array.from(opening.subarray(0, end < 0 ? undefined : end))
    .filter((token) => !(token & SPAN))
    .map(termOf);
}

function* readNames(snapshot: Snapshot): Steps<Map<string, Name[]>> {
  const { files } = snapshot.index;
  const [byStem, stemOfTerm] = [new Map<string, Name[]>(), termStems(snapshot.vocabulary)];
  const add = (name: Name): void => name.stems.forEach((stem) => addTo(byStem, stem, name));
  yield* inSlices(files.length, FILES_PER_STEP, (from, to) => {
    for (let file = from; file < to; file++) {
      const { names, folders } = ownNames(files[file]);
      const title = [...new Set(titleOf(snapshot, file).map(stemOfTerm))];
      for (const stems of [...names, title]) add({ file, stems, isFolders: false });
      add({ file, stems: folders, isFolders: true });
    }
  });
  return byStem;
}

/** The names that hold each stem. They are apart from the corpus, so that a folder's name is no term of every file. */
export const namesOf = memo((snapshot: Snapshot) => resumable(readNames(snapshot)));
