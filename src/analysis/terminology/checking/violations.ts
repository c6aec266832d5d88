import type { Preference } from '../../protocol/term-lists';
import { addTo } from '../../math/arrays';
import { inflect, isParticle, type Ending } from '../../text/languages/english-forms';
import type { Page } from '../../text/page';
import { FORM_SHIFT } from '../../text/stream';
import { wordsIn, type PlacedWord } from '../../text/words-in';
import type { Violation } from '../../protocol/answers';
import type { Index, IndexedFile } from '../snapshot';
import { possibleLemmas } from '../../corpus/lemmatiser';
import { phraseEnd } from '../../corpus/phrase-matcher';

/**
 * The ending that makes `word` of the word with this normal form: none, one of three, or undefined if it is another
 * word.
 */
function endingOf(word: PlacedWord, normalForm: string): Ending | '' | undefined {
  if (word.normalForm === normalForm) return '';
  if (!possibleLemmas(word).includes(normalForm)) return undefined;
  return word.normalForm.endsWith('ing')
    ? 'ing'
    : word.normalForm.endsWith('ed')
      ? 'ed'
      : /[sx]$/.test(word.normalForm)
        ? 's'
        : undefined;
}

/** The preferred term with the rejected one's ending and capitals. Capitals of its own, as in `GitHub`, stay. */
function shapedLike(found: string, rejected: string, use: string, ending: Ending | ''): string {
  const words = use.split(' ');
  // `logs in` is a verb, but `logins` is a noun.
  const isVerb = isParticle(words[words.length - 1]) && (ending !== 's' || rejected.includes(' '));
  const head = isVerb ? 0 : words.length - 1;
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

interface Rule {
  use: string;
  rejected: string;
  words: PlacedWord[];
}

/** The violation of a rule, if its words start at this one. */
function match(text: string, run: PlacedWord[], { use, rejected, words }: Rule): Violation | undefined {
  const isSpelled =
    phraseEnd(
      {
        // What stands inside `Node.js` or `and/or` must stand in the text too.
        continues: (at) =>
          at < run.length &&
          (words[at].joined
            ? run[at].joined
            : text.slice(run[at - 1].to, run[at].from) === rejected.slice(words[at - 1].to, words[at].from)),
        matches: (at) => !run[at].inCode && !run[at].inTag && endingOf(run[at], words[at].normalForm) !== undefined,
      },
      0,
      words.length,
    ) >= 0;
  if (!isSpelled) return undefined;
  const endings = words.map(({ normalForm }, nth) => endingOf(run[nth], normalForm));
  const [lead, tail] = [rejected.slice(0, words[0].from), rejected.slice(words[words.length - 1].to)];
  const [from, to] = [run[0].from - lead.length, run[words.length - 1].to + tail.length];
  const found = text.slice(from, to);
  if (!found.startsWith(lead) || !found.endsWith(tail) || isInName(text, from, to)) return undefined;
  const replacement = shapedLike(found, rejected, use, endings.find(Boolean) ?? '');
  // `sign in` instead of `sign` must not flag its own first word.
  const isThereAlready =
    replacement.length >= found.length &&
    text.startsWith(replacement, from) &&
    !/[\p{L}\d]/u.test(text[from + replacement.length] ?? '');
  return isThereAlready ? undefined : { from, to, found, replacement };
}

/** The uses of rejected terms in a page's prose. */
export function findViolations(page: Page, preferred: Preference[]): Violation[] {
  const byFirstNormalForm = new Map<string, Rule[]>();
  for (const { use, insteadOf } of preferred) {
    for (const rejected of insteadOf) {
      const words = wordsIn(rejected);
      if (words.length > 0) addTo(byFirstNormalForm, words[0].normalForm, { use, rejected, words });
    }
  }
  const prose = page.slice(0, page.text.length);
  for (const [from, to] of page.listings) prose.hide(from, to);
  const words = wordsIn(prose);
  const violations: Violation[] = [];
  words.forEach((word, at) => {
    if (word.from < (violations.at(-1)?.to ?? 0)) return;
    const rules = possibleLemmas(word).flatMap((normalForm) => byFirstNormalForm.get(normalForm) ?? []);
    const found = rules.flatMap((rule) => match(page.text, words.slice(at, at + rule.words.length), rule) ?? []);
    if (found.length > 0) violations.push(found.sort((a, b) => b.to - a.to)[0]);
  });
  return violations;
}

/** The files that hold the first word of some rejected term, in any form. Only these need to be read again. */
export function filesWithRejected({ lexicon, files, lists }: Index): IndexedFile[] {
  const firsts = new Set(
    lists.preferred.flatMap(({ insteadOf }) =>
      insteadOf.map((term) => lexicon.normalForms.find(wordsIn(term)[0]?.normalForm ?? '')),
    ),
  );
  const isFirst = new Uint8Array(lexicon.forms.size).map((_, form) => {
    for (let nth = lexicon.lemmaCount(form) - 1; nth >= 0; nth--) if (firsts.has(lexicon.lemma(form, nth))) return 1;
    return Number(firsts.has(lexicon.normalForm(form)));
  });
  return files.filter(({ stream }) => stream.words.some((word) => isFirst[word >> FORM_SHIFT]));
}
