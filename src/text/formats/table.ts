import { decodeHTML } from 'entities/decode';
import { Page, Skip, type Format } from '../page';
import { countLines, eachRow, usualWidth, type Row } from '../rows';
import { heldBy, HOLDS_SECRETS } from '../secrets/names';
import { isSecretString } from '../secrets/values';

const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 500;
const ROWS_JOINED = 2000;
const TITLE = /^(?:(?:article|document) )?(?:title|titre|titel|título|subject|headline|标题|タイトル)$/i;
const BODY = /^(?:abstract|résumé|summary|text|body|content|description|摘要)$/i;
const NAMES = /author|affiliation|address|source|journal|publisher|institut|reference|funding/i;

/** Sentences have small letters at the start of many words, where lists of names have capitals. */
function isProse(cell: string): boolean {
  const sample = cell.slice(0, 300);
  return (sample.match(/(?:^|\s)[\p{Ll}\p{Lo}]/gu)?.length ?? 0) >= 4 || /[\u0e00-\u0e7f\u3040-\u9fff]{8}/.test(sample);
}

/** The first rows, and rows from all over the table. All of them at once would take many times the file's size. */
function sampleOf(text: string): { top: Row[]; spread: Row[] } {
  const top: Row[] = [];
  let spread: Row[] = [];
  let [nth, step] = [0, 1];
  for (const row of eachRow(text)) {
    if (nth < SAMPLE_ROWS) top.push(row);
    if (nth++ % step === 0 && spread.push(row) === 2 * SAMPLE_ROWS)
      [spread, step] = [spread.filter((_, at) => at % 2 === 0), 2 * step];
  }
  return { top, spread };
}

/** A password manager's export keeps further secrets in its notes, so no column of it is safe. */
function listsPasswords(rows: Row[]): boolean {
  const isHeading = (cell: string): boolean =>
    cell.length < 25 && cell.split(' ').length < 3 && heldBy(cell) === 'password';
  const heading = rows.slice(0, 10).findIndex(({ cells }) => cells.some(isHeading));
  if (heading < 0) return false;
  const column = rows[heading].cells.findIndex(isHeading);
  const values = rows.slice(heading + 1).flatMap(({ cells }) => cells[column] || []);
  const hasAccounts = rows[heading].cells.some((cell) => /user_? ?name|login|^url$/i.test(cell) && cell.length < 25);
  return hasAccounts || (heading === 0 && values.some((value) => isSecretString(value, 'password')));
}

interface Layout {
  width: number;
  firstLine: number;
  /** Those to read, with the title first. */
  columns: number[];
}

function layoutOf(text: string): Layout {
  const { top, spread } = sampleOf(text);
  const width = usualWidth(top.map(({ cells }) => cells));
  const whole = top.filter(({ cells }) => cells.length >= width);
  const named = whole.slice(0, 10).find(({ cells }) => cells.some((cell) => TITLE.test(cell) || BODY.test(cell)));
  const { cells: first = [], line = 0 } = named ?? whole[0] ?? {};
  const header = named || !first.some(isProse) ? first : [];
  if (header.join() === 'status,label,forms') throw new Skip('a term list');
  if (listsPasswords(top)) throw new Skip(HOLDS_SECRETS);

  const firstLine = header.length > 0 ? line + 1 : line;
  const sample = spread.filter((row) => row.line >= firstLine);
  const isOfDocuments = sample.length > 0 && [TITLE, BODY].every((name) => header.some((cell) => name.test(cell)));
  const holdsProse = (column: number): boolean => {
    const filled = sample.map(({ cells }) => cells[column]).filter(Boolean);
    // A table that names a title and a body is one of documents, however they are capitalised.
    if (isOfDocuments && (TITLE.test(header[column] ?? '') || BODY.test(header[column] ?? ''))) return true;
    return filled.filter(isProse).length > filled.length / 3 && !NAMES.test(header[column] ?? '');
  };
  const prose = [...Array(Math.min(Math.max(width, header.length), MAX_COLUMNS)).keys()].filter(holdsProse);
  if (prose.length === 0) throw new Skip('a table with no column of prose');
  const title = header.findIndex((name) => TITLE.test(name));
  return {
    width: header.length || width,
    firstLine,
    columns: title < 0 ? prose : [title, ...prose.filter((column) => column !== title)],
  };
}

/** The cells to read. A stray quote or delimiter moves cells out of their columns, and then the neighbours count too. */
function cellsOf({ cells }: Row, { columns, width }: Layout): string[] {
  const extra = cells.length - width;
  const isMoved = (cell: string, at: number): boolean =>
    !columns.includes(at) &&
    (extra > 0 ? columns.some((column) => column < at && at <= column + extra) : isProse(cell));
  const chosen = columns.map((column) => cells[column] ?? '');
  return extra === 0 ? chosen : [...chosen, ...cells.filter(isMoved)];
}

/** A line break that is written as a reference is on no line of the file. */
const decoded = (cell: string): string =>
  cell.includes('&') ? cell.replace(/.+/g, (line) => decodeHTML(line).replace(/[\n\r]/g, ' ')) : cell;

/** One document a row. The page holds the prose cells alone, each row on the line that it has in the file. */
export const table: Format = {
  extensions: ['csv', 'tsv', 'tab'],
  prose: false,
  unwraps: true,
  read(text) {
    const layout = layoutOf(text);
    const page = new Page('');
    const pieces: string[] = [];
    let [line, offset] = [0, 0];
    for (const row of eachRow(text)) {
      if (row.line < layout.firstLine) continue;
      const cells = cellsOf(row, layout).map(decoded);
      const content = cells.join(' | ');
      const gap = row.line - line;
      page.documents.push((offset += gap));
      if (cells[0]) page.headings.push([offset, offset + cells[0].length]);
      offset += content.length;
      line = row.line + countLines(content);
      if (pieces.push('\n'.repeat(gap), content) >= 2 * ROWS_JOINED) page.text += pieces.splice(0).join('');
    }
    page.text += pieces.join('');
    page.hideAll(/<\/?[a-z][\w:]{0,20}\/?>/g, 0, offset);
    return page;
  },
};
