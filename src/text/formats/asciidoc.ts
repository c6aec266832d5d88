import { Page, type Format } from '../page';
import { anyOf } from '../patterns';
import { markCode } from './code';
import { ANY_KEYWORDS } from './syntaxes';

const MARKUP = anyOf([
  /^(?:\[source, *(?<language>[\w+#-]+).*\n)?(?<fence>-{4,}|\.{4,}|\/{4,}|\+{4,}|```)[ \t]*$/,
  /^={1,6} +(?<heading>.*)/,
  /(?<code>`[^`\n]{1,300}`)/,
  /\b(?:xref|link|include):{1,2}(?<target>[^\s[]{1,300})\[(?:[^\]\n]{0,200}=[^\]\n]{0,200}\])?/,
  /(?<![^\s(])(?<emphasis>_{1,2})[^\s_][^_\n]{0,300}\k<emphasis>(?!\w)/,
  // Attributes, comments, block options and admonition labels; other macros, references and anchors.
  /^:[\w!-]+:.*|^\/\/.*|^\[.*\][ \t]*$|^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):/,
  /\[\.[\w.-]{1,60}\]|\b[a-z]{3,12}:{1,2}[^\s[]{0,300}\[(?:[^\]\n]{0,200}=[^\]\n]{0,200}\])?|<<[^,>\n]{1,200}|\[\[[^\]\n]{1,200}\]\]|\{[\w-]{1,60}\}/,
]);

export const asciidoc: Format = {
  extensions: ['adoc', 'asciidoc'],
  prose: true,
  read(text) {
    const page = new Page(text);
    page.scan(MARKUP, 0, text.length, ({ groups }, from, to) => {
      const { fence, language = '', heading, code, target, emphasis } = groups!;
      if (code) return page.mark(from, to, ANY_KEYWORDS);
      if (heading !== undefined) {
        page.heading(from, heading);
        return to - heading.length;
      }
      if (emphasis) {
        page.hide(from, from + emphasis.length);
        return page.hide(to - emphasis.length, to);
      }
      page.hide(from, to);
      if (target) page.links.push(target);
      if (!fence) return;
      const close = text.indexOf(`\n${fence}`, to);
      const end = close < 0 ? text.length : close;
      if (/^[/+]/.test(fence)) page.hide(to, end);
      else markCode(page, to, end, language);
      return end + 1 + fence.length;
    });
    return page;
  },
};
