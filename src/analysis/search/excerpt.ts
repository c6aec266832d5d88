import { findTerms } from '../../corpus/lookup';
import type { Vocabulary } from '../../corpus/vocabulary';
import { IntList } from '../../math/int-list';
import type { Page } from '../../text/page';
import { countLines } from '../../text/rows';
import { MASK } from '../../text/secrets';
import { firstWord, LINE_END, LINE_SIZE } from '../../text/stream';
import { wordsIn } from '../../text/words-in';
import type { Passage } from '../../protocol/answers';
import type { Snapshot } from '../snapshot';
import type { Hit } from './concordance';
import { CONCORDANCE } from './parameters';

const LEAD = 40;
const LENGTH = 170;
const MASKED = '•••';
/** Of a passage in an endless line, this much is searched for the terms. */
const LONGEST_RANGE = 8000;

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

export interface Match {
  from: number;
  to: number;
  /** What was matched. A passage is best where most different things are. */
  term: number;
  weight: number;
}

/** Finds what to highlight in a part of a page. */
export type Matcher = (part: Page) => Match[];

export const termMatcher =
  (vocabulary: Vocabulary, terms: Map<number, number>): Matcher =>
  (part) =>
    findTerms(vocabulary, part)
      .uses.filter(({ term }) => terms.has(term))
      // A compound counts once, as its whole or as its first part that matches.
      .filter(({ from, words }, nth, uses) => words > 0 || uses[nth - 1]?.from !== from)
      .map(({ from, to, term, inCode }) => ({
        from,
        to,
        term,
        weight: terms.get(term)! * (inCode ? CONCORDANCE.codeWeight : 1),
      }));

/** The passage's range in its page. */
function rangeOf({ corpus, index }: Snapshot, passage: number, { page, lineStarts }: Source): [number, number] {
  const { firstLine, lastLine, firstWord: words, file } = corpus.passages;
  const from = lineStarts[firstLine[passage]] ?? page.text.length;
  const to = lineStarts[lastLine[passage] + 1] ?? page.text.length;
  const { lines } = index.files[file[passage]].stream;
  let line = 0;
  while (lines[line + LINE_END] <= words[passage]) line += LINE_SIZE;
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

/** The match from which an excerpt shows the most. */
function bestStart(matches: Match[]): Match | undefined {
  const worth = matches.map(({ from }) => {
    const shown = matches.filter((other) => other.from >= from && other.to <= from + LENGTH - LEAD);
    return [...new Map(shown.map(({ term, weight }) => [term, weight])).values()].reduce(
      (total, weight) => total + weight,
      0,
    );
  });
  return matches[worth.indexOf(Math.max(...worth))];
}

/** One line of text without markup, and where the matches fall in it. */
function cutExcerpt(part: Page, start: number, matches: Match[]): Pick<Passage, 'excerpt' | 'highlights'> {
  const { text } = part;
  const isHidden = new Uint8Array(text.length);
  for (const { from, to, role } of part.marks) if (role === 'hidden') isHidden.fill(1, from, to);
  const lead = text.slice(Math.max(0, start - LEAD), start);
  const sentence = /^[^]*(?:[.!?:]\s+|。|\n\s*\n)/.exec(lead)?.[0] ?? (start <= LEAD ? '' : undefined);
  const from = start - lead.length + (sentence ?? /^\S*\s|^/.exec(lead)![0]).length;
  let excerpt = sentence === undefined ? '…' : '';
  const placeOf = new Int32Array(text.length + 1).fill(-1);
  let at = from;
  for (; at < text.length && (excerpt.length < LENGTH || (/\w/.test(text[at]) && excerpt.length < LENGTH + 20)); at++) {
    placeOf[at] = excerpt.length;
    if (
      /[`\u00ad]/.test(text[at]) ||
      (text[at] === '[' && part.marks.some((mark) => mark.role === 'hidden' && text[mark.from] === ']'))
    )
      continue;
    if (isHidden[at] && text[at] !== '<') continue;
    const isSpace =
      isHidden[at] ||
      /\s/.test(text[at]) ||
      (text[at] === '#' && /^(?:|[\n#])$/.test(text[at - 1] ?? '') && /[ #]/.test(text[at + 1]));
    // The length of a secret is not shown either.
    if (!isSpace) excerpt += text[at] !== MASK ? text[at] : excerpt.endsWith(MASKED) ? '' : MASKED;
    else if (/[^\s…]$/.test(excerpt)) excerpt += ' ';
  }
  placeOf[at] = excerpt.length;
  const highlights: [number, number][] = [];
  for (const match of matches) {
    const range: [number, number] = [placeOf[match.from], placeOf[match.to]];
    if (range[0] >= (highlights.at(-1)?.[1] ?? 0) && range[1] > range[0]) highlights.push(range);
  }
  return { excerpt: excerpt.trimEnd() + (text.slice(at).trim() ? '…' : ''), highlights };
}

/**
 * Fills a hit in from its file's text. Without the text, as for a file that has just been deleted, it is only a place.
 */
export function passageOf(
  snapshot: Snapshot,
  { passage, ...hit }: Hit,
  source: Source | undefined,
  match: Matcher,
): Passage {
  const { root, path } = snapshot.index.files[snapshot.corpus.passages.file[passage]];
  const firstLine = snapshot.corpus.passages.firstLine[passage];
  const bare = {
    root,
    path,
    line: firstLine + 1,
    column: 0,
    title: path.replace(/^.*\/|\.\w+$/g, ''),
    excerpt: '',
    highlights: [],
    ...hit,
  };
  if (!source) return bare;
  const { page, lineStarts } = source;
  const [first, to] = rangeOf(snapshot, passage, source);
  // A heading that opens the passage is shown as its title, so the excerpt starts below it.
  const below = lineStarts[firstLine + 1] ?? to;
  const hasHeading =
    to - below > LEAD && page.headings.some(([at]) => at >= first && at < below) && below - first < 120;
  const from = hasHeading ? below : first;
  const part = page.slice(from, to);
  const matches = match(part)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 200)
    .sort((a, b) => a.from - b.from || b.to - a.to);
  const best = bestStart(matches);
  const start = best?.from ?? 0;
  // The excerpt may start at a related word, but the place to open is that of the strongest match in it.
  const [strongest] = matches
    .filter((each) => each.from >= start && each.to <= start + LENGTH)
    .sort((a, b) => b.weight - a.weight);
  const line = firstLine + (strongest ? countLines(page.text, first, from + strongest.from) : 0);
  const lineEnd = lineStarts[line + 1] ?? Infinity;
  const heading = page.headings.findLast(([at]) => at < lineEnd);
  return {
    ...bare,
    line: line + 1,
    column: strongest ? from + strongest.from - lineStarts[line] : 0,
    title:
      (heading &&
        cutExcerpt(page.slice(heading[0], Math.min(heading[1], heading[0] + LONGEST_RANGE)), 0, []).excerpt) ||
      bare.title,
    ...cutExcerpt(part, start, matches),
  };
}
