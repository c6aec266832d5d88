import { MalformedRow, readRows, usualWidth } from '../text/rows';

const MAX_TERMS = 2000;
const LARGEST_COUNT = 2 ** 31 - 1;

export interface CountTable {
  terms: string[];
  rows: number[][];
}

/** A whole number as spreadsheets write it: `1200`, `1,200`, `1 200`, `1200.0`, `1.2E+03`. */
function parseCount(cell: string, fail: (problem: string) => never): number {
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(cell))
    fail(`“${cell}” could be a fraction or thousands; write counts without separators`);
  const bare = /^[1-9]\d{0,2}(?:[,.'’\s]\d{3})+$/.test(cell)
    ? cell.replace(/\D/g, '')
    : cell
        .replace(/^([1-9]\d{0,2}(?:,\d{3})+)\.0+$/, (_, whole: string) => whole.replaceAll(',', ''))
        .replace(',', '.');
  if (!/^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i.test(bare))
    fail(cell ? `“${cell}” is not a number` : 'the cell is empty; write 0 for terms that never meet');
  const count = Number(bare);
  if (count < 0) fail(`the count ${cell} is negative`);
  if (!Number.isInteger(count) || count > LARGEST_COUNT) fail(`the count ${cell} is not a whole number below 2^31`);
  return count;
}

/**
 * Reads co-occurrence counts with the terms in the first row and column. Throws a `MalformedRow` that names the cause.
 */
export function readCountTable(text: string): CountTable {
  const all = readRows(text);
  // Spreadsheets pad rows with empty cells, and people put a title above a table or leave a margin beside it.
  const margin = Math.max(0, Math.min(...all.slice(0, 10_000).map(({ cells }) => cells.findIndex(Boolean))));
  const trimmed = all.map(({ cells, line }) => ({
    cells: cells.slice(margin, cells.findLastIndex(Boolean) + 1),
    line,
  }));
  const isTitle = ({ cells }: { cells: string[] }): boolean =>
    cells.length === 1 && usualWidth(trimmed.map((row) => row.cells)) > 1;
  const [header, ...body] = trimmed.slice(
    Math.max(
      0,
      trimmed.slice(0, 10).findIndex((row) => !isTitle(row)),
    ),
  );
  if (!header || body.length === 0)
    throw new MalformedRow(`row ${(header?.line ?? 0) + 1}: expected a row of terms and then a row of counts for each`);
  // R writes no cell in the corner.
  const terms = (
    header.cells[0] === body[0].cells[0] && header.cells.length < body[0].cells.length
      ? header.cells
      : header.cells.slice(1)
  ).map((term) => term.normalize());
  const failAt = (line: number, problem: string): never => {
    throw new MalformedRow(`row ${line + 1}${problem}`);
  };
  if (terms.length > MAX_TERMS) failAt(header.line, `: ${terms.length} terms are more than the limit of ${MAX_TERMS}`);
  terms.forEach((term, nth) => {
    if (!term || terms.indexOf(term) < nth)
      failAt(header.line, term ? `: the term “${term}” is given twice` : `: column ${nth + 2} has no term`);
  });

  const rows = new Array<number[]>(terms.length);
  const lines = new Array<number>(terms.length);
  for (const {
    cells: [label, ...cells],
    line,
  } of body) {
    const exact = terms.indexOf(label.normalize());
    const nth = exact >= 0 ? exact : terms.findIndex((term) => term.toLowerCase() === label.normalize().toLowerCase());
    const fail = (problem: string): never => failAt(line, ` (${label})${problem}`);
    if (nth < 0) fail(': this term is not in the first row');
    if (rows[nth]) fail(': this term already has a row');
    if (cells.length !== terms.length) fail(`: expected ${terms.length} counts but found ${cells.length}`);
    rows[nth] = cells.map((cell, column) =>
      parseCount(cell, (problem) => fail(`, column “${terms[column]}”: ${problem}`)),
    );
    lines[nth] = line;
  }
  terms.forEach((term, i) => {
    if (!rows[i])
      failAt(body[body.length - 1].line + 1, `: the row for “${term}” is missing, so the matrix is not square`);
    const j = rows[i].findIndex((count, other) => other < i && count !== rows[other][i]);
    if (j >= 0)
      failAt(
        lines[i],
        ` (${term}): the matrix is not symmetric: column “${terms[j]}” has ${rows[i][j]}, but the row of “${terms[j]}” has ${rows[j][i]}`,
      );
  });
  return { terms, rows };
}
