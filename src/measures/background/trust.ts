// How far the table is believed about one term of a workspace.
import { clamp } from '../../math/arrays';
import { logistic } from '../../math/vectors';

const TRUST = {
  /** Added to a word's uses and to those that general language predicts, so that a few uses prove nothing. */
  keynessPrior: 2,
  /**
   * The log-odds that a word has its general meaning. Fitted to tell words with their own vectors from the same words with
   * random nouns' vectors, in nine workspaces. The signs count in full only with several uses, and words around them.
   */
  odds: { prior: 1.9, usage: 19, subject: 12, threshold: 3.5, keyness: 0.7, uses: 2, contextWords: 20 },
  /** Trust falls between these two chances, but only by half for a word with so few uses. */
  verdict: { sure: 0.5, doubted: 0.12, uses: 8 },
  /**
   * The table has half its say on a term of this keyness, or of a little more for an everyday word. Chosen by
   * `npm run quality -- renamed`: a higher one gives slightly better lists, which then hang on a term's name.
   */
  jargon: { keyness: 0.8, steepness: 10, everydayZipf: 3.8, ifEveryday: 0.15 },
} as const;

/** Stop words are about half of a text. */
const WORDS_PER_TOKEN = 1.8;

/** log10 of how many times commoner a word is in the workspace than in general language. */
export function keynessOf(uses: number, zipf: number, tokens: number): number {
  const expected = WORDS_PER_TOKEN * tokens * 10 ** (zipf - 9);
  return Math.log10((uses + TRUST.keynessPrior) / (expected + TRUST.keynessPrior));
}

interface Signs {
  /** The cosines of the word's vector with those of the words around it, and of the whole workspace. */
  fitsUsage: number;
  fitsSubject: number;
  keyness: number;
  uses: number;
  /** How many of the words around it the table has. */
  contextWords: number;
}

/** From 0 to 1: how far the workspace is taken to use a word in its general meaning. */
export function trustOf({ fitsUsage, fitsSubject, keyness, uses, contextWords }: Signs): number {
  const { odds, verdict } = TRUST;
  const proof = (uses / (uses + odds.uses)) * clamp(contextWords / odds.contextWords);
  const fit = odds.usage * fitsUsage + odds.subject * fitsSubject - odds.threshold;
  const chance = logistic(odds.prior + proof * fit - odds.keyness * Math.max(0, keyness));
  const doubt = clamp((verdict.sure - chance) / (verdict.sure - verdict.doubted));
  return 1 - (doubt * uses) / (uses + verdict.uses);
}

/** From 0 to 1: the table's say in a word's list. It has none on a term of the trade, which the workspace knows better. */
export function relianceOf(trust: number, keyness: number, zipf: number): number {
  const { jargon } = TRUST;
  const half = jargon.keyness + jargon.ifEveryday * clamp(zipf - jargon.everydayZipf);
  return trust ** 2 * logistic(jargon.steepness * (half - keyness));
}
