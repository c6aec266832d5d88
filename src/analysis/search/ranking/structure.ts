// Where in a unit the query's words stand: in its headings or declared names, and beside each other.
import { SPAN, termOf, tokensOf } from '../../../corpus/tokens';
import { addTo, sum } from '../../../math/arrays';
import type { Snapshot } from '../../snapshot';
import { PAIRS } from '../parameters';
import type { Sought } from '../query/sought';
import { unitsOf } from '../units';
import type { Profile } from './profiles';

export class Structure {
  /** For each term, the words that it stands in for. */
  private readonly wordsOf = new Map<number, { nth: number; closeness: number }[]>();
  private readonly isStandIn: Uint8Array;

  /** The words' weights sum to 1. */
  constructor(
    private readonly snapshot: Snapshot,
    sought: Sought[],
    private readonly weights: number[],
  ) {
    this.isStandIn = new Uint8Array(snapshot.corpus.normalFormOfTerm.length);
    sought.forEach(({ standIns }, nth) =>
      standIns.forEach(({ closeness }, term) => {
        addTo(this.wordsOf, term, { nth, closeness });
        this.isStandIn[term] = 1;
      }),
    );
  }

  /** The share of the query that a heading or name holds, times the share of itself that is the query's. */
  fitOf(terms: number[], closest = this.weights.map(() => 0)): number {
    if (!terms.some((term) => this.isStandIn[term])) return 0;
    const own = new Map<number, number>();
    let matched = 0;
    for (const term of terms) {
      const words = this.wordsOf.get(term) ?? [];
      for (const { nth, closeness } of words) own.set(nth, Math.max(own.get(nth) ?? 0, closeness));
      matched += Math.max(0, ...words.map(({ closeness }) => closeness));
    }
    own.forEach((closeness, nth) => (closest[nth] = Math.max(closest[nth], closeness)));
    return (sum([...own].map(([nth, closeness]) => this.weights[nth] * closeness)) * matched) / terms.length;
  }

  /** The share of the query that the whole outline holds, and the fit of its best entry. */
  ofOutline({ outline }: Profile): { outline: number; bestEntry: number } {
    const closest = this.weights.map(() => 0);
    const fits = outline.map(({ terms }) => this.fitOf(terms, closest));
    return {
      outline: sum(closest.map((closeness, nth) => closeness * this.weights[nth])),
      bestEntry: Math.max(0, ...fits),
    };
  }

  /** The share of the query that a passage holds, by its closest stand-in for each word. */
  coverOf(passage: number): number {
    const closest = this.weights.map(() => 0);
    for (const token of tokensOf(this.snapshot.corpus, passage))
      if (this.isStandIn[termOf(token)])
        for (const { nth, closeness } of this.wordsOf.get(termOf(token))!)
          closest[nth] = Math.max(closest[nth], closeness);
    return sum(closest.map((closeness, nth) => closeness * this.weights[nth]));
  }

  /** How far words that are near each other in the query are near each other in the unit. */
  pairs(unit: number): number {
    const { weights, isStandIn } = this;
    const { tokens } = this.snapshot.corpus;
    const { tokenStarts } = unitsOf(this.snapshot.index);
    const uses = new Map<number, number>();
    for (let at = tokenStarts[unit], end = tokenStarts[unit + 1], last = -Infinity; at < end; at++) {
      if (!isStandIn[termOf(tokens[at])] || tokens[at] & SPAN) continue;
      if (at - last <= PAIRS.inText)
        for (const a of this.wordsOf.get(termOf(tokens[last]))!)
          for (const b of this.wordsOf.get(termOf(tokens[at]))!) {
            if (a.nth === b.nth || Math.abs(a.nth - b.nth) > PAIRS.inQuery) continue;
            const pair = Math.min(a.nth, b.nth) * weights.length + Math.max(a.nth, b.nth);
            uses.set(pair, (uses.get(pair) ?? 0) + a.closeness * b.closeness);
          }
      last = at;
    }
    const weightOf = (pair: number): number =>
      Math.min(weights[pair % weights.length], weights[Math.floor(pair / weights.length)]);
    return sum([...uses].map(([pair, count]) => (weightOf(pair) * count) / (count + 1)));
  }
}
