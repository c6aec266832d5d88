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
import { titleOfFile } from '../../excerpts/titles';
import type { Snapshot } from '../../snapshot';
import type { Query } from '../query';
import { passageOfWord, unitsOf } from '../units';

const WORTH = { [TYPE]: 1, [FUNCTION]: 0.8, [VALUE]: 0.6, [SCOPE]: 0.3 } as Record<number, number>;
/** Beside a name in the letter case that was typed. */
const OTHER_CASE = 0.5;
/** If an owner was typed: it is the last type before the name, or it is elsewhere in the file, or it is not there. */
const OWNER = { direct: 1.3, inFile: 1, none: 0.45 };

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
  files.forEach(({ stream, path }, file) => {
    const normalFormAt = (word: number): number => lexicon.normalForm(stream.words[word] >> FORM_SHIFT);
    const types: number[] = [];
    let best: { strength: number; word: number } | undefined;
    eachDefined(stream, inHeadings, (word, worth) => {
      const symbol = wanted.get(normalFormAt(word));
      if (symbol) {
        const owner = lexicon.normalForms.find(symbol.owner ?? '');
        const isOwned = types.at(-1) === owner || (word > 0 && normalFormAt(word - 1) === owner);
        const isNear = types.includes(owner) || titleOfFile(path).toLowerCase() === symbol.owner;
        const byOwner = !symbol.owner ? 1 : isOwned ? OWNER.direct : isNear ? OWNER.inFile : OWNER.none;
        const byCase = lexicon.spelling(stream.words[word] >> FORM_SHIFT) === symbol.spelling ? 1 : OTHER_CASE;
        const strength = symbol.strength * worth * byCase * byOwner;
        if (strength > (best?.strength ?? 0)) best = { strength, word };
      }
      if (worth === WORTH[TYPE] || worth === WORTH[SCOPE]) types.push(normalFormAt(word));
    });
    const passage = best ? passageOfWord(snapshot, file, best.word) : -1;
    if (passage < 0) return;
    const line = stream.lines[lineWith(stream.lines, best!.word) + LINE_INFO] >> LINE_SHIFT;
    definitions.set(unitsOf(snapshot.index).ofPassage[passage], { strength: best!.strength, passage, line });
  });
  return definitions;
}
