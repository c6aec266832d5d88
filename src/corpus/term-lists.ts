import { addTo } from '../math/arrays';
import { CONNECTOR, MAX_PARTS } from '../text/word';
import type { Lexicon } from './lexicon';
import type { ListedForms } from './listed-forms';
import type { TermLists } from '../protocol/term-lists';

export interface ListedPhrase {
  normalForm: number;
  /** Of each word, stop words included, but for the connectors inside it. */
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

export function listRules(lexicon: Lexicon, lists: TermLists, listed: ListedForms, lemmaTable: Int32Array): ListRules {
  const rules: ListRules = { stop: new Set(), phrases: new Map(), groups: new Map(), labels: new Map() };
  const normalFormOf = (term: string, forms: number[]): number => {
    const lemmas = forms
      .filter((form, at) => lexicon.kind(form) !== CONNECTOR || at === 0 || at === forms.length - 1)
      .map((form) => lemmaTable[lexicon.normalForm(form)]);
    if (lemmas.length === 1) return lemmas[0];
    const normalForm = lexicon.normalForms.intern(lemmas.map((lemma) => lexicon.normalForms.text(lemma)).join(' '));
    if (!rules.labels.has(normalForm)) addTo(rules.phrases, lemmas[lemmas.length - 1], { normalForm, lemmas });
    rules.labels.set(normalForm, term);
    return normalForm;
  };
  /** A phrase has several where its readings differ in what is a connector. */
  const normalFormsOf = (term: string): number[] => [
    ...new Set(listed.get(term)!.map((forms) => normalFormOf(term, forms.slice(0, MAX_PARTS)))),
  ];
  for (const normalForms of lists.phrases.map(normalFormsOf)) if (normalForms.length > 1) join(rules, normalForms);
  for (const normalForm of lists.stop.flatMap(normalFormsOf)) rules.stop.add(normalForm);
  for (const group of lists.groups) {
    const members = group.filter((term) => listed.get(term)!.length > 0);
    const normalForms = members.flatMap(normalFormsOf);
    if (normalForms.length === 0) continue;
    rules.labels.set(normalForms[0], members[0]);
    join(rules, normalForms);
  }
  hideMembers(rules);
  return rules;
}

/** Groups that share a member become one. */
function join({ groups }: ListRules, normalForms: number[]): void {
  const heads = normalForms.map((normalForm) => groups.get(normalForm) ?? normalForm);
  const merged = [...groups].filter(([, head]) => heads.includes(head)).map(([member]) => member);
  for (const member of [...normalForms, ...merged]) groups.set(member, heads[0]);
}

/** Lists show a group as its first member, so hiding that hides them all. Any other member only leaves the group. */
function hideMembers({ groups, stop }: ListRules): void {
  for (const [member, head] of groups) {
    if (stop.has(head)) stop.add(member);
    if (stop.has(member)) groups.delete(member);
  }
}
