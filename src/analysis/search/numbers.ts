import { PASSAGE_SHIFT } from '../../corpus/tokens';
import { IntList } from '../../math/int-list';
import type { Snapshot } from '../snapshot';
import { passageOfWord } from './units';

/** Postings for a number, as if it opened each passage that it stands in or before. */
export function postingsOfNumber(snapshot: Snapshot, hash: number): Int32Array {
  const postings = new IntList();
  snapshot.index.files.forEach(({ stream: { numbers } }, file) => {
    for (let at = numbers.indexOf(hash); at >= 0; at = numbers.indexOf(hash, at + 1)) {
      const passage = at % 2 === 0 ? passageOfWord(snapshot, file, numbers[at + 1] >> 1) : -1;
      if (passage >= 0) postings.push(passage << PASSAGE_SHIFT);
    }
  });
  return postings.view();
}
