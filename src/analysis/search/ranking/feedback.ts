// What the candidates say of each other. Texts that answer one question tend to be alike (the cluster hypothesis).
import { ratio, sum } from '../../../math/arrays';
import { FEEDBACK } from '../parameters';
import type { Bag } from './profiles';

export interface Feedback {
  /** Its mean cosine with the best word matches (Rocchio). */
  feedback: number;
  /** The mean word match of the candidates that are most like it. */
  neighbours: number;
}

/** The cosine of each pair. That of a text with itself is left at 0. */
function cosinesOf(bags: Bag[]): Float32Array[] {
  // Each term's entries so far, as a linked list.
  const size = sum(bags.map(({ terms }) => terms.length));
  const [before, bagOf, weightOf] = [new Int32Array(size), new Int32Array(size), new Float32Array(size)];
  const last = new Map<number, number>();
  const cosines = bags.map(() => new Float32Array(bags.length));
  let entry = 0;
  bags.forEach(({ terms, weights }, nth) => {
    const row = cosines[nth];
    for (let at = 0; at < terms.length; at++, entry++) {
      before[entry] = last.get(terms[at]) ?? -1;
      bagOf[entry] = nth;
      weightOf[entry] = weights[at];
      last.set(terms[at], entry);
      for (let other = before[entry]; other >= 0; other = before[other])
        row[bagOf[other]] += weightOf[other] * weights[at];
    }
    for (let other = 0; other < nth; other++) cosines[other][nth] = row[other];
  });
  return cosines;
}

export function feedbackOf(bags: Bag[], matches: number[]): Feedback[] {
  const best = Math.max(...matches);
  const says = matches.map((match) => ratio(match, best) ** FEEDBACK.matchPower);
  const said = sum(says);
  return cosinesOf(bags).map((cosines) => {
    let [feedback, squares, neighbours] = [0, 0, 0];
    for (let other = 0; other < cosines.length; other++) {
      feedback += cosines[other] * says[other];
      squares += cosines[other] ** 2;
      neighbours += cosines[other] ** 2 * matches[other];
    }
    return { feedback: ratio(feedback, said), neighbours: neighbours / (squares + FEEDBACK.loneliness) };
  });
}
