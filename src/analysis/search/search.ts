import { identity } from '../../math/arrays';
import type { Steps } from '../../math/steps';
import { COMPOUND } from '../../text/word';
import { wordsIn } from '../../text/words-in';
import type { Hit, Hits } from '../excerpts/excerpt';
import type { Snapshot } from '../snapshot';
import { matchedIn, matcherOf } from './evidence';
import { filterOf, foldedPath, type Filter } from './filter';
import { hitsOf } from './hits';
import { namesOf } from './names';
import { SEARCH } from './parameters';
import { typedQuery } from './query';
import { parseSearch, type Condition } from './query/syntax';
import { rank } from './ranking';
import { STRENGTH, strengthOf } from './ranking/strength';
import { unitsOf } from './units';

interface Found extends Hits {
  note?: string;
}

const NOTES = {
  weak: 'Nothing matches well. These come nearest.',
  common: 'These words are too common to search for. Put them in quotes to find them as they stand.',
};

function nothingBeside(conditions: Condition[]): string {
  const left = conditions.filter(({ isNegated }) => isNegated).map(({ value }) => `“${value}”`);
  return left.length > 0 ? `Nothing matches in the files without ${left.join(' or ')}.` : 'Nothing matches.';
}

/** No file is left by a condition that no file meets by itself, or else by all of them together. */
function* whyNone(snapshot: Snapshot, conditions: Condition[]): Steps<string> {
  for (const condition of conditions.filter(({ isNegated }) => !isNegated)) {
    const { kind, value } = condition;
    if (!(yield* filterOf(snapshot, [condition])).allowed.includes(1))
      return kind === 'folder'
        ? `Nothing is indexed at “${value}”.`
        : `No file has ${kind === 'path' ? `“${value}” in its path` : `the ${kind} “${value}”`}.`;
  }
  return 'No file meets all the conditions.';
}

/** With no word to rank by, what the conditions leave is listed in the order of the files. */
function listed(snapshot: Snapshot, { allowed, phrases }: Filter, count: number): Hit[] {
  const { file, whole, passageStarts } = unitsOf(snapshot.index);
  const [hits, seen]: [Hit[], Set<number>] = [[], new Set()];
  for (const unit of identity(allowed.length).sort((a, b) => file[a] - file[b] || a - b)) {
    const [from, to] = [passageStarts[unit], passageStarts[unit + 1]];
    const nth = phrases ? phrases.subarray(from, to).findIndex(Boolean) : 0;
    if (!allowed[unit] || nth < 0 || seen.has(whole[unit])) continue;
    seen.add(whole[unit]);
    if (hits.push({ file: file[unit], passage: from < to ? from + nth : -1, score: 1 }) === count) break;
  }
  return hits;
}

/** The files whose paths end in what was typed, if that is a name with its extension. */
function filesCalled({ index }: Snapshot, text: string, { allowed }: Filter): Hit[] {
  if (!/^\S.*\.\w+$/.test(text)) return [];
  const [{ firstOfFile, passageStarts }, end] = [unitsOf(index), `/${foldedPath(text).replace(/^\.?\//, '')}`];
  return index.files.flatMap(({ path }, file) => {
    const unit = firstOfFile[file];
    if (!allowed[unit] || !`/${foldedPath(path)}`.endsWith(end)) return [];
    return { file, passage: passageStarts[unit] < passageStarts[unit + 1] ? passageStarts[unit] : -1, score: 1 };
  });
}

/** `within` is a file, folder or glob, from the root. */
export function* search(snapshot: Snapshot, typed: string, count: number, within?: string): Steps<Found> {
  const { text, conditions } = parseSearch(typed);
  const phrases = conditions.filter(({ kind, isNegated }) => kind === 'phrase' && !isNegated).map(({ value }) => value);
  const isNarrowed = conditions.some(({ isNegated }) => !isNegated);
  if (within) conditions.push({ kind: 'folder', value: within, isNegated: false });
  const filter = yield* filterOf(snapshot, conditions);
  const none = (note?: string): Found => ({ hits: [], match: () => [], note });
  if (conditions.length > 0 && !filter.allowed.includes(1)) return none(yield* whyNone(snapshot, conditions));

  const called = filesCalled(snapshot, text, filter);

  const query = yield* typedQuery(snapshot, text);
  const ranking = yield* rank(snapshot, query, { count, allowed: filter.allowed });
  const match = matcherOf(snapshot, query, ranking.weights, phrases);
  const words = wordsIn(text);
  const isAllCommon = words.every(({ kind }) => kind > COMPOUND) && query.sought.every(({ number }) => !number);
  if (called.length > 0 && strengthOf(ranking, query) < STRENGTH.good) return { hits: called.slice(0, count), match };
  if (ranking.candidates.length === 0 && (phrases.length > 0 || (isNarrowed && words.length === 0 && isAllCommon)))
    return { hits: listed(snapshot, filter, count), match };
  const strength = phrases.length > 0 ? 1 : strengthOf(ranking, query);
  if (strength < STRENGTH.weak)
    return none(!typed.trim() ? undefined : isAllCommon && words.length > 0 ? NOTES.common : nothingBeside(conditions));

  const favour = filter.phrases && ((passage: number) => filter.phrases![passage] || -Infinity);
  const names = yield* namesOf(snapshot);
  const isWide = query.sought.some(({ number }) => number);
  const hits = hitsOf(snapshot, ranking, { count, strength, favour, listsAll: phrases.length > 0 }).map((hit) => ({
    ...hit,
    isWide,
    matched: matchedIn(snapshot, names, query, ranking.weights, hit),
  }));
  // A row that has no word to show for itself is only filler beside one that has them all.
  const isFound = ranking.candidates[0].signs.cover >= SEARCH.cover.sure;
  const shown = hits.filter(({ matched }, nth) => nth === 0 || matched.length > 0 || !isFound || phrases.length > 0);
  return {
    hits: [...called, ...shown.filter(({ file }) => !called.some((hit) => hit.file === file))].slice(0, count),
    match,
    note: strength < STRENGTH.good ? NOTES.weak : undefined,
  };
}
