import { sum } from '../../../math/arrays';
import {
  firstWord,
  FORM_SHIFT,
  IS_HEADING,
  LINE_END,
  LINE_INFO,
  LINE_SIZE,
  LINE_SHIFT,
  lineWith,
  type Stream,
} from '../../../text/stream';
import { FUNCTION, KIND_SHIFT, SCOPE, TYPE, VALUE } from '../../../text/stream';
import type { Snapshot } from '../../snapshot';
import type { Query } from '../query';
import { passageOfWord, unitsOf } from '../units';

const WORTH = { [TYPE]: 1, [FUNCTION]: 0.8, [VALUE]: 0.6, [SCOPE]: 0.3 } as Record<number, number>;
/** Beside a name in the letter case that was typed. */
const OTHER_CASE = 0.5;

export interface Definition {
  /** About 1 for the definition of the very name that was typed. */
  strength: number;
  passage: number;
  /** Zero-based. */
  line: number;
}

/** Docs define an identifier under a heading that ends in it and has few words, as `app.watchEffect()` has. */
const HEADING = { worth: 0.55, words: 2 };

/** Calls `visit` with each word of a file that may be defined there, and what that kind of definition is worth. */
function eachDefined(
  { declarations, lines }: Stream,
  inHeadings: boolean,
  visit: (word: number, worth: number) => void,
): void {
  for (const declaration of declarations)
    visit(declaration >> KIND_SHIFT, WORTH[declaration & ((1 << KIND_SHIFT) - 1)]);
  for (let line = 0; inHeadings && line < lines.length; line += LINE_SIZE)
    if (lines[line + LINE_INFO] & IS_HEADING && lines[line + LINE_END] - firstWord(lines, line) <= HEADING.words)
      visit(lines[line + LINE_END] - 1, HEADING.worth);
}

/** The units that define the query's names. */
export function definitionsOf(snapshot: Snapshot, { symbols }: Query): Map<number, Definition> {
  const { lexicon, files } = snapshot.index;
  const wanted = new Map(symbols.map((symbol) => [lexicon.normalForms.find(symbol.normalForm), symbol]));
  const inHeadings = symbols.some(({ strength, parts }) => strength === 1 && parts);
  const definitions = new Map<number, Definition>();
  if (wanted.size === 0) return definitions;
  files.forEach(({ stream }, file) => {
    const found = new Map<object, { strength: number; word: number }>();
    eachDefined(stream, inHeadings, (word, worth) => {
      const form = stream.words[word] >> FORM_SHIFT;
      const symbol = wanted.get(lexicon.normalForm(form));
      if (!symbol) return;
      const strength = symbol.strength * worth * (lexicon.spelling(form) === symbol.spelling ? 1 : OTHER_CASE);
      if (strength > (found.get(symbol)?.strength ?? 0)) found.set(symbol, { strength, word });
    });
    const all = [...found.values()].sort((a, b) => b.strength - a.strength);
    const passage = all.length > 0 ? passageOfWord(snapshot, file, all[0].word) : -1;
    if (passage >= 0)
      definitions.set(unitsOf(snapshot.index).ofPassage[passage], {
        strength: sum(all.map(({ strength }) => strength)),
        passage,
        line: stream.lines[lineWith(stream.lines, all[0].word) + LINE_INFO] >> LINE_SHIFT,
      });
  });
  return definitions;
}
