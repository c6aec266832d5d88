import { Page, Skip, type Format } from '../page';
import { markCode } from './code';
import { readMarkdown } from './markdown';

interface Notebook {
  cells?: ({ cell_type?: unknown; source?: unknown } | null)[];
  metadata?: { language_info?: { name?: unknown }; kernelspec?: { language?: unknown } };
}

function parse(json: string): Notebook | null {
  try {
    return JSON.parse(json) as Notebook | null;
  } catch {
    // The parser's own message quotes the file, and reasons are shown and saved.
    throw new Skip('not a valid notebook: its JSON has a mistake');
  }
}

/** The page is the cells' sources with an empty line after each, and line numbers count in that text. */
export const notebook: Format = {
  extensions: ['ipynb'],
  prose: true,
  unwraps: true,
  read(json, { commentsOnly }) {
    const { cells, metadata } = parse(json) ?? {};
    if (!Array.isArray(cells)) throw new Skip('not a valid notebook: it has no list of cells');
    const named = metadata?.language_info?.name ?? metadata?.kernelspec?.language;
    const parts = cells.map((cell) => {
      const lines = [cell?.source].flat().filter((line) => typeof line === 'string');
      const source = `${lines.join('').replace(/\r\n?/g, '\n')}\n\n`;
      if (cell?.cell_type !== 'code') return readMarkdown(source);
      const part = new Page(source);
      markCode(
        part,
        0,
        source.length,
        /^%%(?:bash|sh|writefile)\b/.test(source) ? 'sh' : typeof named === 'string' ? named : 'python',
        commentsOnly,
      );
      return part;
    });
    return Page.join(parts);
  },
};
