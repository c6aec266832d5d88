import { Page, type Format } from '../page';
import { anyOf, escapeRegExp, matchAt } from '../patterns';
import { markCode } from './code';
import { markHtml } from './html';
import { ANY_KEYWORDS } from './syntaxes';

const MARKUP = anyOf([
  /^(?:\[source, {0,9}(?<language>[\w+#-]{1,30}).{0,300}\n(?:\.\S.{0,300}\n)?)?(?<fence>-{4,}|\.{4,}|\/{4,}|\+{4,})[ \t]*$/,
  /^(?<ticks>```)(?<named>[\w+#-]{0,30})[^`\n]{0,300}$/,
  /^={1,6} +(?<heading>.*)/,
  /(?<code>`[^`\n]{1,300}`)/,
  /\b(?:xref|link|include):{1,2}(?<target>[^\s[]{1,300})\[(?:[^\]\n]{0,200}=[^\]\n]{0,200}\])?/,
  /(?<![^\s(])(?<emphasis>_{1,2}|\*{1,2})[^\s_*][^_*\n]{0,300}\k<emphasis>(?!\w)/,
  // Attributes, comments, block options and admonition labels; other macros, references and anchors.
  /^:[\w!-]+:.*|^\/\/.*|^\[[^[\]\n]*\][ \t]*$|^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):/,
  /\[\.[\w.-]{1,60}\]|\b[a-z]{3,12}:{1,2}[^\s[]{0,300}\[(?:[^\]\n]{0,200}=[^\]\n]{0,200}\])?|<<[^\s,<>]{1,200}(?=[,>])|\[\[[^\]\n]{1,200}\]\]|\{[\w-]{1,60}\}/,
]);

/** The start of the title that the signs at `at` underline. They are as long as it is, give or take one. */
function titleAbove(page: Page, at: number, fence: string): number | undefined {
  const above = page.lineStart(Math.max(at - 1, 0));
  const title = page.text.slice(above, at).trimEnd();
  return /^[-+]/.test(fence) && /^[\p{L}\d].*[^:]$/u.test(title) && Math.abs(title.length - fence.length) <= 1
    ? above
    : undefined;
}

/** Marks the block that opens before `from`, and returns its end. A block that is never closed is no block. */
function markBlock(page: Page, from: number, fence: string, language: string, unclosed: Set<string>): number {
  const closing = new RegExp(`^${escapeRegExp(fence)}[ \\t]*$`, 'gm');
  const close = unclosed.has(fence) ? null : matchAt(closing, page.text, from);
  if (!close) {
    unclosed.add(fence);
    return from;
  }
  if (fence[0] === '/') page.hide(from, close.index);
  else if (fence[0] === '+') markHtml(page, from, close.index, { template: false });
  else markCode(page, from, close.index, language);
  return close.index + fence.length;
}

const LONGEST_FENCE = 200;

export const asciidoc: Format = {
  extensions: ['adoc', 'asciidoc'],
  prose: true,
  read(text) {
    const page = new Page(text);
    const unclosed = new Set<string>();
    page.scan(MARKUP, 0, text.length, ({ groups }, from, to) => {
      const { ticks, named = '', fence = ticks, language = named, heading, code, target, emphasis } = groups!;
      if (code) return page.mark(from, to, ANY_KEYWORDS);
      if (heading !== undefined) {
        page.heading(to - heading.length, to);
        return to - heading.length;
      }
      if (emphasis) {
        page.hide(from, from + emphasis.length);
        page.hide(to - emphasis.length, to);
        return from + emphasis.length;
      }
      page.hide(from, to);
      if (target) page.link(text.indexOf(target, from), target);
      if (!fence || fence.length > LONGEST_FENCE) return;
      const title = language ? undefined : titleAbove(page, from, fence);
      return title === undefined ? markBlock(page, to, fence, language, unclosed) : page.heading(title, from);
    });
    return page;
  },
};
