import { countOf, type Occurrences } from '../../corpus/tokens';
import type { Overlaps } from '../../measures/esa';

/** The share of terms that would pass if the workspace's words were shuffled. */
const FALSE_ALARMS = 0.05;
const COMMON_TERMS = 200;

/** About the chance of at least `hits` in `trials`, each with the chance `share`. */
function tail(hits: number, trials: number, share: number): number {
  const misses = trials - hits;
  const surprise =
    hits * Math.log(hits / (trials * share)) + (misses > 0 ? misses * Math.log(misses / (trials * (1 - share))) : 0);
  return Math.exp(-surprise) / (misses > 0 ? Math.sqrt(1 + (2 * Math.PI * hits * misses) / trials) : 1);
}

/** Simes's test: whether a few terms gather in the passages more than the luckiest of so many would. */
function passesSimes(corpus: Occurrences, { uses, exposure }: Overlaps, isOwn: (other: number) => boolean): boolean {
  const chances: number[] = [];
  // Terms that are used once come last, and can prove nothing.
  let tested = corpus.termCount;
  while (tested > 1 && countOf(corpus, tested - 1) < 2) tested--;
  for (let other = 0; other < corpus.termCount && chances.length < 100; other++) {
    if (uses[other] < 2 || uses[other] < 1.3 * exposure * countOf(corpus, other)) continue;
    const chance = tail(uses[other], countOf(corpus, other), exposure);
    if (chance > (20 * FALSE_ALARMS) / tested || isOwn(other)) continue;
    if (chance * tested <= FALSE_ALARMS) return true;
    chances.push(chance);
  }
  return chances.sort((a, b) => a - b).some((chance, nth) => chance * tested <= (nth + 1) * FALSE_ALARMS);
}

/** Pearson's test: whether the common terms together are spread unevenly, as a broad topic's are, though none stands out. */
function passesPearson(corpus: Occurrences, { uses, exposure }: Overlaps, isOwn: (other: number) => boolean): boolean {
  let [excess, variance] = [0, 0];
  for (let other = 0; other < Math.min(corpus.termCount, COMMON_TERMS); other++) {
    const expected = exposure * countOf(corpus, other);
    const spread = expected * (1 - exposure);
    if (spread < 0.5 || isOwn(other)) continue;
    excess += (uses[other] - expected) ** 2 / spread - 1;
    variance += 2 + 1 / spread;
  }
  return excess > 3.5 * Math.sqrt(variance);
}

/**
 * Whether a term's passages hold other contexts than shuffled words would. Every term has nearest neighbours, even in
 * noise; this tells whether they mean anything.
 */
export const isSignificant: typeof passesSimes = (...given) => passesSimes(...given) || passesPearson(...given);
