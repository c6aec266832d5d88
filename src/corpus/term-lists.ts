import { addTo } from '../math/arrays';
import { CONNECTOR, MOST_PARTS } from '../text/word';
import { wordsIn } from '../text/words-in';
import type { Lexicon } from './lexicon';

/** What the user has decided about the workspace's terms. */
export interface TermLists {
  stop: string[];
  /** Each group counts as one term, shown as its first member. */
  groups: string[][];
  phrases: string[];
  preferred: Preference[];
  /** Pairs that are not to be reported as competing. */
  dismissed: string[][];
}

export interface Preference {
  use: string;
  insteadOf: string[];
}

export const noTermLists = (): TermLists => ({ stop: [], groups: [], phrases: [], preferred: [], dismissed: [] });

export interface ListedPhrase {
  key: number;
  /** The folded key of each word, stop words included. */
  words: number[];
}

/** Term lists in terms of keys. */
export interface KeyRules {
  stop: Set<number>;
  /** By the folded key of their last word. */
  phrases: Map<number, ListedPhrase[]>;
  /** The key of the group that each member is in. */
  groups: Map<number, number>;
  /** The user's own spellings of phrases and groups. */
  labels: Map<number, string>;
}

/** The words of each listed term. Call it before words are counted, as it adds to the lexicon. */
export function listedWords(lexicon: Lexicon, { stop, groups, phrases }: TermLists): Map<string, number[]> {
  const terms = [...stop, ...groups.flat(), ...phrases];
  return new Map(terms.map((term) => [term, wordsIn(term).map(({ word }) => lexicon.intern(word))]));
}

export function keyRules(
  lexicon: Lexicon,
  lists: TermLists,
  listed: Map<string, number[]>,
  folded: Int32Array,
): KeyRules {
  const rules: KeyRules = { stop: new Set(), phrases: new Map(), groups: new Map(), labels: new Map() };
  if (listed.size === 0) return rules;
  const inUse = new Set(folded.filter((key, from) => key !== from));
  /** A listed word that the workspace never uses in that form has not been folded yet. */
  const fold = (word: number): number => {
    const key = folded[lexicon.key(word)];
    const isLoose = key === lexicon.key(word) && !inUse.has(key) && lexicon.isCertain(word) && lexicon.plural(word) < 0;
    return isLoose ? folded[lexicon.base(word, 0)] : key;
  };
  const keyOf = (term: string): number => {
    const words = listed.get(term)!.slice(0, MOST_PARTS);
    if (words.length <= 1) return words.length === 1 ? fold(words[0]) : -1;
    const texts = words.filter((word) => lexicon.kind(word) !== CONNECTOR).map((word) => lexicon.keys.text(fold(word)));
    const phrase = { key: lexicon.keys.intern(texts.join(' ')), words: words.map(fold) };
    if (!rules.labels.has(phrase.key)) addTo(rules.phrases, phrase.words[words.length - 1], phrase);
    rules.labels.set(phrase.key, term);
    return phrase.key;
  };
  lists.phrases.forEach(keyOf);
  for (const term of lists.stop) rules.stop.add(keyOf(term));
  for (const group of lists.groups) {
    const members = group.filter((term) => listed.get(term)!.length > 0);
    const keys = members.map(keyOf);
    if (keys.length === 0) continue;
    rules.labels.set(keys[0], members[0]);
    // Groups that share a member become one.
    const heads = keys.map((key) => rules.groups.get(key) ?? key);
    const merged = [...rules.groups].filter(([, head]) => heads.includes(head)).map(([member]) => member);
    for (const member of [...keys, ...merged]) rules.groups.set(member, heads[0]);
  }
  return rules;
}
