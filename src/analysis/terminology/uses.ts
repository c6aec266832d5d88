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

/** A trie of normal forms. */
interface Node {
  /** The texts that end here. */
  ends: number[];
  next?: Map<number, Node>;
}

/** What a word is in some text: all of it, the first of several, or a later one. */
const [WHOLE, FIRST, LATER] = [1, 2, 4];

/** Visits every use of these texts, in any case, in one pass over the workspace. Spaces divide a text's words. */
export function* eachUse(
  { lexicon, files }: Index,
  texts: string[],
  visit: (nth: number, use: Use) => void,
): Steps<void> {
  if (texts.length === 0) return;
  const root: Node = { ends: [] };
  const places = new Uint8Array(lexicon.normalForms.size);
  yield* mapInSteps(texts, (text, nth) => {
    let node = root;
    text.split(' ').forEach((word, at, { length }) => {
      const normalForm = lexicon.normalForms.find(normalFormOf(word));
      places[normalForm] |= at > 0 ? LATER : length > 1 ? FIRST : WHOLE;
      node.next ??= new Map();
      if (!node.next.has(normalForm)) node.next.set(normalForm, { ends: [] });
      node = node.next.get(normalForm)!;
    });
    node.ends.push(nth);
  });
  const placesOf = new Uint8Array(lexicon.forms.size).map((_, form) => places[lexicon.normalForm(form)]);
  const step = (node: Node, word: number): Node | undefined => node.next?.get(lexicon.normalForm(word >> FORM_SHIFT));
  yield* mapInSteps(files, ({ stream: { words, lines } }) => {
    let line = 0;
    for (let from = nextStart(words, placesOf, 0); from < words.length; from = nextStart(words, placesOf, from + 1)) {
      for (let node = step(root, words[from]), to = from + 1; node; to++) {
        for (const nth of node.ends) {
          while (lines[line + LINE_END] <= from) line += LINE_SIZE;
          visit(nth, { words, from, to, lines, line });
        }
        node = words[to] & JOINED ? step(node, words[to]) : undefined;
      }
    }
  });
}

/** The first place from `at` on where a text may start, or the end. */
function nextStart(words: Int32Array, placesOf: Uint8Array, at: number): number {
  for (; at < words.length; at++) {
    const places = placesOf[words[at] >> FORM_SHIFT];
    if (places & WHOLE) break;
    if (
      places & FIRST &&
      at + 1 < words.length &&
      words[at + 1] & JOINED &&
      placesOf[words[at + 1] >> FORM_SHIFT] & LATER
    )
      break;
  }
  return at;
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
