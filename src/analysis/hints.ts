import type { Preference } from '../corpus/term-lists';
import { addTo } from '../math/arrays';
import { inflect, isParticle, type Ending } from '../text/languages/english-forms';
import type { Page } from '../text/page';
import { WORD_SHIFT } from '../text/stream';
import { wordsIn, type PlacedWord } from '../text/words-in';
import type { Hint } from './answers';
import type { Index, IndexedFile } from './model';

/** The ending that makes `word` of the word with this key: none, one of three, or undefined if it is another word. */
function endingOf(word: PlacedWord, key: string): Ending | '' | undefined {
  if (word.key === key) return '';
  if (!word.inflection?.bases.includes(key)) return undefined;
  return word.key.endsWith('ing') ? 'ing' : word.key.endsWith('ed') ? 'ed' : /[sx]$/.test(word.key) ? 's' : undefined;
}

/** The preferred term with the rejected one's ending and capitals. Capitals of its own, as in `GitHub`, stay. */
function shapedLike(found: string, rejected: string, use: string, ending: Ending | ''): string {
  const words = use.split(' ');
  const head = words.length > 1 && isParticle(words[words.length - 1]) ? 0 : words.length - 1;
  if (ending) words[head] = inflect(words[head], ending);
  const capital = (word: string): string =>
    word === word.toLowerCase() ? word[0].toUpperCase() + word.slice(1) : word;
  const hasAddedCapitals = found.slice(0, rejected.length) !== rejected;
  if (hasAddedCapitals && found.length > 1 && found === found.toUpperCase()) return words.join(' ').toUpperCase();
  if (!/^\p{Lu}/u.test(found) || /^\p{Lu}/u.test(rejected)) return words.join(' ');
  return words.map((word, nth) => (nth === 0 || / \p{Lu}/u.test(found) ? capital(word) : word)).join(' ');
}

/** A word in a path, a dotted name or a call is an identifier even without backticks. */
const isInName = (text: string, from: number, to: number): boolean =>
  /(?:\w\.|[/\\$@]|--)$/.test(text.slice(Math.max(0, from - 2), from)) ||
  /^(?:[./\\]\w|\(\)|=)/.test(text.slice(to, to + 2));

/** The uses of rejected terms in a page's prose. */
export function findHints(page: Page, preferred: Preference[]): Hint[] {
  const byFirstKey = new Map<string, { use: string; rejected: string; keys: string[] }[]>();
  for (const { use, insteadOf } of preferred) {
    for (const rejected of insteadOf) {
      const keys = wordsIn(rejected).map(({ key }) => key);
      if (keys.length > 0) addTo(byFirstKey, keys[0], { use, rejected, keys });
    }
  }
  if (byFirstKey.size === 0) return [];
  const prose = page.slice(0, page.text.length);
  for (const [from, to] of page.listings) prose.hide(from, to);
  const words = wordsIn(prose);
  const hints: Hint[] = [];
  words.forEach((word, at) => {
    const rules = [word.key, ...(word.inflection?.bases ?? [])].flatMap((key) => byFirstKey.get(key) ?? []);
    for (const { use, rejected, keys } of rules.sort((a, b) => b.keys.length - a.keys.length)) {
      const run = words.slice(at, at + keys.length);
      const endings = run.map((each, nth) =>
        each.inCode || each.inTag || (nth > 0 && !each.joined) ? undefined : endingOf(each, keys[nth]),
      );
      const [from, to] = [word.from, run[run.length - 1].to];
      if (
        run.length < keys.length ||
        endings.includes(undefined) ||
        from < (hints.at(-1)?.to ?? 0) ||
        isInName(page.text, from, to)
      )
        continue;
      const found = page.text.slice(from, to);
      const replacement = shapedLike(found, rejected, use, endings.find(Boolean) ?? '');
      // `sign in` instead of `sign` must not flag its own first word.
      if (
        !page.text.startsWith(replacement, from) ||
        replacement.length < found.length ||
        /^[\p{L}\d]/u.test(page.text.slice(from + replacement.length, from + replacement.length + 1))
      ) {
        hints.push({ from, to, found, replacement });
      }
    }
  });
  return hints;
}

/** The files that hold the first word of some rejected term, in any form. Only these need to be read again. */
export function filesWithRejected({ lexicon, files, lists }: Index): IndexedFile[] {
  const firsts = new Set(
    lists.preferred.flatMap(({ insteadOf }) => insteadOf.map((term) => lexicon.keys.find(wordsIn(term)[0]?.key ?? ''))),
  );
  const isFirst = new Uint8Array(lexicon.words.size).map((_, word) => {
    for (let nth = lexicon.baseCount(word) - 1; nth >= 0; nth--) if (firsts.has(lexicon.base(word, nth))) return 1;
    return Number(firsts.has(lexicon.key(word)));
  });
  return files.filter(({ stream }) => stream.tokens.some((token) => isFirst[token >> WORD_SHIFT]));
}
