// The prose of a file, found with the care that editing it needs. The index's patterns are faster, but may be wrong.
import { extensionOf, formatOf } from '../formats';
import { markFrontMatter } from '../formats/front-matter';
import { html } from '../formats/html';
import { markdown } from '../formats/markdown';
import { Page } from '../page';
import { readingOf, type Block, type Reading } from './blocks';
import { proseMask } from './guards';
import { HtmlReader } from './html';
import { lineBlocks } from './lines';
import { markdownBlocks, markdownShape } from './markdown';

interface Prose {
  /** Each block that holds one of these offsets, which must be in order. */
  readingsAt(offsets: number[]): Reading[];
  /** Whether a changed text is built just as this one is. */
  hasShapeOf(changed: string): boolean;
}

/** The same offsets, without what the parser would take for text or would not count. */
function bodyOf(source: string): string {
  const text = source.replace(/^\ufeff/, '\n');
  const start = markFrontMatter(new Page(text.replaceAll('\r', ' ')));
  return '\n'.repeat(start) + text.slice(start);
}

/** Throws for MDX that cannot be parsed. */
export function proseOf(name: string, written: string): Prose {
  const source = written.replace(/\r(?!\n)/g, '\n');
  const [format, isMdx] = [formatOf(name), extensionOf(name) === 'mdx'];
  const body = bodyOf(source);
  const blocks: Block[] =
    format === markdown
      ? markdownBlocks(body, isMdx)
      : format === html
        ? new HtmlReader().read(body, 0)
        : lineBlocks(body);
  const isProse = proseMask(name, source.replace(/^\ufeff/, '\n'), format === markdown || format === html);
  const shapeOf = (text: string): string =>
    format === markdown ? markdownShape(bodyOf(text), isMdx) : text.replace(/[\p{L}\p{M}\d\s.,'’-]+/gu, '');
  return {
    readingsAt(offsets) {
      let next = 0;
      const holdsOne = (block: Block): boolean => {
        while (offsets[next] < block[0].range[0]) next++;
        return offsets[next] < block.at(-1)!.range[1];
      };
      return blocks
        .filter((block) => block.length > 0 && holdsOne(block))
        .map((block) => readingOf(source, block, isProse));
    },
    hasShapeOf(changed) {
      try {
        return shapeOf(changed) === shapeOf(written);
      } catch {
        return false;
      }
    },
  };
}
