import { FORM_SHIFT, type Stream } from '../text/stream';
import { COMPOUND } from '../text/word';
import type { Lexicon } from './lexicon';

/** A base this much rarer than another guess, or a plural this much rarer than its word, is a typo or a stray. */
const STRAY = 20;
const LONGEST_CHAIN = 3;

export interface FormCounts {
  /** Uses of each word by itself. */
  alone: Int32Array;
  /** The same, plus its uses as a part of a compound. */
  all: Int32Array;
}

export function countForms(lexicon: Lexicon, streams: readonly Stream[]): FormCounts {
  const alone = new Int32Array(lexicon.forms.size);
  for (const { words } of streams) countStream(words, alone);
  const all = alone.slice();
  addParts(lexicon, alone, all);
  return { alone, all };
}

function addParts(lexicon: Lexicon, alone: Int32Array, all: Int32Array): void {
  for (let form = 0; form < alone.length; form++) {
    if (alone[form] === 0) continue;
    for (let nth = lexicon.partCount(form) - 1; nth >= 0; nth--) all[lexicon.part(form, nth)] += alone[form];
  }
}

function countStream(words: Int32Array, counts: Int32Array): void {
  for (let at = 0; at < words.length; at++) counts[words[at] >> FORM_SHIFT]++;
}

/** Whether `word` is commoner than `other`, which may be -1. Ties never depend on the order in which files were read. */
export function isCommoner(lexicon: Lexicon, counts: Int32Array, form: number, other: number): boolean {
  if (other < 0 || counts[form] !== counts[other]) return other < 0 || counts[form] > counts[other];
  return lexicon.forms.text(form) > lexicon.forms.text(other);
}

/**
 * For each normal form, the normal form that it folds to. A stemmer would merge `locale` with `local` and `author` with `authorize`.
 * Here a rule only proposes lemmas, and the one that the workspace really uses wins.
 */
export function lemmatise(lexicon: Lexicon, counts: Int32Array): Int32Array {
  const uses = new Int32Array(lexicon.normalForms.size);
  const lowerCaseUses = new Int32Array(uses.length);
  const commonest = new Int32Array(uses.length).fill(-1);
  for (let form = 0; form < counts.length; form++) {
    if (counts[form] === 0 || lexicon.kind(form) > COMPOUND) continue;
    const normalForm = lexicon.normalForm(form);
    uses[normalForm] += counts[form];
    if (!lexicon.hasCapitals(form)) lowerCaseUses[normalForm] += counts[form];
    if (isCommoner(lexicon, counts, form, commonest[normalForm])) commonest[normalForm] = form;
  }
  const next = new Int32Array(uses.length);
  for (let normalForm = 0; normalForm < next.length; normalForm++) {
    const form = commonest[normalForm];
    // `Hawking` is no form of `hawk`.
    const isName = form >= 0 && lexicon.plural(form) >= 0 && uses[normalForm] > STRAY * (1 + lowerCaseUses[normalForm]);
    next[normalForm] = form < 0 || isName ? normalForm : lemmaOf(lexicon, uses, form);
  }
  const lemmaTable = next.slice();
  for (let step = 1; step < LONGEST_CHAIN; step++) {
    for (let normalForm = 0; normalForm < lemmaTable.length; normalForm++)
      lemmaTable[normalForm] = next[lemmaTable[normalForm]];
  }
  return lemmaTable;
}

function lemmaOf(lexicon: Lexicon, uses: Int32Array, form: number): number {
  const normalForm = lexicon.normalForm(form);
  const count = lexicon.lemmaCount(form);
  const plural = lexicon.plural(form);
  if (count === 0 || (plural >= 0 && uses[plural] * STRAY >= uses[normalForm])) return normalForm;
  let most = 1;
  for (let nth = 0; nth < count; nth++) most = Math.max(most, uses[lexicon.lemma(form, nth)]);
  for (let nth = 0; nth < count; nth++) {
    if (uses[lexicon.lemma(form, nth)] * STRAY >= most) return lexicon.lemma(form, nth);
  }
  return lexicon.isCertain(form) ? lexicon.lemma(form, 0) : normalForm;
}
