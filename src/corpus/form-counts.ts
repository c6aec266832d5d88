import { FORM_SHIFT, type Stream } from '../text/stream';
import type { Lexicon } from './lexicon';

export interface FormCounts {
  /** Uses of each surface form by itself. */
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

/** Whether `form` is commoner than `other`, which may be -1. Ties never depend on the order in which files were read. */
export function isCommoner(lexicon: Lexicon, counts: Int32Array, form: number, other: number): boolean {
  if (other < 0 || counts[form] !== counts[other]) return other < 0 || counts[form] > counts[other];
  return lexicon.forms.text(form) > lexicon.forms.text(other);
}
