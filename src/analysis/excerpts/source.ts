import { IntList } from '../../math/int-list';
import type { Page, Range } from '../../text/page';
import { firstWord, LINE_END, lineWith } from '../../text/stream';
import { wordsIn } from '../../text/words-in';
import type { Snapshot } from '../snapshot';

/** Of a passage in an endless line, this much is searched for the terms. */
export const LONGEST_RANGE = 8000;

/** A page, and where each of its lines starts. */
export interface Source {
  page: Page;
  lineStarts: Int32Array;
}

export function sourceOf(page: Page): Source {
  const starts = IntList.of(new Int32Array(1));
  for (let at = page.text.indexOf('\n'); at >= 0; at = page.text.indexOf('\n', at + 1)) starts.push(at + 1);
  return { page, lineStarts: starts.view() };
}

/** A passage's range in its page. */
export function rangeOf({ corpus, index }: Snapshot, passage: number, { page, lineStarts }: Source): Range {
  const { firstLine, lastLine, firstWord: words, file } = corpus.passages;
  const from = lineStarts[firstLine[passage]] ?? page.text.length;
  const to = lineStarts[lastLine[passage] + 1] ?? page.text.length;
  const { lines } = index.files[file[passage]].stream;
  const line = lineWith(lines, words[passage]);
  const before = words[passage] - firstWord(lines, line);
  const next =
    file[passage + 1] === file[passage] && firstLine[passage + 1] === lastLine[passage]
      ? words[passage + 1]
      : undefined;
  if (to - from <= LONGEST_RANGE) {
    // Streams hold no columns, so a passage that shares a line with another is found by counting words.
    const found = before > 0 || next ? wordsIn(page.slice(from, to)) : [];
    return [
      from + ((before > 0 && found[before]?.from) || 0),
      next ? from + (found[before + next - words[passage]]?.from ?? to - from) : to,
    ];
  }
  // In an endless line the place is estimated instead.
  const along = before / (lines[line + LINE_END] - firstWord(lines, line));
  const start = Math.max(from, Math.round(from + along * (page.lineEnd(from) - from) - LONGEST_RANGE / 2));
  return [start, Math.min(to, start + LONGEST_RANGE)];
}

/** The same with the lines around it that have no words, but may have numbers. */
export function widerRangeOf(snapshot: Snapshot, passage: number, source: Source): Range {
  const { firstLine, lastLine, file } = snapshot.corpus.passages;
  const { page, lineStarts } = source;
  const [from, to] = rangeOf(snapshot, passage, source);
  const before = file[passage - 1] === file[passage] ? lineStarts[lastLine[passage - 1] + 1] : 0;
  const after = file[passage + 1] === file[passage] ? lineStarts[firstLine[passage + 1]] : page.text.length;
  return [
    Math.max(Math.min(from, before ?? from), from - LONGEST_RANGE),
    Math.min(Math.max(to, after ?? to), to + LONGEST_RANGE),
  ];
}
