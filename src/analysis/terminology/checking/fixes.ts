// Whether a hint may be applied where it stands, and what else must change with it.
import { possibleLemmas } from '../../../corpus/lemmatiser';
import type { Violation } from '../../../protocol/answers';
import { isUnspaced } from '../../../text/characters';
import { articleOf, verbhoodOf } from '../../../text/languages/english-inflection';
import { LOCKS, type Reading } from '../../../text/prose/blocks';
import { readingOf } from '../../../text/readings';
import { describe } from '../../../text/word';
import { wordsIn } from '../../../text/words-in';
import { startsSentence } from './capitals';
import type { Rule } from './rules';
import type { Match } from './violations';

/** A capital A within a sentence is a label, as in `plan A`. */
const ARTICLE = /(?:(?<![\p{L}\d'’./-])an?|(?<=^\s*|[.!?:"“(]\s*)(?:An?)|(?<![\p{L}\d])AN)(?=\s+["“'‘(]?$)/u;
const NEAR = 300;

/** An odd number of straight quotes stands before it, or an opening one with no closing one. */
const isQuoted = (before: string, after: string): boolean =>
  before.split('"').length % 2 === 0 ||
  /[“«„][^”»]*$/.test(before) ||
  (/(?:^|\s)['‘][^'’]{0,40}$/.test(before) && /^[^'‘]{0,40}['’](?!\p{L})/u.test(after));

/**
 * It has a capital, and so has a word beside it that starts no sentence: `OLE DB`. Where the capital is not the term's
 * own, small words may stand between: `Storytelling for Video Games`.
 */
function isInTitle(before: string, found: string, after: string, { rejected, replacement }: Rule): boolean {
  if (!/^\p{Lu}/u.test(found) || rejected.toLowerCase() === replacement.toLowerCase()) return false;
  if (startsSentence(before)) return /^\s+\p{Lu}/u.test(after);
  const [left, right] = /^\p{Lu}/u.test(rejected)
    ? [before, after]
    : [before.replace(/\s\p{Ll}{1,4}(?=\s+$)/u, ''), after.replace(/^(?:\s+\p{Ll}{1,4}(?=\s)){1,2}/u, '')];
  return /^\s+\p{Lu}/u.test(right) || /[^.!?\s]\s+\p{Lu}\S*(?<![.!?,])\s+$/u.test(left);
}

/** `the command line takes` is no compound, but `command line options` is. */
const mayBeVerb = (word: string): boolean =>
  [...possibleLemmas(describe(word)), word.replace(/s$/, '')].some(
    (lemma) => verbhoodOf(lemma) === 'mostly' || (lemma !== word && verbhoodOf(lemma) === 'often'),
  );

/** What in the words around a match speaks against changing it. */
export function doubtOf(text: string, { rule, from, to }: Match): string | undefined {
  const [before, found, after] = [text.slice(0, from), text.slice(from, to), text.slice(to, to + NEAR)];
  // The full stop of `etc.` may be the sentence's too.
  if (found.endsWith('.') && !rule.replacement.endsWith('.') && /^\s*(?:$|\p{Lu})/u.test(after))
    return 'it may end the sentence';
  if (isQuoted(before, after)) return LOCKS.quotation;
  const isShouted = found === found.toUpperCase() && /\p{Lu}{2}/u.test(found) && rule.rejected !== found;
  if (isShouted && (/\p{Ll}\s+$/u.test(before) || /^\s+\p{Ll}/u.test(after))) return LOCKS.emphasised;
  if (!isShouted && isInTitle(before.slice(-NEAR), found, after, rule)) return LOCKS.emphasised;
  const [, next = ''] = /^\s+(\p{L}+)/u.exec(after) ?? [];
  const isHyphenated = rule.rejected.includes(' ') && rule.replacement.includes('-');
  if (isHyphenated && mayBeVerb(next)) return 'the next word may be a verb';
  if (rule.isRespelling) return undefined;
  // `Click Plugins`, `Active Directory`, `IP address`.
  const hasAddedCapital = /^\p{Lu}/u.test(found) && !isShouted && /^\p{Ll}/u.test(rule.rejected);
  if ((hasAddedCapital && !startsSentence(before.slice(-NEAR))) || /\p{Lu}{2}\s+$/u.test(before.slice(-NEAR)))
    return LOCKS.emphasised;
  if (/ (?:up|out|on|off|down|back|over)$/.test(rule.replacement) && /^(?:it|them|this|me|us|you|him|her)$/.test(next))
    return 'the pronoun would have to move';
  const start = Math.max(0, from - NEAR);
  const words = wordsIn(text.slice(start, to + NEAR));
  if (isUnspaced(found)) {
    const isWhole = words.some((word) => word.from === from - start) && words.some((word) => word.to === to - start);
    return isWhole ? undefined : 'it may be part of a longer word';
  }
  const isForeign =
    /(?!\p{sc=Latin})\p{L}/u.test(found) || words.some(({ word, inCode }) => !inCode && readingOf(word) > 0);
  return isForeign ? 'the words around it may have to agree with it' : undefined;
}

/** The hint with its fix, which takes in an article that must change, or with the reason that it has none. */
export function fixOf(source: string, reading: Reading, match: Match, hint: Violation): Violation {
  const whyNoFix = reading.pieces[match.from].lock ?? doubtOf(reading.text, match);
  if (whyNoFix) return { ...hint, whyNoFix };
  // A phrase that is wrapped stays wrapped.
  const wrap = /\s*[\r\n][\s>]*/.exec(hint.found)?.[0];
  const replacement = wrap ? hint.replacement.replace(' ', () => wrap) : hint.replacement;
  const start = Math.max(0, match.from - NEAR);
  const article = ARTICLE.exec(reading.text.slice(start, match.from));
  if (!article || match.rule.isRespelling) return { ...hint, replacement };
  const wanted = articleOf(hint.replacement);
  if (wanted === article[0].toLowerCase()) return { ...hint, replacement };
  if (!wanted || reading.pieces[start + article.index].lock) return { ...hint, whyNoFix: 'its article is in doubt' };
  const from = reading.offsets[start + article.index];
  const isShouted = article[0] === 'AN' || (article[0] === 'A' && !/\p{Ll}/u.test(reading.text));
  const written = isShouted ? wanted.toUpperCase() : article[0][0] + wanted.slice(1);
  return {
    from,
    to: hint.to,
    found: source.slice(from, hint.to),
    replacement: written + source.slice(from + article[0].length, hint.from) + replacement,
  };
}

/** A text with those of its violations that have a fix put right. */
export function applied(source: string, violations: Violation[]): string {
  let end = 0;
  const pieces = violations
    .filter(({ whyNoFix }) => !whyNoFix)
    .map(({ from, to, replacement }) => source.slice(end, ((end = to), from)) + replacement);
  return pieces.join('') + source.slice(end);
}
