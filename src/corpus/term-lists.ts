import { addTo } from '../math/arrays';
import { CONNECTOR, MAX_PARTS } from '../text/word';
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
  normalForm: number;
  /** The folded normal form of each word, stop words included. */
  forms: number[];
}

/** Term lists in terms of normal forms. */
export interface NormalFormRules {
  stop: Set<number>;
  /** By the folded normal form of their last word. */
  phrases: Map<number, ListedPhrase[]>;
  /** The normal form of the group that each member is in. */
  groups: Map<number, number>;
  /** The user's own spellings of phrases and groups. */
  labels: Map<number, string>;
}

/** The words of each listed term. Call it before words are counted, as it adds to the lexicon. */
export function listedForms(lexicon: Lexicon, { stop, groups, phrases }: TermLists): Map<string, number[]> {
  const terms = [...stop, ...groups.flat(), ...phrases];
  return new Map(terms.map((term) => [term, wordsIn(term).map(({ word }) => lexicon.intern(word))]));
}

export function normalFormRules(
  lexicon: Lexicon,
  lists: TermLists,
  listed: Map<string, number[]>,
  lemmaTable: Int32Array,
): NormalFormRules {
  const rules: NormalFormRules = { stop: new Set(), phrases: new Map(), groups: new Map(), labels: new Map() };
  if (listed.size === 0) return rules;
  const inUse = new Set(lemmaTable.filter((normalForm, from) => normalForm !== from));
  /** A listed word that the workspace never uses in that form has not been folded yet. */
  const fold = (form: number): number => {
    const normalForm = lemmaTable[lexicon.normalForm(form)];
    const isLoose =
      normalForm === lexicon.normalForm(form) &&
      !inUse.has(normalForm) &&
      lexicon.isCertain(form) &&
      lexicon.plural(form) < 0;
    return isLoose ? lemmaTable[lexicon.lemma(form, 0)] : normalForm;
  };
  const normalFormOf = (term: string): number => {
    const forms = listed.get(term)!.slice(0, MAX_PARTS);
    if (forms.length <= 1) return forms.length === 1 ? fold(forms[0]) : -1;
    const texts = forms
      .filter((form) => lexicon.kind(form) !== CONNECTOR)
      .map((form) => lexicon.normalForms.text(fold(form)));
    const phrase = { normalForm: lexicon.normalForms.intern(texts.join(' ')), forms: forms.map(fold) };
    if (!rules.labels.has(phrase.normalForm)) addTo(rules.phrases, phrase.forms[forms.length - 1], phrase);
    rules.labels.set(phrase.normalForm, term);
    return phrase.normalForm;
  };
  lists.phrases.forEach(normalFormOf);
  for (const term of lists.stop) rules.stop.add(normalFormOf(term));
  for (const group of lists.groups) {
    const members = group.filter((term) => listed.get(term)!.length > 0);
    const normalForms = members.map(normalFormOf);
    if (normalForms.length === 0) continue;
    rules.labels.set(normalForms[0], members[0]);
    // Groups that share a member become one.
    const heads = normalForms.map((normalForm) => rules.groups.get(normalForm) ?? normalForm);
    const merged = [...rules.groups].filter(([, head]) => heads.includes(head)).map(([member]) => member);
    for (const member of [...normalForms, ...merged]) rules.groups.set(member, heads[0]);
  }
  return rules;
}
