import { sum } from '../../math/arrays';
import type { Passage } from '../../protocol/answers';
import type { Page, Range } from '../../text/page';
import { render } from '../../text/rendering';
import type { Snapshot } from '../snapshot';
import type { Match, Matcher } from './matchers';
import { rangeOf, widerRangeOf, type Source } from './source';
import { titleAt, titleOfFile } from './titles';

const LEAD = 40;
const LENGTH = 170;
/** So much markup may lie within an excerpt, which may go on past its passage. */
const SOURCE_LENGTH = 1000;
const MAX_MATCHES = 200;
/** A heading is shown as the title already, and the line that declares a name is the one to open. */
const WEIGHTS = { heading: 0.01, field: 0.62, text: 1, declaration: 2 };

/** A passage that answers a question, before its file is read for a title and an excerpt. */
export interface Hit extends Pick<Passage, 'score' | 'linked' | 'matched'> {
  file: number;
  /** -1 for a file that has a name but no words. */
  passage: number;
  /** It was found by a number, which may stand on a line that is in no passage. */
  isWide?: boolean;
  /** The zero-based line of a definition, which is the place to open whatever else matches. */
  fromLine?: number;
}

export interface Hits {
  hits: Hit[];
  match: Matcher;
}

const rangeAround = (ranges: Range[], at: number): Range | undefined =>
  ranges.find(([from, to]) => from <= at && at < to);

function matchesIn(page: Page, [from, to]: Range, match: Matcher): Match[] {
  const headings = page.headings.filter(([start, end]) => end > from && start < to);
  const declared = new Set(page.declarations.map(({ to }) => to));
  return match(page.slice(from, to))
    .map((found) => {
      const [start, end] = [from + found.from, from + found.to];
      const place = rangeAround(headings, start)
        ? 'heading'
        : start < page.body
          ? 'field'
          : declared.has(end)
            ? 'declaration'
            : 'text';
      const factor = WEIGHTS[place];
      return { ...found, from: start, to: end, weight: factor * found.weight };
    })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_MATCHES)
    .sort((a, b) => a.from - b.from || b.to - a.to);
}

/** The run of matches that one excerpt can show, and that is worth the most. */
function bestRun(matches: Match[]): Match[] {
  const runs = matches.map(({ from }) =>
    matches.filter((other) => other.from >= from && other.to <= from + LENGTH - LEAD),
  );
  const worth = runs.map((run) =>
    sum([...new Map(run.toSorted((a, b) => a.weight - b.weight).map(({ term, weight }) => [term, weight])).values()]),
  );
  return runs[worth.indexOf(Math.max(...worth))] ?? [];
}

/** The text to cut an excerpt from: one field of the front matter, or what lies between two headings. */
function sectionAround(page: Page, passageStart: number, at: number): Range {
  const heading = rangeAround(page.headings, at);
  const field = !heading && rangeAround(page.fields, at);
  if (field) {
    const [, opening, value] = /^([\s"'>|[-]*)([^]*?)[\s"'\]]*$/.exec(
      page.text.slice(field[0], field[0] + Math.min(SOURCE_LENGTH, field[1] - field[0])),
    )!;
    return [field[0] + opening.length, field[0] + opening.length + value.length];
  }
  const start = Math.max(at, page.body);
  const above = page.headings.findLast(([from]) => from <= page.lineEnd(start));
  const from = Math.max(passageStart, page.body, above?.[1] ?? 0);
  // Under an empty section, the next one is shown.
  const below = page.headings.find(([next]) => next > Math.max(start, from + LEAD))?.[0] ?? Infinity;
  const nextRow = page.documents.find((next) => next > start) ?? Infinity;
  return [
    from,
    Math.min(
      below === Infinity ? below : page.lineStart(below),
      nextRow,
      Math.max(start, from) + SOURCE_LENGTH,
      page.text.length,
    ),
  ];
}

/** One line of text around an offset, and where the matches fall in it. */
function cutExcerpt(
  page: Page,
  [from, to]: Range,
  at: number,
  matches: Match[],
): Pick<Passage, 'excerpt' | 'highlights'> {
  const { text, placeOf } = render(page, from, Math.max(from, to));
  const place = (offset: number): number => placeOf[offset - from] ?? -1;
  const first = Math.max(0, place(at));
  // It starts with the match's line or sentence if that is near, and else with a whole word.
  const lineStart = place(page.lineStart(at));
  const lead = text.slice(Math.max(0, first - LEAD), first);
  const isLineWhole = lineStart >= first - lead.length && (rangeAround(page.listings, at) || first > LEAD);
  const skipped = /^.*(?:[.!?:] |。)/.exec(lead)?.[0] ?? (first <= LEAD ? '' : undefined);
  const start = isLineWhole ? lineStart : first - lead.length + (skipped ?? /^\S* |^/.exec(lead)![0]).length;
  const opening = isLineWhole || skipped !== undefined ? '' : '…';
  const end = start + LENGTH + /^[\udc00-\udfff]?\w{0,20}/.exec(text.slice(start + LENGTH))![0].length;
  const highlights: Range[] = [];
  for (const match of matches) {
    const range = [match.from, match.to].map((offset) => place(offset) - start + opening.length) as Range;
    const isShown = place(match.from) >= start && place(match.to) <= Math.min(end, text.length);
    if (isShown && range[0] >= (highlights.at(-1)?.[1] ?? 0) && range[1] > range[0]) highlights.push(range);
  }
  return { excerpt: opening + text.slice(start, end).trimEnd() + (end < text.length ? '…' : ''), highlights };
}

/**
 * Fills a hit in from its file's text. Without the text, as for a file that has just been deleted, it is only a place.
 */
export function passageOf(snapshot: Snapshot, hit: Hit, source: Source | undefined, match: Matcher): Passage {
  const { file, passage, isWide, fromLine, ...known } = hit;
  const { root, path } = snapshot.index.files[file];
  const firstLine = snapshot.corpus.passages.firstLine[passage] ?? 0;
  const bare = { root, path, line: firstLine + 1, column: 0, title: titleOfFile(path), excerpt: '', highlights: [] };
  if (!source || passage < 0) return { ...bare, ...known };
  const { page, lineStarts } = source;
  const range = (isWide ? widerRangeOf : rangeOf)(snapshot, passage, source);
  const matches = matchesIn(page, range, match);
  const isOnLine = ({ from }: Match): boolean =>
    from >= lineStarts[fromLine!] && from < (lineStarts[fromLine! + 1] ?? Infinity);
  const run = bestRun(fromLine !== undefined && matches.some(isOnLine) ? matches.filter(isOnLine) : matches);
  // The excerpt may start at a related word, but the place to open is that of the strongest match in it.
  const [strongest] = run.toSorted((a, b) => b.weight - a.weight);
  const opened = strongest?.from ?? range[0];
  const line = lineStarts.findLastIndex((start) => start <= opened);
  const section = page.headings.findLast(([from]) => from <= opened)?.[0] ?? 0;
  // The lines of code before it are as a rule another statement.
  const shown =
    (page.declarations.length > 0 ? strongest : run.find(({ from }) => from >= section))?.from ??
    Math.max(range[0], page.body);
  return {
    ...bare,
    line: line + 1,
    column: opened - lineStarts[line],
    title: titleAt(source, line) || bare.title,
    ...cutExcerpt(page, sectionAround(page, range[0], shown), shown, matches),
    ...known,
  };
}
