import { IntList } from '../math/int-list';
import { Page } from './page';
import { spellingOf } from './readings';
import { CODE, JOINED, TAG, FORM_SHIFT } from './stream';
import { Tokenizer } from './tokenizer';
import { describe, tidy, type WordFacts } from './word';

export interface PlacedWord extends WordFacts {
  /** The spelling with its reading. */
  word: string;
  spelling: string;
  from: number;
  to: number;
  /** Only white space stands between this word and the one before. */
  joined: boolean;
  inCode: boolean;
  inTag: boolean;
}

/** The words of a query, a line or an open document, found exactly as the index finds them. */
export function wordsIn(source: string | Page): PlacedWord[] {
  const ranges = new IntList();
  const tokenizer = new Tokenizer(ranges);
  const { words } = tokenizer.read(typeof source === 'string' ? new Page(source) : source);
  const known: (WordFacts & { word: string; spelling: string })[] = [];
  return Array.from(words, (word, at) => {
    const id = word >> FORM_SHIFT;
    if (!known[id]) {
      const word = tidy(tokenizer.forms.text(id));
      known[id] = { ...describe(word), word, spelling: spellingOf(word) };
    }
    const [from, to] = [ranges.items[2 * at], ranges.items[2 * at + 1]];
    return {
      ...known[id],
      from,
      to,
      joined: (word & JOINED) !== 0,
      inCode: (word & CODE) !== 0,
      inTag: (word & TAG) !== 0,
    };
  });
}
