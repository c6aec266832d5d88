import type { Corpus } from '../../corpus/corpus';
import type { Sense } from '../../corpus/sense';
import { countOf, passageCountOf, type Occurrences } from '../../corpus/tokens';
import type { Vocabulary } from '../../corpus/vocabulary';
import { memo } from '../../math/memo';
import { overlapsIn, type Overlaps } from '../../measures/esa';
import type { ListPolicy } from '../../measures/measure';
import type { Query } from '../query';
import { ownTerms } from './filter';
import { LISTS, SIGNIFICANCE } from './parameters';

export type Strength = 'good' | 'thin' | 'weak';

/** Half of the G statistic for so many `hits` in `trials`, each with the chance `share`. It is 0 for fewer than expected. */
export function surpriseOf(hits: number, trials: number, share: number): number {
  const misses = trials - hits;
  if (hits <= trials * share) return 0;
  return (
    hits * Math.log(hits / (trials * share)) + (misses > 0 ? misses * Math.log(misses / (trials * (1 - share))) : 0)
  );
}

/** About the chance of at least `hits` in `trials`, each with the chance `share`. */
function tail(hits: number, trials: number, share: number): number {
  const misses = trials - hits;
  return (
    Math.exp(-surpriseOf(hits, trials, share)) /
    (misses > 0 ? Math.sqrt(1 + (2 * Math.PI * hits * misses) / trials) : 1)
  );
}

/** Simes's test: whether a few terms gather in the passages more than the luckiest of so many would. */
function passesSimes(corpus: Occurrences, { uses, exposure }: Overlaps, isOwn: (other: number) => boolean): boolean {
  const chances: number[] = [];
  // Terms that are used once come last, and can prove nothing.
  let tested = corpus.termCount;
  while (tested > 1 && countOf(corpus, tested - 1) < 2) tested--;
  for (let other = 0; other < corpus.termCount && chances.length < 100; other++) {
    if (uses[other] < 2 || uses[other] < SIGNIFICANCE.minLift * exposure * countOf(corpus, other)) continue;
    const chance = tail(uses[other], countOf(corpus, other), exposure);
    if (chance > (20 * SIGNIFICANCE.falseAlarms) / tested || isOwn(other)) continue;
    if (chance * tested <= SIGNIFICANCE.falseAlarms) return true;
    chances.push(chance);
  }
  return chances.sort((a, b) => a - b).some((chance, nth) => chance * tested <= (nth + 1) * SIGNIFICANCE.falseAlarms);
}

/**
 * Pearson's test: whether the common terms together are spread unevenly, as a broad topic's are, though none stands
 * out.
 */
function passesPearson(corpus: Occurrences, { uses, exposure }: Overlaps, isOwn: (other: number) => boolean): boolean {
  let [excess, variance] = [0, 0];
  for (let other = 0; other < Math.min(corpus.termCount, SIGNIFICANCE.commonTerms); other++) {
    const expected = exposure * countOf(corpus, other);
    const spread = expected * (1 - exposure);
    if (spread < 0.5 || isOwn(other)) continue;
    excess += (uses[other] - expected) ** 2 / spread - 1;
    variance += 2 + 1 / spread;
  }
  return excess > SIGNIFICANCE.deviations * Math.sqrt(variance);
}

const measuredUses = memo((corpus: Corpus) => {
  let uses = 0;
  for (let term = 0; term < corpus.termCount; term++) uses += countOf(corpus, term);
  return uses;
});

/** Every term has nearest neighbours, even in noise. This tells whether its passages differ from shuffled words. */
export function evidenceFor(
  vocabulary: Vocabulary,
  query: Query,
  senses: Sense[],
  { testsSignificance }: ListPolicy,
): Strength {
  const { corpus } = vocabulary;
  if (passageCountOf(corpus) < LISTS.thinPassages) return 'thin';
  const isOwn = ownTerms(vocabulary, query);
  const isSignificant = (sense: Sense): boolean =>
    [passesSimes, passesPearson].some((passes) => passes(corpus, overlapsIn(corpus)(sense), isOwn));
  if (testsSignificance && !senses.some(isSignificant)) return measuredUses(corpus) < LISTS.thinUses ? 'thin' : 'weak';
  return senses.some(({ passages }) => passages > 1) ? 'good' : 'thin';
}
