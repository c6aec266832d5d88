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
  } catch (error) {
    throw new Skip(`not a valid notebook: ${(error as Error).message}`);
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
      markCode(part, 0, source.length, typeof named === 'string' ? named : 'python', commentsOnly);
      return part;
    });
    const page = new Page(parts.map(({ text }) => text).join(''));
    let offset = 0;
    for (const part of parts) {
      for (const { from, to, role } of part.marks) page.mark(offset + from, offset + to, role);
      for (const { at, title } of part.headings) page.heading(offset + at, title);
      for (const [from, to] of part.listings) page.listings.push([offset + from, offset + to]);
      for (const link of part.links) page.links.push(link);
      offset += part.text.length;
    }
    return page;
  },
};
