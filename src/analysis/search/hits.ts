// From ranked units to the passages that are listed.
import type { Hit } from '../excerpts/excerpt';
import type { Snapshot } from '../snapshot';
import { SEARCH } from './parameters';
import type { Ranked, Ranking } from './ranking';
import { profilesOf } from './ranking/profiles';
import { unitsOf } from './units';

export interface Choice {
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
  const { passageStarts, whole } = unitsOf(snapshot.index);
  const fits = new Map<number, number>();
  for (const { terms, passage } of profilesOf(snapshot)(unit).outline)
    fits.set(passage, Math.max(fits.get(passage) ?? 0, SEARCH.outlineFit * ranking.structure.fitOf(terms)));
  return Array.from({ length: passageStarts[unit + 1] - passageStarts[unit] }, (_, nth) => {
    const passage = passageStarts[unit] + nth;
    // However many related words a passage has, the word itself says more.
    const words =
      ranking.passageScore(passage) && (ranking.passageScore(passage) + ranking.structure.coverOf(passage)) / 2;
    const match = words + (fits.get(passage) ?? 0) + (favour?.(passage) ?? 0);
    const defines = passage === definition?.passage ? SEARCH.definition * definition.strength : 0;
    return {
      passage,
      match,
      worth: match * (1 + SEARCH.opening / (1 + passage - passageStarts[whole[unit]])) + defines,
    };
  }).sort((a, b) => b.worth - a.worth);
}

/** Each file's best passage. Its further ones follow far behind, so that one long page cannot take the list. */
export function hitsOf(snapshot: Snapshot, ranking: Ranking, choice: Choice): Hit[] {
  const { file, whole } = unitsOf(snapshot.index);
  const { share, leastMatch } = SEARCH.furtherPassage;
  const [firsts, further] = [new Map<number, { hit: Hit; match: number }>(), [] as Hit[]];
  let lowestSure = Infinity;
  for (const candidate of ranking.candidates) {
    if (firsts.size === choice.count) break;
    const { unit, signs, definition } = candidate;
    const own = choice.strength * Math.exp((candidate.score - ranking.candidates[0].score) / SEARCH.temperature);
    const isSure =
      choice.listsAll || definition !== undefined || candidate.tier > 0 || signs.cover >= SEARCH.cover.sure;
    if (!isSure && (own < SEARCH.leastScore || signs.cover < SEARCH.cover.least)) continue;
    const score = Math.max(own, SEARCH.leastScore);
    const passages = passagesOf(snapshot, ranking, candidate, choice);
    if (passages[0]?.match === -Infinity) continue;
    if (!firsts.has(whole[unit])) {
      const { passage = -1, match = 0 } = passages.shift() ?? {};
      const fromLine = passage === definition?.passage ? definition.line : undefined;
      firsts.set(whole[unit], { hit: { file: file[unit], passage, score, fromLine }, match });
      if (isSure) lowestSure = score;
    }
    const first = firsts.get(whole[unit])!.match;
    for (const { passage, match } of passages.slice(0, choice.count))
      if (match > leastMatch * first)
        further.push({ file: file[unit], passage, score: score * share * Math.min(1, match / first) });
  }
  const behind = further
    .filter(({ score }) => score >= SEARCH.leastScore)
    .map((hit) => ({ ...hit, score: Math.min(hit.score, lowestSure) }));
  return [...[...firsts.values()].map(({ hit }) => hit), ...behind]
    .sort((a, b) => b.score - a.score)
    .slice(0, choice.count);
}
