import { mapInSteps, type Steps } from '../../math/steps';
import { top } from '../../math/top';
import type { Snapshot } from '../snapshot';
import { shortens } from './abbreviations';
import type { Candidate } from './candidate';
import { usageCosines, usages } from './frames';
import { SYNONYMS } from './parameters';

/** Two words that fill the same slots, and yet share far fewer documents than they should: each writer keeps to one. */
export function* competingSynonyms(snapshot: Snapshot): Steps<Candidate[]> {
  const { vocabulary, corpus, index } = snapshot;
  const all = yield* usages(snapshot);
  const cosinesOf = usageCosines(all);
  const sizes = new Float64Array(corpus.documentCount);
  for (const { documents } of all) for (const document of documents) sizes[document]++;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  /** Long documents hold more of all words, so two words meet more often than their counts alone would say. */
  const crowding = sizes.reduce((sum, size) => sum + (size / total) ** 2, 0);

  const nearest = yield* mapInSteps(all, (_, nth) => {
    const cosines = cosinesOf(nth);
    return top(cosines, SYNONYMS.nearest).map((other) => ({ other, cosine: cosines[other] }));
  });
  /** How alike a word's near neighbours are. Names from one template are all alike, and none stands out. */
  const crowd = nearest.map(
    (others) => others.slice(1, 1 + SYNONYMS.crowd).reduce((sum, { cosine }) => sum + cosine, 0) / SYNONYMS.crowd,
  );
  const variant = (nth: number) => ({
    text: index.lexicon.spelling(all[nth].form),
    count: all[nth].count,
    term: vocabulary.termOfForm(all[nth].form),
  });
  const scored = yield* mapInSteps(nearest, (others, a) =>
    others.flatMap(({ other: b, cosine }) => {
      const [few, many] = [all[a].documents, all[b].documents].sort((x, y) => x.length - y.length);
      const expected = few.length * (1 - Math.exp(-many.length * crowding));
      const shared = countShared(few, many, expected);
      if (shared > expected) return [];
      const apart = Math.exp((-3 * shared) / expected) * (expected / (expected + 2));
      const standsOut = cosine - (crowd[a] + crowd[b]) / 4;
      const score = standsOut * apart * (few.length / (few.length + 3));
      return score > 0 ? [{ a: Math.min(a, b), b: Math.max(a, b), score }] : [];
    }),
  );
  // A word has one rival at most. Its runners-up are only words of its kind.
  const taken = new Set<number>();
  return scored
    .flat()
    .sort((x, y) => y.score - x.score)
    .flatMap(({ a, b, score }) => {
      const pair = { a: variant(a), b: variant(b) };
      // `log` and `login` are one word's relatives, not rivals.
      const [short, long] = [pair.a.text, pair.b.text].map((text) => text.toLowerCase().replaceAll('-', '')).sort();
      if (
        long.startsWith(short) ||
        pair.a.term < 0 ||
        pair.b.term < 0 ||
        pair.a.term === pair.b.term ||
        taken.has(a) ||
        taken.has(b)
      )
        return [];
      taken.add(a).add(b);
      const isShortened = shortens(snapshot, short, long) || shortens(snapshot, long, short);
      return {
        ...pair,
        kind: isShortened ? ('abbreviation' as const) : ('synonym' as const),
        score: Math.tanh(2 * score),
      };
    });
}

/** How many numbers two rising lists share. It stops counting once there are more than `enough`. */
function countShared(a: number[], b: number[], enough: number): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length && shared <= enough;) {
    const difference = a[i] - b[j];
    shared += Number(difference === 0);
    i += Number(difference <= 0);
    j += Number(difference >= 0);
  }
  return shared;
}
