import { Page, type Format } from '../page';
import { anyOf } from '../patterns';
import { markCode } from './code';
import { ANY_KEYWORDS } from './syntaxes';

const MARKUP = anyOf([
  /^(?<indent>[ \t]*)\.\. +(?:\|[^|\n]+\| +)?(?<directive>[\w:-]+)::(?<argument>.*)/,
  /^[ \t]*\.\. +_.*|^[ \t]*:[\w -]{1,40}:(?=\s)/,
  /^(?<underline>(?<sign>[=\-~^"#*+])\k<sign>{2,})[ \t]*$/,
  /(?<literal>::)[ \t]*$/,
  /(?<!\S)\*{1,2}(?=\w)|(?<=[\w.:!?])\*{1,2}(?![\w*])/,
  /(?<code>``[^`\n]{1,300}``)/,
  /:(?<role>[\w:+-]{1,30}):`(?<content>[^`]{1,300})`/,
  /\[#[\w-]{0,40}\]_?|<[^<>`\n]{1,300}>`_{0,2}|\|[\w-]{1,40}\||(?<=[\w`\]])_{1,2}(?=[\s.,;:)])(?<!__\w+__)/,
]);

const CODE_DIRECTIVE = /^(?:code|code-block|sourcecode|doctest|testcode|ipython)$/;
const HIDDEN_DIRECTIVE = /^(?:toctree|math|raw|image|include|literalinclude|highlight|index|meta|contents)$/;
const PATH_ARGUMENT = /^(?:figure|version\w+|deprecated)$/;
const OPTIONS = /(?:\n[ \t]+:[\w-]+:.*)*/y;

/** The end of the lines after `from` that are blank or indented deeper than `indent`. */
function indentedEnd(text: string, from: number, indent: number): number {
  const shallow = new RegExp(`\\n[ \\t]{0,${Math.min(indent, 200)}}\\S`, 'g');
  shallow.lastIndex = from;
  return shallow.exec(text)?.index ?? text.length;
}

function markDirective(page: Page, from: number, to: number, groups: Record<string, string>): number {
  const { indent, directive, argument } = groups;
  OPTIONS.lastIndex = to;
  const body = to + OPTIONS.exec(page.text)![0].length;
  const isCode = CODE_DIRECTIVE.test(directive);
  if (isCode || HIDDEN_DIRECTIVE.test(directive)) {
    const end = Math.max(body, indentedEnd(page.text, to, indent.length));
    page.hide(from, isCode ? body : end);
    if (isCode) markCode(page, body, end, argument.trim());
    return end;
  }
  page.hide(from, PATH_ARGUMENT.test(directive) ? to : to - argument.length);
  page.hide(to, body);
  return body > to ? body : to - argument.length;
}

export const rest: Format = {
  extensions: ['rst', 'rest', 'restructuredtext'],
  prose: true,
  read(text) {
    const page = new Page(text);
    page.scan(MARKUP, 0, text.length, ({ groups }, from, to) => {
      const { directive, underline, literal, code, role, content } = groups!;
      if (directive) return markDirective(page, from, to, groups!);
      if (code) return page.mark(from, to, ANY_KEYWORDS);
      if (underline) {
        const above = page.lineStart(Math.max(from - 1, 0));
        return page.heading(above, from);
      }
      if (literal) {
        const end = indentedEnd(text, to, text.slice(page.lineStart(from), to).search(/\S/));
        page.mark(to, end, ANY_KEYWORDS);
        return end;
      }
      if (!role) return page.hide(from, to);
      const [, label, target] = /^([^<]*)(?:<(.*)>)?/.exec(content)!;
      const start = to - content.length - 1;
      const isReference = /^(?:doc|ref|math|cite|download)$/.test(role);
      if (role === 'doc') page.link(start, target ?? label);
      page.hide(from, isReference && !target ? to : start);
      page.hide(start + label.length, to);
      if (!isReference && !/^(?:term|dfn|emphasis|strong|abbr)$/.test(role)) page.mark(start, to, ANY_KEYWORDS);
    });
    return page;
  },
};
