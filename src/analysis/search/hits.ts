// From ranked units to the passages that are listed.
import type { Hit } from '../excerpts/excerpt';
import type { Snapshot } from '../snapshot';
import { SEARCH } from './parameters';
import type { Ranked, Ranking } from './ranking';
import { profilesOf } from './ranking/profiles';
import { passageOfWord, unitsOf } from './units';

interface Choice {
  count: number;
  /** The first row's score. */
  strength: number;
  /** Every candidate meets a condition that was typed, so none is left out for its score. */
  listsAll?: boolean;
  /** What a passage has in its favour besides the query's words. -Infinity rules it out. */
  favour?(passage: number): number;
}

/** A unit's passages, best first, each with its match. */
function passagesOf(snapshot: Snapshot, ranking: Ranking, { unit, definition }: Ranked, { favour }: Choice) {
  const { passageStarts, file } = unitsOf(snapshot.index);
  const declared = new Map<number, number>();
  for (const { terms, word } of profilesOf(snapshot)(unit).outline) {
    const fit = word === undefined ? 0 : SEARCH.declaration * ranking.structure.fitOf(terms);
    const passage = fit > 0 ? passageOfWord(snapshot, file[unit], word!) : -1;
    declared.set(passage, Math.max(declared.get(passage) ?? 0, fit));
  }
  return Array.from({ length: passageStarts[unit + 1] - passageStarts[unit] }, (_, nth) => {
    const passage = passageStarts[unit] + nth;
    const match = ranking.passageScore(passage) + (declared.get(passage) ?? 0) + (favour?.(passage) ?? 0);
    return { passage, match, worth: match + (passage === definition?.passage ? definition.strength : 0) };
  }).sort((a, b) => b.worth - a.worth);
}

/** Each file's best passage. Its further ones follow far behind, so that one long page cannot take the list. */
export function hitsOf(snapshot: Snapshot, ranking: Ranking, choice: Choice): Hit[] {
  const { file, whole } = unitsOf(snapshot.index);
  const { share, leastMatch } = SEARCH.furtherPassage;
  const [hits, firstMatches]: [Hit[], Map<number, number>] = [[], new Map()];
  for (const candidate of ranking.candidates) {
    const { unit } = candidate;
    const own = choice.strength * Math.exp((candidate.score - ranking.candidates[0].score) / SEARCH.temperature);
    if (firstMatches.size === choice.count) break;
    if (own < SEARCH.leastScore && !choice.listsAll && candidate.signs.cover < SEARCH.sureCover) continue;
    const score = Math.max(own, SEARCH.leastScore);
    const passages = passagesOf(snapshot, ranking, candidate, choice);
    const add = (passage: number, factor: number): unknown =>
      hits.push({ file: file[unit], passage, score: score * factor });
    if (passages[0]?.match === -Infinity) continue;
    if (!firstMatches.has(whole[unit])) {
      const { passage = -1, match = 0 } = passages.shift() ?? {};
      firstMatches.set(whole[unit], match);
      add(passage, 1);
    }
    const first = firstMatches.get(whole[unit])!;
    for (const { passage, match } of passages.slice(0, choice.count))
      if (match > leastMatch * first && score * share >= SEARCH.leastScore)
        add(passage, share * Math.min(1, match / first));
  }
  return hits.sort((a, b) => b.score - a.score).slice(0, choice.count);
}
