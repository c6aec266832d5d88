import { addTo } from '../math/arrays';
import { CONNECTOR, MAX_PARTS } from '../text/word';
import { wordsIn } from '../text/words-in';
import type { Lexicon } from './lexicon';
import type { TermLists } from '../protocol/term-lists';

export interface ListedPhrase {
  normalForm: number;
  /** Of each word, stop words included. */
  lemmas: number[];
}

/** Term lists in terms of normal forms. */
export interface ListRules {
  stop: Set<number>;
  /** By the lemma of their last word. */
  phrases: Map<number, ListedPhrase[]>;
  /** The normal form of the group that each member is in. */
  groups: Map<number, number>;
  /** The user's own spellings of phrases and groups. */
  labels: Map<number, string>;
}

/** The surface forms of each listed term. It adds them to the lexicon. */
export function listedForms(lexicon: Lexicon, { stop, groups, phrases }: TermLists): Map<string, number[]> {
  const terms = [...stop, ...groups.flat(), ...phrases];
  return new Map(terms.map((term) => [term, wordsIn(term).map(({ word }) => lexicon.intern(word))]));
}

export function listRules(
  lexicon: Lexicon,
  lists: TermLists,
  listed: Map<string, number[]>,
  lemmaTable: Int32Array,
): ListRules {
  const rules: ListRules = { stop: new Set(), phrases: new Map(), groups: new Map(), labels: new Map() };
  if (listed.size === 0) return rules;
  const lemmaOf = (form: number): number => lemmaTable[lexicon.normalForm(form)];
  const normalFormOf = (term: string): number => {
    const forms = listed.get(term)!.slice(0, MAX_PARTS);
    if (forms.length <= 1) return forms.length === 1 ? lemmaOf(forms[0]) : -1;
    const texts = forms
      .filter((form) => lexicon.kind(form) !== CONNECTOR)
      .map((form) => lexicon.normalForms.text(lemmaOf(form)));
    const phrase = { normalForm: lexicon.normalForms.intern(texts.join(' ')), lemmas: forms.map(lemmaOf) };
    if (!rules.labels.has(phrase.normalForm)) addTo(rules.phrases, phrase.lemmas[forms.length - 1], phrase);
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
