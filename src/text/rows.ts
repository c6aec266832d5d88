import Papa from 'papaparse';

export interface Row {
  cells: string[];
  /** Zero-based, counting the line breaks inside quoted cells. */
  line: number;
}

export class MalformedRow extends Error {}

const DELIMITERS = [',', '\t', ';', '|'];

export function countLines(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The number of cells that most rows have. */
export function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/**
 * Papa's own guess reads only ten rows and prefers the delimiter with the most cells, which the commas of prose, a
 * title row or a two-column table all defeat. This takes the one that gives the most rows of one width.
 */
function delimiterOf(text: string): string {
  const fit = (delimiter: string, quoteChar = '"'): number => {
    const { data, errors } = Papa.parse<string[]>(text.slice(0, 200_000), {
      delimiter,
      quoteChar,
      preview: 50,
      skipEmptyLines: true,
    });
    const width = usualWidth(data);
    const share = data.filter((cells) => cells.length === width).length / data.length;
    // Tabs and semicolons win ties with commas, which also turn up in sentences and numbers.
    return width < 2 || share <= 0.5 ? 0 : share - Math.min(errors.length, 5) / 100 + (delimiter === ',' ? 0 : 0.001);
  };
  const fits = DELIMITERS.map((delimiter) => Math.max(fit(delimiter), delimiter === '\t' ? fit(delimiter, '\0') : 0));
  return DELIMITERS[fits.indexOf(Math.max(...fits))];
}

function parse(text: string, delimiter: string, quoteChar: string): Row[] {
  const rows: Row[] = [];
  let [line, cursor] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) throw new MalformedRow(`line ${line + 1}: a quoted cell is not closed properly`);
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean) && !(line === 0 && /^sep=/i.test(cells[0]))) rows.push({ cells, line });
      line += countLines(text, cursor, meta.cursor);
      cursor = meta.cursor;
    },
  });
  return rows;
}

/** The rows of a CSV or TSV text, whatever its delimiter, with cells trimmed and empty rows left out. */
export function readRows(text: string): Row[] {
  const delimiter = delimiterOf(text);
  try {
    return parse(text, delimiter, '"');
  } catch (error) {
    // Many programs write tab-separated text with no quoting, so a quote there may be just a character.
    if (delimiter === '\t') return parse(text, delimiter, '\0');
    throw error;
  }
}
