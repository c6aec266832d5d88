import { FORM_SHIFT, FUNCTION, KIND_SHIFT, SCOPE, TYPE, VALUE } from '../../../text/stream';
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
}

/** The units that define the query's names. */
export function definitionsOf(snapshot: Snapshot, { symbols }: Query): Map<number, Definition> {
  const { lexicon, files } = snapshot.index;
  const wanted = new Map(symbols.map((symbol) => [lexicon.normalForms.find(symbol.normalForm), symbol]));
  const definitions = new Map<number, Definition>();
  if (wanted.size === 0) return definitions;
  files.forEach(({ stream: { declarations, words } }, file) => {
    let found: Map<object, { strength: number; word: number }> | undefined;
    for (const declaration of declarations) {
      const [word, kind] = [declaration >> KIND_SHIFT, declaration & ((1 << KIND_SHIFT) - 1)];
      const form = words[word] >> FORM_SHIFT;
      const symbol = wanted.get(lexicon.normalForm(form));
      if (!symbol) continue;
      const strength = symbol.strength * WORTH[kind] * (lexicon.spelling(form) === symbol.spelling ? 1 : OTHER_CASE);
      if (strength > ((found ??= new Map()).get(symbol)?.strength ?? 0)) found.set(symbol, { strength, word });
    }
    if (!found) return;
    const all = [...found.values()].sort((a, b) => b.strength - a.strength);
    const passage = passageOfWord(snapshot, file, all[0].word);
    const strength = all.reduce((total, each) => total + each.strength, 0);
    if (passage >= 0) definitions.set(unitsOf(snapshot.index).ofPassage[passage], { strength, passage });
  });
  return definitions;
}
