import { usesOfTerms } from '../../corpus/lookup';
import type { Vocabulary } from '../../corpus/vocabulary';
import type { Page } from '../../text/page';

/** A match in code, beside one in prose. */
const CODE_WEIGHT = 0.9;

export interface Match {
  from: number;
  to: number;
  /** What was matched. A passage is best where most different things are. */
  term: number;
  weight: number;
}

/** Finds what to highlight in a part of a page. */
export type Matcher = (part: Page) => Match[];

export function termMatcher(vocabulary: Vocabulary, terms: Map<number, number>): Matcher {
  const usesIn = usesOfTerms(vocabulary, new Set(terms.keys()));
  return (part) =>
    usesIn(part).map(({ from, to, term, inCode }) => ({
      from,
      to,
      term,
      weight: terms.get(term)! * (inCode ? CODE_WEIGHT : 1),
    }));
}
