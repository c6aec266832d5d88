import { decodeHTML } from 'entities/decode';
import { Page, Skip, type Format } from '../page';
import { countLines, MalformedRow, readRows, usualWidth, type Row } from '../rows';

const SAMPLE_ROWS = 200;
const TITLE = /^(?:(?:article|document) )?(?:title|titre|titel|título|subject|headline|标题|タイトル)$/i;
const BODY = /^(?:abstract|résumé|summary|text|body|content|description|摘要)$/i;
const NAMES = /author|affiliation|address|source|journal|publisher|institut|reference|funding/i;

/** Sentences have small letters at the start of many words, where lists of names have capitals. */
function isProse(cell: string): boolean {
  const sample = cell.slice(0, 300);
  return (sample.match(/(?:^|\s)[\p{Ll}\p{Lo}]/gu)?.length ?? 0) >= 4 || /[\u0e00-\u0e7f\u3040-\u9fff]{8}/.test(sample);
}

function rowsOf(text: string): Row[] {
  try {
    return readRows(text);
  } catch (error) {
    throw error instanceof MalformedRow ? new Skip(`not a valid table: ${error.message}`) : error;
  }
}

/** One document a row. The page holds the prose cells alone, each row on the line that it has in the file. */
export const table: Format = {
  extensions: ['csv', 'tsv', 'tab'],
  prose: false,
  unwraps: true,
  read(text) {
    const rows = rowsOf(text);
    const width = usualWidth(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells));
    const named = rows
      .slice(0, 10)
      .findIndex(({ cells }) => cells.length >= width && cells.some((cell) => TITLE.test(cell) || BODY.test(cell)));
    const first =
      named >= 0
        ? named
        : Math.max(
            0,
            rows.findIndex(({ cells }) => cells.length >= width),
          );
    const hasHeader = named >= 0 || !rows[first]?.cells.some(isProse);
    const header = hasHeader ? (rows[first]?.cells ?? []) : [];
    const body = rows.slice(hasHeader ? first + 1 : first);
    if (header.join() === 'status,label,forms') throw new Skip('a term list');

    const sample = body.filter((_, at) => at % Math.ceil(body.length / SAMPLE_ROWS) === 0);
    const isOfDocuments = body.length > 0 && [TITLE, BODY].every((name) => header.some((cell) => name.test(cell)));
    const holdsProse = (column: number): boolean => {
      const filled = sample.map(({ cells }) => cells[column]).filter(Boolean);
      // A table that names a title and a body is one of documents, however they are capitalised.
      if (isOfDocuments && (TITLE.test(header[column] ?? '') || BODY.test(header[column] ?? ''))) return true;
      return filled.filter(isProse).length > filled.length / 3 && !NAMES.test(header[column] ?? '');
    };
    const prose = Array.from({ length: Math.min(Math.max(width, header.length), 500) }, (_, column) => column).filter(
      holdsProse,
    );
    if (prose.length === 0) throw new Skip('a table with no column of prose');
    const title = header.findIndex((name) => TITLE.test(name));
    const columns = title < 0 ? prose : [title, ...prose.filter((column) => column !== title)];

    let line = 0;
    const texts = body.map((row) => {
      const gap = '\n'.repeat(row.line - line);
      const cells = columns.map((column) => decodeHTML(row.cells[column] ?? ''));
      const content = cells.join(' | ');
      line = row.line + countLines(content);
      return { gap, content, title: cells[0] };
    });
    const page = new Page(texts.map(({ gap, content }) => gap + content).join(''));
    let offset = 0;
    for (const { gap, content, title } of texts) {
      page.documents.push((offset += gap.length));
      page.heading(offset, title);
      offset += content.length;
    }
    page.hideAll(/<\/?[a-z][\w:]{0,20}\/?>/g, 0, offset);
    return page;
  },
};
