import { Page, type Format } from '../../page';
import { markFrontMatter } from '../front-matter';
import { BlockReader } from './blocks';
import { InlineReader } from './inline';

// CommonMark's two phases, blocks and then inline text, without the tree. Parsers that give offsets take several times
// as long as the whole scan. Markup that is never closed hides nothing, even where a browser would lose the rest.

export function readMarkdown(source: string, isMdx = false): Page {
  const page = new Page(source);
  const { runs, labels } = new BlockReader(page, isMdx).read(markFrontMatter(page));
  const inline = new InlineReader(page, labels, isMdx);
  for (const run of runs) inline.read(run);
  page.overwrite(inline.edits);
  return page;
}

export const markdown: Format = {
  extensions: ['md', 'markdown', 'mdx', 'mdown', 'mkd', 'qmd', 'rmd'],
  prose: true,
  read: (text, { extension }) => readMarkdown(text, extension === 'mdx'),
};
