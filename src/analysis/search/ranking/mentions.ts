// The best passages often name what the query only describes, and a note of that name is then the one wanted.
import { SPAN, termOf, tokensOf } from '../../../corpus/tokens';
import { sum } from '../../../math/arrays';
import { top } from '../../../math/top';
import type { Snapshot } from '../../snapshot';
import { termStems, type Name } from '../names';
import { MENTIONS } from '../parameters';
import { rarityOf } from '../units';

/** For each file, from 0 to 1: how far the best passages of other files hold one of its names. */
export function mentionsOf(
  snapshot: Snapshot,
  names: Map<string, Name[]>,
  passageScores: Float32Array,
): Map<number, number> {
  const { corpus, vocabulary } = snapshot;
  const best = top(passageScores, MENTIONS.passages);
  const says = best.map((passage) => (passageScores[passage] / passageScores[best[0]]) ** MENTIONS.scorePower);
  const mentions = new Map<number, number>();
  best.forEach((passage, nth) => {
    const terms = new Set(
      tokensOf(corpus, passage)
        .filter((token) => !(token & SPAN))
        .map(termOf),
    );
    const found = new Map<Name, { stems: number; rarity: number }>();
    for (const [stem, term] of new Map([...terms].map((term) => [termStems(vocabulary)(term), term])))
      for (const name of names.get(stem) ?? []) {
        if (name.isFolders || name.file === corpus.passages.file[passage]) continue;
        const { stems = 0, rarity = 0 } = found.get(name) ?? {};
        found.set(name, { stems: stems + 1, rarity: rarity + rarityOf(corpus, term) });
      }
    const inFiles = new Map<number, number>();
    for (const [{ file, stems }, { stems: held, rarity }] of found)
      if (held === stems.length)
        inFiles.set(file, Math.max(inFiles.get(file) ?? 0, Math.min(1, rarity / MENTIONS.rarity)));
    inFiles.forEach((worth, file) => mentions.set(file, (mentions.get(file) ?? 0) + (worth * says[nth]) / sum(says)));
  });
  return new Map([...mentions].map(([file, share]) => [file, Math.sqrt(share)]));
}
