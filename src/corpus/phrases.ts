import type { Steps } from '../math/steps';
import { PHRASES } from './parameters';
import { growRuns, joinedText, keep, type PhraseInput, type PhraseUses } from './phrase-runs';
import { termOf } from './tokens';

/** Finds the collocations: runs of words that keep together. */
export function* learnPhrases(input: PhraseInput): Steps<PhraseUses[]> {
  const least = PHRASES.minCount(input.tokens.length);
  const runCounts = new Map<number, number>();
  const runs = yield* growRuns(input, least, (first, last, count) => collocation(input, runCounts, first, last, count));
  if (runs.length === 0) return runs;
  yield;
  const bonds = bondsOf(input, runs[0], runCounts);
  return runs.map((uses, nth) => {
    const whole = keep(uses, (at) => standsApart(bonds, uses.ends[at], nth + 1));
    const counts = new Int32Array(input.lexicon.normalForms.size);
    for (const normalForm of whole.normalForms) counts[normalForm]++;
    // Listed phrases go last, as their bonds keep `hook de cycle` from being cut out of `hook de cycle de vie`.
    return keep(whole, (at) => counts[whole.normalForms[at]] >= least && !input.isListed(whole.normalForms[at]));
  });
}

/** How firmly each token holds to the one before it, in a few steps, so that near ties are ties. */
function bondsOf(
  { tokens, counts }: PhraseInput,
  { ends, normalForms }: PhraseUses,
  runCounts: Map<number, number>,
): Uint8Array {
  const bonds = new Uint8Array(tokens.length + 1);
  for (let at = 0; at < ends.length; at++) {
    const apart = Math.sqrt(counts[2 * termOf(tokens[ends[at] - 1])] * counts[2 * termOf(tokens[ends[at]])]);
    bonds[ends[at]] = 1 + 16 * Math.sqrt(runCounts.get(normalForms[at])! / apart);
  }
  return bonds;
}

/**
 * A run whose edge word holds more firmly to a word outside is no phrase there: `perform side` in `perform side
 * effects`.
 */
function standsApart(bonds: Uint8Array, end: number, reach: number): boolean {
  const outer = Math.max(bonds[end - reach], bonds[end + 1]);
  for (let at = end; at > end - reach; at--) if (bonds[at] < outer) return false;
  return true;
}

/** The normal form of `first` and `last` as one run, or -1 if they do not keep together. */
function collocation(
  input: PhraseInput,
  runCounts: Map<number, number>,
  first: number,
  last: number,
  count: number,
): number {
  const { lexicon, tokens, counts } = input;
  const { fixedShare, minLift, minLiftOfCharacters, minShare } = PHRASES;
  const [firstCount, lastCount] = [runCounts.get(first) ?? counts[2 * first], counts[2 * last]];
  const lift = (count * tokens.length) / (firstCount * lastCount);
  const isFixed = count >= fixedShare * Math.max(firstCount, lastCount);
  if (!isFixed && (lift < minLiftOfCharacters || count < minShare * Math.min(firstCount, lastCount))) return -1;
  const text = joinedText(lexicon, first, last);
  if (!isFixed && lift < minLift && text.length > 3) return -1;
  const normalForm = lexicon.normalForms.intern(text);
  runCounts.set(normalForm, count);
  return normalForm;
}
