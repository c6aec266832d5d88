import { mapInSteps, type Steps } from '../../math/steps';
import { CODE, FORM_SHIFT, IS_HEADING, JOINED, LINE_END, LINE_INFO, LINE_SIZE } from '../../text/stream';
import { normalFormOf } from '../../text/word';
import type { Index } from '../snapshot';

/** Where a text stands: `words[from]` up to `words[to]`. */
export interface Use {
  words: Int32Array;
  from: number;
  to: number;
  lines: Int32Array;
  /** The index in `lines` of its first word's line. */
  line: number;
}

/** Visits every use of these texts, in any case, in one pass over the workspace. Spaces divide a text's words. */
export function* eachUse(
  { lexicon, files }: Index,
  texts: string[],
  visit: (nth: number, use: Use) => void,
): Steps<void> {
  interface Node {
    ends: number[];
    next?: Map<number, Node>;
  }
  const root: Node = { ends: [] };
  yield* mapInSteps(texts, (text, nth) => {
    let node = root;
    for (const word of text.split(' ')) {
      const normalForm = lexicon.normalForms.find(normalFormOf(word));
      node.next ??= new Map();
      if (!node.next.has(normalForm)) node.next.set(normalForm, { ends: [] });
      node = node.next.get(normalForm)!;
    }
    node.ends.push(nth);
  });
  const firsts = Array.from({ length: lexicon.forms.size }, (_, form) => root.next?.get(lexicon.normalForm(form)));
  yield* mapInSteps(files, ({ stream: { words, lines } }) => {
    for (let from = 0, line = 0; from < words.length; from++) {
      for (let node = firsts[words[from] >> FORM_SHIFT], to = from + 1; node; to++) {
        for (const nth of node.ends) {
          while (lines[line + LINE_END] <= from) line += LINE_SIZE;
          visit(nth, { words, from, to, lines, line });
        }
        node = words[to] & JOINED ? node.next?.get(lexicon.normalForm(words[to] >> FORM_SHIFT)) : undefined;
      }
    }
  });
}

/** Each text as it is most often written where no capital is asked for, or as it is given if it never stands there. */
export function* usualSpellings(index: Index, texts: string[]): Steps<string[]> {
  const { lexicon } = index;
  const counts = texts.map(() => new Map<string, number>());
  const isCapitalised = (word: number): boolean => lexicon.hasCapitals(word >> FORM_SHIFT);
  yield* eachUse(index, texts, (nth, { words, from, to, lines, line }) => {
    if (lines[line + LINE_INFO] & IS_HEADING || words[from] & CODE || !(words[from] & JOINED)) return;
    // Beside another capital, it may be part of a title or of a longer name.
    const isBesideCapital = isCapitalised(words[from - 1]) || (words[to] & JOINED && isCapitalised(words[to]));
    if (isCapitalised(words[from]) && isBesideCapital) return;
    let spelling = lexicon.spelling(words[from] >> FORM_SHIFT);
    for (let at = from + 1; at < to; at++) spelling += ` ${lexicon.spelling(words[at] >> FORM_SHIFT)}`;
    counts[nth].set(spelling, (counts[nth].get(spelling) ?? 0) + 1);
  });
  return texts.map(
    (text, nth) => [...counts[nth]].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? 1 : -1))[0]?.[0] ?? text,
  );
}
