import { countOf, type Occurrences } from '../corpus/entries';
import type { Overlaps } from './esa';

/** The share of terms that would pass if the workspace's words were shuffled. */
const FALSE_ALARMS = 0.05;

/** About the chance of at least `hits` in `trials`, each with the chance `share`. */
function tail(hits: number, trials: number, share: number): number {
  const misses = trials - hits;
  const surprise =
    hits * Math.log(hits / (trials * share)) + (misses > 0 ? misses * Math.log(misses / (trials * (1 - share))) : 0);
  return Math.exp(-surprise) / (misses > 0 ? Math.sqrt(1 + (2 * Math.PI * hits * misses) / trials) : 1);
}

/**
 * Whether any terms gather in this term's articles more than shuffled words would (Simes's test). Every term has
 * nearest neighbours, even in noise; this tells whether they mean anything.
 */
export function keepsCompany(
  corpus: Occurrences,
  { uses, exposure }: Overlaps,
  isOwn: (other: number) => boolean,
): boolean {
  const chances: number[] = [];
  let tested = 0;
  while (tested < corpus.termCount && countOf(corpus, tested) > 1) tested++;
  for (let other = 0; other < corpus.termCount && chances.length < 100; other++) {
    if (uses[other] < 2 || uses[other] < 1.3 * exposure * countOf(corpus, other)) continue;
    const chance = tail(uses[other], countOf(corpus, other), exposure);
    if (chance > (20 * FALSE_ALARMS) / tested || isOwn(other)) continue;
    if (chance * tested <= FALSE_ALARMS) return true;
    chances.push(chance);
  }
  return chances.sort((a, b) => a - b).some((chance, nth) => chance * tested <= (nth + 1) * FALSE_ALARMS);
}
