// From the words of a query to all that may stand in for each.
import { findTerms } from '../../../corpus/lookup';
import { countOf } from '../../../corpus/tokens';
import { clamp } from '../../../math/arrays';
import { keynessOf } from '../../../measures/background/trust';
import { stemOf } from '../../../text/loose';
import { COMPOUND, type WordFacts } from '../../../text/word';
import type { Snapshot } from '../../snapshot';
import { FORMS, TRAITS } from '../parameters';
import { correctionAmong, correctionsOf, formsOf, longerWords, shorterWords } from './forms';

export interface StandIn {
  /** From 0 to 1: what a use of it counts for. */
  closeness: number;
  /** It is another word, rather than a form of this one. */
  isRelated: boolean;
}

/** One word of a query. */
export interface Sought {
  word: string;
  stem: string;
  /** The word of a file's name that a slip may have been meant for. */
  guessedStem?: string;
  /** -1 for a word that the workspace lacks, and for one that the table does. */
  term: number;
  row: number;
  /** What it counts for, before its rarity does. */
  share: number;
  /** See `keynessOf`. */
  keyness: number;
  /** It was typed only as a part of an identifier. */
  isPart?: boolean;
  standIns: Map<number, StandIn>;
  /** A number has no term, so it brings its own postings. */
  number?: { hash: number; postings: Int32Array };
}

/** Of a word that no table has. */
const JARGON = { zipf: 2, weight: 1 };

export function addStandIn({ standIns }: Sought, term: number, closeness: number, isRelated = false): void {
  const before = standIns.get(term);
  if (term >= 0 && closeness > (before?.closeness ?? 0))
    standIns.set(term, { closeness, isRelated: isRelated && before?.isRelated !== false });
}

/** A word with its term, if it has one, and no other stand-in yet. */
export function soughtOf({ corpus, meanings }: Snapshot, word: string, facts: WordFacts, term: number): Sought {
  const rows = facts.kind <= COMPOUND ? meanings?.words : undefined;
  const row = !rows ? -1 : term >= 0 ? rows.ofTerm[term] : rows.ofWord(facts);
  const { zipf, weight } = row >= 0 ? rows!.table.facts(row) : JARGON;
  // Without a table of its language, any word would pass for a term of the trade.
  const isComparable = meanings && (row >= 0 || !meanings.isForeign[term]);
  const keyness =
    term < 0 ? 0 : isComparable ? keynessOf(countOf(corpus, term), zipf, corpus.tokens.length) : TRAITS.usualKeyness;
  const sought = {
    word,
    stem: stemOf(facts.normalForm),
    term,
    row,
    share: Math.sqrt(weight),
    keyness,
    standIns: new Map(),
  };
  addStandIn(sought, term, 1);
  return sought;
}

/** Adds the word's other spellings, its family and its abbreviations. */
export function addForms({ vocabulary, meanings }: Snapshot, sought: Sought, { normalForm, parts }: WordFacts): void {
  const rows = meanings?.words;
  const cosine = sought.row >= 0 ? rows!.table.cosines.with(rows!.table.cosines.vector(sought.row)) : undefined;
  // The table tells `university` from `universe`, which have one stem.
  const likeness = (term: number): number =>
    cosine && rows!.ofTerm[term] >= 0 ? clamp(cosine(rows!.ofTerm[term]) / FORMS.sameMeaning) : 1;
  const { respelled, derived } = formsOf(vocabulary, normalForm);
  for (const term of respelled) addStandIn(sought, term, FORMS.respelled);
  for (const term of derived) addStandIn(sought, term, FORMS.derived * likeness(term));
  for (const term of parts ? [] : shorterWords(vocabulary, normalForm))
    if (likeness(term) >= FORMS.abbreviationLikeness) addStandIn(sought, term, FORMS.abbreviated, true);
}

/** Adds what may have been meant by a word that is nowhere. One that the table has is no slip. */
export function addGuesses(
  { vocabulary, meanings }: Snapshot,
  names: Map<string, unknown>,
  sought: Sought,
  normalForm: string,
  isBeingTyped: boolean,
): void {
  const isWord = sought.row >= 0;
  const completions = isBeingTyped ? longerWords(vocabulary, normalForm) : [];
  const corrections = isWord ? [] : correctionsOf(vocabulary, normalForm);
  for (const term of completions) addStandIn(sought, term, FORMS.completed / (isWord ? 2 : 1));
  for (const term of corrections) addStandIn(sought, term, FORMS.corrected);
  if (!isWord) sought.guessedStem = correctionAmong(names.keys(), sought.stem);
  const likeliest = completions.at(0) ?? corrections.at(0);
  if (!isWord && likeliest !== undefined) sought.row = meanings?.words.ofTerm[likeliest] ?? -1;
}

export const termOfText = ({ vocabulary }: Snapshot, text: string): number => findTerms(vocabulary, text).whole;
