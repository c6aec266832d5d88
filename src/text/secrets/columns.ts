// Secrets that show by the heading of their column, in a table that stands in a note.
import type { Range } from '../page';
import { matchAt } from '../patterns';
import { heldBy } from './names';
import { looksSecret, mayBePassword } from './values';

const MAX_HEADING = 500;

/** A way to draw a table. Group 1 of `cell` is a cell's content. */
interface Style {
  /** Matches the heading's row, with the line before and after it. */
  heading: RegExp;
  row: RegExp;
  cell: RegExp;
}

const LINE = /\n([^\n]{1,2000})/dy;
const plainRow = (separator: string): RegExp =>
  new RegExp(
    `^.*\\n[ \\t]*(?:"?\\p{L}[\\p{L}_/-]{0,30}(?: [\\p{L}/]{1,20}){0,2}"?(?:${separator}|(?=\\n))){2,50}\\n`,
    'u',
  );

const STYLES: Style[] = [
  // A rule above or below tells the heading from any other row.
  {
    heading: /^(?:.*\n[^|\n]*\|.*\n[\s|:=+-]{3,}$|\|===\s*\n\|)/,
    row: /\n\n?([^\n]{1,2000})/dy,
    cell: /((?:[^|\\]|\\.)*)\|/dg,
  },
  {
    heading: /<t[hd][ >]/i,
    row: /[^]{0,2000}?<tr\b([^]{1,2000}?)(?=<\/tr>)/diy,
    cell: /<t[dh]\b[^<>]*>(?:\s|<(?!\/?t[dh])[^<>]*>)*([^<]*)/dgi,
  },
  ...['\\t', ',', ';'].map((sign) => ({
    heading: plainRow(sign),
    row: LINE,
    cell: new RegExp(`([^${sign}]*)(?:${sign}|$)`, 'dg'),
  })),
  { heading: plainRow(' {2,60}'), row: LINE, cell: /((?:\S+ )*\S+)/dg },
];

const VALUE = /^([\s"`*]*)(.*[^\s"`*])/;

/** If the cue stands in a table's heading, adds the secrets below it and returns where the heading and the table end. */
export function findColumn(text: string, at: number, found: Range[]): { heading: number; table: number } | undefined {
  const offset = Math.max(0, at - MAX_HEADING);
  const [before, after] = [text.slice(offset, at), text.slice(at, at + MAX_HEADING)];
  if (!/^[^\n]{0,30}?(?:[|\t\n<]|[,;]\S| {2})/.test(after)) return undefined;
  const lineStart = before.lastIndexOf('\n') + 1;
  const above = before.slice(before.lastIndexOf('\n', lineStart - 2) + 1, Math.max(0, lineStart - 1));
  const lines = `${above}\n${before.slice(lineStart)}${after.split('\n', 2).join('\n')}`;
  const style = STYLES.find(({ heading }) => heading.test(lines));
  if (!style) return undefined;

  const isHtml = style === STYLES[1];
  const from = offset + (isHtml ? before.toLowerCase().lastIndexOf('<tr') : lineStart);
  const heading = at + after.search(isHtml ? /<\/tr>|$/i : /\n|$/);
  // The last cell of a row may have no bar after it.
  const cellsOf = (row: string): RegExpExecArray[] => [...(style === STYLES[0] ? `${row}|` : row).matchAll(style.cell)];
  const headings = cellsOf(text.slice(Math.max(from, offset), heading));
  const column = headings.findIndex(({ indices }) => from + indices![1]![1] > at);
  const name = headings[column]?.[1].replace(/\(.*/, '').trim() ?? '';
  const holds = name.split(' ').length <= 3 && heldBy(name);
  if (!holds || holds === 'key') return undefined;

  let table = heading;
  for (let row; (row = matchAt(style.row, text, table)) && !/<\/table/i.test(row[0]); table += row[0].length) {
    const cells = cellsOf(row[1]);
    if (cells.length < 2 && !/^[\s+=-]+$/.test(row[1])) break;
    const [, padding, value] = VALUE.exec(cells[column]?.[1].slice(0, 200) ?? '') ?? [];
    const secret = value?.split(' / ').at(-1);
    if (!secret || !(looksSecret(secret) || (holds === 'password' && mayBePassword(secret)))) continue;
    const end = row.indices![1]![0] + cells[column].indices![1]![0] + padding.length + value.length;
    found.push([end - secret.length, end]);
  }
  return { heading, table };
}
