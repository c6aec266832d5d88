import { findTerms } from '../../corpus/lookup';
import { passageOf, usesOf } from '../../corpus/tokens';
import type { Steps } from '../../math/steps';
import { globMatcher } from '../../text/globs';
import { stemOf, unaccented } from '../../text/loose';
import { normalFormOf } from '../../text/word';
import type { IndexedFile, Snapshot } from '../snapshot';
import { namesOf } from './names';
import { passagesWith } from './phrases';
import type { Condition } from './query/syntax';
import { unitsOf } from './units';

export interface Filter {
  /** 1 for each unit that may be listed. */
  allowed: Uint8Array;
  /** If phrases are wanted, how many of them each passage holds. */
  phrases?: Uint8Array;
}

export const foldedPath = (path: string): string => unaccented(path.replaceAll('\\', '/').toLowerCase());

/** A part of the path, or with a `*`, a glob. After `/` or `./`, it names a file or folder from the root. */
function pathTest(value: string): (file: IndexedFile) => boolean {
  const typed = foldedPath(value);
  const [, top, rest] = /^(\.?\/)?(.*?)\/?$/s.exec(typed)!;
  if (!top && !rest.includes('*')) return ({ path }) => foldedPath(path).includes(typed);
  // Folders such as `[id]` are commoner than classes of letters.
  const glob = rest.replaceAll('[', '[[]') || '**';
  const matches = globMatcher([top ? glob : `**/${glob}`]);
  return ({ path }) => matches(foldedPath(path));
}

/** A tag stands for those below it too. */
function tagTest(value: string): (file: IndexedFile) => boolean {
  const wanted = `${normalFormOf(value).replace(/^#|\/$/g, '')}/`;
  return ({ stream }) => stream.tags.split('\n').some((tag) => `${normalFormOf(tag)}/`.startsWith(wanted));
}

/** Which units a search's conditions leave. Of several wanted paths any will do, and all else must hold. */
export function* filterOf(snapshot: Snapshot, conditions: Condition[]): Steps<Filter> {
  const { corpus, index, vocabulary } = snapshot;
  const units = unitsOf(index);
  const filter: Filter = { allowed: new Uint8Array(units.count).fill(1) };
  const keep = (isKept: (unit: number) => boolean): void =>
    filter.allowed.forEach((_, unit) => void (isKept(unit) || (filter.allowed[unit] = 0)));
  const keepFiles = (isKept: (file: IndexedFile, nth: number) => boolean): void => {
    const kept = index.files.map(isKept);
    keep((unit) => kept[units.file[unit]]);
  };

  const paths = conditions.filter(({ kind, isNegated }) => kind === 'path' && !isNegated);
  const inPaths = paths.map(({ value }) => pathTest(value));
  if (paths.length > 0) keepFiles((file) => inPaths.some((test) => test(file)));
  for (const { kind, value, isNegated } of conditions.filter((each) => !paths.includes(each))) {
    if (kind !== 'word' && kind !== 'phrase') {
      const test = kind === 'tag' ? tagTest(value) : pathTest(kind === 'folder' ? `/${value}` : value);
      keepFiles((file) => test(file) !== isNegated);
      continue;
    }
    const term = kind === 'word' ? findTerms(vocabulary, value).whole : -1;
    const passages = term >= 0 ? usesOf(corpus, term).map(passageOf) : yield* passagesWith(snapshot, value);
    const holding = new Set(Array.from(passages, (passage) => units.whole[units.ofPassage[passage]]));
    // A file's name counts as its text does.
    const names = kind === 'word' ? (yield* namesOf(snapshot)).get(stemOf(normalFormOf(value))) : [];
    const named = new Set(names?.map(({ file }) => file));
    keep((unit) => (holding.has(units.whole[unit]) || named.has(units.file[unit])) !== isNegated);
    if (isNegated) continue;
    filter.phrases ??= new Uint8Array(units.ofPassage.length);
    for (const passage of passages) filter.phrases[passage]++;
  }
  return filter;
}
