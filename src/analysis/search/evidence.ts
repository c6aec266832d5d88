// Why a passage is listed: the words to mark in its excerpt, and those of the query that its file has.
import { passageOf, termOf, tokensOf } from '../../corpus/tokens';
import { top } from '../../math/top';
import type { Matched } from '../../protocol/answers';
import { COMPOUND } from '../../text/word';
import { numbersIn, wordsIn } from '../../text/words-in';
import type { Hit } from '../excerpts/excerpt';
import { termMatcher, type Matcher } from '../excerpts/matchers';
import type { Snapshot } from '../snapshot';
import type { Name } from './names';
import { SEARCH } from './parameters';
import type { Query } from './query';
import type { Sought } from './query/sought';
import { unitsOf } from './units';

const shownStandIns = ({ standIns }: Sought): [term: number, closeness: number][] =>
  [...standIns]
    .map(([term, { closeness }]): [number, number] => [term, closeness])
    .filter(([, closeness]) => closeness >= SEARCH.shownCloseness)
    .sort((a, b) => b[1] - a[1]);

/** `weights` are the words'. A phrase is marked whole, with its stop words. */
export function matcherOf(
  { vocabulary }: Snapshot,
  { sought, symbols }: Query,
  weights: number[],
  phrases: string[] = [],
): Matcher {
  const terms = new Map<number, number>();
  sought.forEach((each, nth) => {
    for (const [term, closeness] of shownStandIns(each))
      terms.set(term, Math.max(terms.get(term) ?? 0, weights[nth] * closeness));
  });
  const numbers = new Map(sought.flatMap(({ number }, nth) => (number ? [[number.hash, weights[nth]] as const] : [])));
  const runs = [...phrases.map(wordsIn), ...symbols.filter(({ kind }) => kind > COMPOUND).map((word) => [word])];
  const matchTerms = termMatcher(vocabulary, terms);
  return (part) => {
    const words = runs.length > 0 ? wordsIn(part) : [];
    const literal = runs.flatMap((run, nth) =>
      words.flatMap(({ from }, at) =>
        run.length > 0 && run.every(({ normalForm }, next) => words[at + next]?.normalForm === normalForm)
          ? { from, to: words[at + run.length - 1].to, term: -1 - nth, weight: 1 }
          : [],
      ),
    );
    const numeric = (numbers.size > 0 ? numbersIn(part) : []).flatMap(({ hash, from, to }) =>
      numbers.has(hash) ? { from, to, term: hash, weight: numbers.get(hash)! } : [],
    );
    return [...matchTerms(part), ...literal, ...numeric];
  };
}

/** The query's weightiest words that a hit's file has. A related word is named only if it stands in the passage. */
export function matchedIn(
  snapshot: Snapshot,
  names: Map<string, Name[]>,
  { sought }: Query,
  weights: number[],
  { file, passage }: Hit,
): Matched[] {
  const { corpus, vocabulary } = snapshot;
  const { ofPassage, tokenStarts } = unitsOf(snapshot.index);
  const unit = ofPassage[passage];
  const near = new Set(passage < 0 ? [] : tokensOf(corpus, passage).map(termOf));
  const far = corpus.tokens.subarray(tokenStarts[unit] ?? 0, tokenStarts[unit + 1] ?? 0).map(termOf);
  const found = sought.map((each): Matched | undefined => {
    const { word, stem, guessedStem = '', number, standIns } = each;
    const isNamed = [stem, guessedStem].some((part) => names.get(part)?.some((name) => name.file === file));
    if (isNamed || number?.postings.some((posting) => ofPassage[passageOf(posting)] === unit)) return { word };
    const [term] =
      shownStandIns(each).find(([other]) => (standIns.get(other)!.isRelated ? near.has(other) : far.includes(other))) ??
      [];
    if (term === undefined) return undefined;
    return term === each.term ? { word } : { word, through: vocabulary.label(term) };
  });
  // An identifier that is there speaks for its parts.
  const isShown = (nth: number): boolean => {
    const whole = sought.findLastIndex(({ isPart }, before) => before < nth && !isPart);
    return found[nth] !== undefined && !(sought[nth].isPart && found[whole] && !found[whole].through);
  };
  return top(weights, SEARCH.shownWords, isShown)
    .sort((a, b) => a - b)
    .map((nth) => found[nth]!);
}
