import { mapInSteps, type Steps } from '../../math/steps';
import { top } from '../../math/top';
import { logistic } from '../../math/vectors';
import { normalFormOf } from '../../text/word';
import type { Snapshot } from '../snapshot';
import { shortens } from './abbreviations';
import type { Candidate } from './candidate';
import { contrast } from './contrasts';
import { usageCosines, usages } from './frames';
import { RIVALRY, SYNONYMS } from './parameters';
import { rivalry, type Word } from './rivalry';

/** Two words that fill the same slots, and yet share far fewer documents than they should: each writer keeps to one. */
export function* competingSynonyms(snapshot: Snapshot): Steps<Candidate[]> {
  const { vocabulary, corpus, index, meanings } = snapshot;
  const all = yield* usages(snapshot);
  const cosinesOf = usageCosines(all);
  const sizes = new Float64Array(corpus.documentCount);
  for (const { documents } of all) for (const document of documents) sizes[document]++;
  const total = sizes.reduce((sum, size) => sum + size, 0);
  /** Long documents hold more of all words, so two words meet more often than their counts alone would say. */
  const crowding = sizes.reduce((sum, size) => sum + (size / total) ** 2, 0);

  const words = yield* mapInSteps(all, (usage, nth) => {
    const cosines = cosinesOf(nth);
    const term = vocabulary.termOfForm(usage.form);
    const row = meanings?.words.ofTerm[term] ?? -1;
    const count = meanings && row < 0 ? SYNONYMS.nearestIfUnknown : SYNONYMS.nearest;
    const nearest = top(cosines, count).map((other) => ({ other, alike: cosines[other] }));
    return {
      ...usage,
      text: normalFormOf(index.lexicon.spelling(usage.form)),
      term,
      row,
      crowd: nearest.slice(1, 1 + SYNONYMS.crowd).reduce((sum, { alike }) => sum + alike, 0) / SYNONYMS.crowd,
      nearest,
    };
  });
  const oddsOf = rivalry(snapshot);
  const scored = yield* mapInSteps(words, (word) =>
    word.nearest.flatMap(({ other, alike }) => {
      const isRarer = word.documents.length < words[other].documents.length;
      const [usual, rival] = isRarer ? [words[other], word] : [word, words[other]];
      if (usual.term < 0 || rival.term < 0 || usual.term === rival.term) return [];
      const expected = rival.documents.length * (1 - Math.exp(-usual.documents.length * crowding));
      const allowed = SYNONYMS.maxShared * expected;
      const shared = countShared(rival.documents, usual.documents, allowed);
      if (shared > allowed) return [];
      const odds = oddsOf({ usual, rival, alike, apart: Math.log((expected + 0.5) / (shared + 0.5)) });
      return odds > RIVALRY.minOdds.shown ? { pair: [usual, rival], odds } : [];
    }),
  );
  // A word has one rival at most. Its runners-up are only words of its kind.
  const taken = new Set<Word>();
  return scored
    .flat()
    .sort((x, y) => y.odds - x.odds)
    .flatMap(({ pair, odds }) => {
      const [short, long] = pair.map(({ term }) => vocabulary.normalForm(term).replaceAll('-', '')).sort();
      // `log` and `login` are one word's relatives, not rivals.
      if (long.startsWith(short) || contrast(short, long) || pair.some((word) => taken.has(word))) return [];
      for (const word of pair) taken.add(word);
      const [a, b] = pair.map(({ text, count, term }) => ({ text, count, term })).sort((x, y) => y.count - x.count);
      const isShortened = shortens(snapshot, short, long) || shortens(snapshot, long, short);
      return {
        a,
        b,
        kind: isShortened ? ('abbreviation' as const) : ('synonym' as const),
        score: logistic(odds / RIVALRY.oddsScale - 1),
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
