import { matchAt } from './patterns';

export interface Row {
  cells: string[];
  /** Zero-based, counting the line breaks inside quoted cells. */
  line: number;
}

export class MalformedRow extends Error {}

const DELIMITERS = [',', '\t', ';', '|'];
const SAMPLE = { rows: 50, characters: 200_000 };

export function countLines(text: string, from = 0, to = text.length): number {
  const part = text.slice(from, to);
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}

/** The number of cells that most rows have. */
export function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** The first quote from `at` on that is not one of a doubled pair, or -1. */
function loneQuote(text: string, at: number): number {
  let quote = text.indexOf('"', at);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote;
}

/**
 * RFC 4180, except that a quote which does not close its cell properly is just a character. CSV libraries either give
 * up there or run the following rows into that cell.
 */
function* rowsWith(text: string, delimiter: string): Generator<Row> {
  const cellEnd = new RegExp(`[${delimiter}\\n]|$`, 'g');
  const closing = ` {0,20}(?:[${delimiter}\\n]|$)`;
  const afterQuote = new RegExp(closing, 'y');
  // In `"He said "no, thanks" to me"`, the quotes inside were never doubled.
  const loosely = new RegExp(`"(?:(?![${delimiter}]")[^\\n]){0,2000}?"(?=${closing})`, 'y');
  const closingQuote = (open: number): number | undefined => {
    const quote = loneQuote(text, open + 1);
    if (quote >= 0 && matchAt(afterQuote, text, quote + 1)) return quote;
    const cell = delimiter === '\t' ? undefined : matchAt(loosely, text, open)?.[0];
    return cell && cell.split('"').length % 2 === 1 ? open + cell.length - 1 : undefined;
  };
  for (let at = 0, line = 0; at < text.length; line++) {
    const row: Row = { cells: [], line };
    do {
      const close = text[at] === '"' ? closingQuote(at) : undefined;
      const end = matchAt(cellEnd, text, close ?? at)!.index;
      row.cells.push((close ? text.slice(at + 1, close).replaceAll('""', '"') : text.slice(at, end)).trim());
      if (close) line += countLines(text, at, close);
      at = end + 1;
    } while (text[at - 1] === delimiter);
    if (row.cells.some(Boolean) && !(row.line === 0 && /^sep=/i.test(row.cells[0]))) yield row;
  }
}

/** The one that gives the most rows of one width, which neither the commas of prose nor a title row can defeat. */
function delimiterOf(text: string): string {
  const fits = DELIMITERS.map((delimiter) => {
    const rows: string[][] = [];
    for (const { cells } of rowsWith(text.slice(0, SAMPLE.characters), delimiter))
      if (rows.push(cells) === SAMPLE.rows) break;
    const width = usualWidth(rows);
    const share = rows.filter((cells) => cells.length === width).length / rows.length;
    const torn = rows.flat().filter((cell) => cell.startsWith('"') !== cell.endsWith('"')).length;
    // Tabs and semicolons win ties with commas, which also turn up in sentences and numbers.
    return width < 2 || share <= 0.5 ? 0 : share - Math.min(torn, 5) / 10_000 + (delimiter === ',' ? 0 : 0.0001);
  });
  return DELIMITERS[fits.indexOf(Math.max(...fits))];
}

/** The rows of a CSV or TSV text, whatever its delimiter, with cells trimmed and empty rows left out. */
export const eachRow = (text: string): Iterable<Row> => rowsWith(text, delimiterOf(text));

export const readRows = (text: string): Row[] => [...eachRow(text)];
