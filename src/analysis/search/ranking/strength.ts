import { logistic } from '../../../math/vectors';
import type { Query } from '../query';
import type { Ranking } from '.';

/**
 * Fitted to tell searches whose file was among the first five from searches meant for other workspaces. Of the former,
 * 7% fall below `good` and none below `weak`; of the latter, 74% and 30%.
 */
const ODDS = { prior: -7.7, cover: 4, meaning: 6.5, passage: 3, logWords: 1.6 };
export const STRENGTH = { good: 0.3, weak: 0.04 } as const;

/** Where the table lacks the words, as in another language, so much of their cover stands in for its cosine. */
const COVER_AS_MEANING = 0.6;

/** From 0 to 1: the chance that the first candidate is about what was asked. */
export function strengthOf({ candidates: [best] }: Ranking, { sought }: Query): number {
  if (!best) return 0;
  const { cover, general, passage } = best.signs;
  const odds =
    ODDS.prior +
    ODDS.cover * cover +
    ODDS.meaning * Math.max(general, COVER_AS_MEANING * cover) +
    ODDS.passage * passage +
    ODDS.logWords * Math.log(sought.length);
  return Math.max(logistic(odds), Math.min(1, best.definition?.strength ?? 0), best.tier > 0 ? STRENGTH.good : 0);
}
