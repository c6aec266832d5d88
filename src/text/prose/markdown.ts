// The prose of Markdown, as micromark parses it.
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { mathFromMarkdown } from 'mdast-util-math';
import { mdxExpressionFromMarkdown } from 'mdast-util-mdx-expression';
import { mdxJsxFromMarkdown } from 'mdast-util-mdx-jsx';
import { gfm } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { mdx } from 'micromark-extension-mdx';
import type { Range } from '../page';
import { LOCKS, type Block } from './blocks';
import { holdsNoProse, HtmlReader } from './html';

/** In words. */
const LONGEST_NAME = 3;
const CALLOUT = /^>\s*(?:\[!|\*\*(?:note|tip|warning|important|caution))/i;
/** Only MDX runs it, but people write it in Markdown too. */
const MODULE = /^(?:import\s[^]{0,500}?['"]|export (?:default|const|let|function|async|class|\{|\*))/;

function parse(source: string, isMdx: boolean): Nodes {
  // Two prices in a paragraph are no formula. The formulas within a line are ruled out afterwards.
  const extensions = [gfm(), math({ singleDollarTextMath: false }), ...(isMdx ? [mdx()] : [])];
  // Bare addresses are links already. The transform that looks for more of them drops the offsets.
  const withGfm = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));
  const mdastExtensions = [withGfm, mathFromMarkdown(), mdxJsxFromMarkdown(), mdxExpressionFromMarkdown()];
  return fromMarkdown(source, { extensions, mdastExtensions });
}

const rangeOf = ({ position }: Nodes): Range => [position!.start.offset!, position!.end.offset!];

function lockOf(node: Nodes, written: string): string | undefined {
  if (node.type === 'heading') return /\{ ?#[^{}]+\}[ #]*$/.test(written) ? undefined : LOCKS.heading;
  if (node.type === 'linkReference') return node.referenceType === 'full' ? undefined : LOCKS.label;
  return node.type === 'blockquote' && !CALLOUT.test(written) ? LOCKS.quotation : undefined;
}

/** Throws for MDX with a mistake in it. The source must have no byte order mark, which the parser would not count. */
export function markdownBlocks(source: string, isMdx: boolean): Block[] {
  const blocks: Block[] = [[]];
  const html = new HtmlReader();

  function visit(node: Nodes, outerLock: string | undefined, isInline: boolean): void {
    const range = rangeOf(node);
    const written = source.slice(...range);
    const lock = outerLock ?? lockOf(node, written);
    const isBlock = node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell';
    if (isBlock) blocks.push([]);
    const isProse =
      !(node.type === 'link' && !written.startsWith('[')) &&
      !(node.type === 'paragraph' && MODULE.test(written)) &&
      !('name' in node && holdsNoProse(node.name ?? ''));
    if (node.type === 'html') {
      const inner = html.read(written, range[0]);
      if (!isInline) blocks.push(...inner, []);
    } else if (node.type === 'text') {
      const { isGap, lock: byHtml } = html.state;
      blocks.at(-1)!.push({ range, isGap, lock: lock ?? byHtml });
    } else if ('children' in node && isProse) {
      // A word or two set off by themselves are as a rule the name of something on the screen or in the code.
      const isName =
        (node.type === 'emphasis' || node.type === 'strong') && written.split(/\s+/).length <= LONGEST_NAME;
      for (const child of node.children)
        visit(child, lock ?? (isName ? LOCKS.emphasised : undefined), isInline || isBlock);
    } else if (isInline) blocks.at(-1)!.push({ range, isGap: true });
  }
  visit(parse(source, isMdx), undefined, false);
  return blocks;
}

/** All of a document but its words, to tell whether an edit has changed anything else. */
export const markdownShape = (source: string, isMdx: boolean): string =>
  JSON.stringify(parse(source, isMdx), function (this: Nodes, key, value: unknown) {
    if (key === 'position' || (key === 'value' && this.type === 'text')) return undefined;
    return key === 'value' && this.type === 'html' ? (value as string).match(/<[^<>]*>?|&/g) : value;
  });
