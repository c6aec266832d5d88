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

interface PlacedNumber {
  hash: number;
  from: number;
  to: number;
}

/** Past so many words, or for a text so long, a reader holds more memory than it is worth. */
const KEPT = { words: 30_000, text: 100_000 };

function newReader() {
  const [ranges, numberRanges] = [new IntList(), new IntList()];
  const known: (WordFacts & { word: string; spelling: string })[] = [];
  return { ranges, numberRanges, known, tokenizer: new Tokenizer(ranges, numberRanges) };
}

/** Setting a reader up and describing its words take longer than reading a paragraph, so one is kept. */
let kept: ReturnType<typeof newReader> | undefined;

function read(source: string | Page) {
  const page = typeof source === 'string' ? new Page(source) : source;
  const reader = kept ?? newReader();
  reader.ranges.length = reader.numberRanges.length = 0;
  const stream = reader.tokenizer.read(page);
  kept = reader.tokenizer.forms.size < KEPT.words && page.text.length < KEPT.text ? reader : undefined;
  return { ...reader, stream };
}

/** The words of a query, a line or an open document, found exactly as the index finds them. */
export function wordsIn(source: string | Page): PlacedWord[] {
  const { stream, tokenizer, known, ranges } = read(source);
  return Array.from(stream.words, (flagged, at) => {
    const id = flagged >> FORM_SHIFT;
    if (!known[id]) {
      const word = tidy(tokenizer.forms.text(id));
      known[id] = { ...describe(word), word, spelling: spellingOf(word) };
    }
    // Spreading the facts would take several times as long.
    const { kind, normalForm, inflection, parts, word, spelling } = known[id];
    return {
      kind,
      normalForm,
      inflection,
      parts,
      word,
      spelling,
      from: ranges.items[2 * at],
      to: ranges.items[2 * at + 1],
      joined: (flagged & JOINED) !== 0,
      inCode: (flagged & CODE) !== 0,
      inTag: (flagged & TAG) !== 0,
    };
  });
}

/** The same for its numbers. A version comes after each shorter one that it starts with. */
export function numbersIn(source: string | Page): PlacedNumber[] {
  const { stream, numberRanges } = read(source);
  return Array.from({ length: stream.numbers.length / 2 }, (_, nth) => ({
    hash: stream.numbers[2 * nth],
    from: numberRanges.items[2 * nth],
    to: numberRanges.items[2 * nth + 1],
  }));
}
