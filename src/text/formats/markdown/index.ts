import { Page, type Format } from '../page';
import { anyOf } from '../patterns';
import { markCode } from './code';
import { decodeInPlace } from './entities';
import { markFrontMatter } from './front-matter';
import { markHtml } from './html';
import { ANY_KEYWORDS } from './syntaxes';

// Markdown parsers give no offsets for inline text and are several times slower than the rest of the scan, so this
// reader finds just what is not prose. Every repeat is bounded or ends with its line, which keeps it linear.

const BLOCKS = anyOf([
  /^[ \t>]*(?:[-*] +)?(?<fence>`{3,}(?!.*`)|~{3,})[ \t{.]*(?<language>[\w+#-]*).*/,
  /^ {0,3}#{1,6}[ \t]+(?<heading>.*)/,
  /^(?<underline>={3,}|-{3,})[ \t]*$/,
  /^ ?\n(?: {4}|\t).*/,
]);

const INLINE = anyOf([
  /(?<ticks>`{1,3})[^`\n][^\n]{0,500}?\k<ticks>/,
  /\[\[(?<wiki>[^[\]\n]{1,300})\]\]/,
  /\]\([ \t]*(?<target><[^<>\n]*>|[^()\s]*(?:\([^()\s]*\)[^()\s]*){0,3})(?:[ \t]+["'][^\n]{0,300}?["'])?[ \t]*\)/,
  /^ {0,3}\[[^^\]\n][^\]\n]{0,200}\]:[ \t]*(?<definition>\S+)(?:[ \t]+["'(].*)?$/,
  /(?<![^\s])#(?<tag>[^\s\d!-/:-@[-`{-~][^\s!-,.:-@[-^`{-~]*)/,
  /(?<![\w.\u00c0-\u1fff])(?<emphasis>_{1,3})(?!_?(?:proto|init|main|name|file|all|dict|class|doc|call|str|repr|len|iter|new|future|dirname|version|tests)__)[^\s_][^_\n]{0,300}\k<emphasis>(?!\w)/,
  /<!--[^]*?(?:-->|$(?![^]))/,
  /^<(?<raw>script|style)\b[^]*?(?:<\/\k<raw>>|$(?![^]))/,
  /<\/?[A-Za-z][\w:.-]{0,40}(?:\s[^<>]{0,2000})?\/?>/,
  // Reference labels, footnotes, alerts and includes; anchors and attributes; templates; containers; formulas.
  /\]\[[^\]\n]{1,100}\]|\[[!^][\w-]{1,40}(?:\]|(?= ?\[))/,
  /\{[#:.][^{}\n]{0,200}\}|\{\{[^{}\n]{0,200}\}\}|\{%[^%\n]{0,200}%\}|\{\/\*[^{}\n]{0,200}\*\/\}/,
  /^[ \t]*:::+(?:[ \t]*[\w-]+)?(?:.*=.*)?|^!!! +\w+/,
  /\$\$[^$]{1,5000}\$\$|\\[a-zA-Z]{2,}/,
]);

const MDX_STATEMENT = /^(?:import|export) .*(?:\n[ \t}].*)*/gm;
/** Markup languages, as fences name them. */
const TAGGED = /^(?:html|vue|vue-html|svelte|astro|xml|xaml|svg)$/i;

const plainTitle = (title: string): string =>
  title.slice(0, 300).replace(/\{#[^}]*\}|<[^>]*>|\]\([^)]*\)|[`*[\]\\]|\s#+\s*$|\u00ad/g, '');

function markInline(page: Page, from: number, to: number): void {
  page.scan(INLINE, from, to, ({ groups }, start, end) => {
    const { ticks, wiki, target, definition, tag, emphasis } = groups!;
    if (ticks) return page.mark(start, end, ANY_KEYWORDS);
    if (tag) return page.mark(start, end, 'tag');
    if (wiki) {
      page.links.push(`[[${wiki.split(/[|#]/)[0].trim()}`);
      return page.mark(start, end, page.text[start - 1] === '!' ? 'hidden' : 'tag');
    }
    if (emphasis) {
      page.hide(start, start + emphasis.length);
      page.hide(end - emphasis.length, end);
      return start + emphasis.length;
    }
    const link = target ?? definition;
    if (link && !/^(?:[a-z]+:|#)/i.test(link)) page.links.push(link.replace(/^<|>$/g, ''));
    page.hide(start, end);
  });
}

/** Marks a fenced block whose opening line ends at `from`, and returns its end. */
function markFence(page: Page, from: number, fence: string, language: string): number {
  const closing = fence[0] === '`' ? /^[ \t>]*(`{3,})[ \t]*$/gm : /^[ \t>]*(~{3,})[ \t]*$/gm;
  closing.lastIndex = from;
  let match = closing.exec(page.text);
  while (match && match[1].length < fence.length) match = closing.exec(page.text);
  const to = match?.index ?? page.text.length;
  if (TAGGED.test(language)) markHtml(page, from, to, { template: true });
  else markCode(page, from, to, language);
  return to + (match?.[0].length ?? 0);
}

/** Indented text is code, unless it goes on a list item, a note or an HTML block. */
function isIndentedCode(page: Page, at: number): boolean {
  const before = page.text.slice(Math.max(0, at - 2000), at).split('\n');
  const opener = before.findLast((line) => /^ {0,3}\S/.test(line)) ?? '';
  return !/^(?: |[-*+] |\d+[.)] |<|!!!|\[\^|:)/.test(opener);
}

export function readMarkdown(source: string, isMdx = false): Page {
  const page = new Page(decodeInPlace(source));
  const { text } = page;
  const body = markFrontMatter(page);
  let proseFrom = body;
  const endProse = (at: number): void => {
    markInline(page, proseFrom, at);
    if (isMdx) page.hideAll(MDX_STATEMENT, proseFrom, at);
  };
  page.scan(BLOCKS, body, text.length, ({ groups }, from, to) => {
    const { fence, language, heading, underline } = groups!;
    if (fence) {
      endProse(from);
      page.hide(from, to);
      return (proseFrom = markFence(page, to, fence, language));
    }
    if (heading !== undefined) return page.heading(from, plainTitle(heading));
    if (underline) {
      const above = page.lineStart(Math.max(from - 1, 0));
      return above >= proseFrom ? page.heading(above, plainTitle(text.slice(above, from))) : undefined;
    }
    if (isMdx || !isIndentedCode(page, from)) return from + 1;
    endProse(from);
    const unindented = /\n(?! {4}|\t| *\n)/g;
    unindented.lastIndex = to;
    proseFrom = unindented.exec(text)?.index ?? text.length;
    page.mark(from, proseFrom, ANY_KEYWORDS);
    return proseFrom;
  });
  endProse(text.length);
  return page;
}

export const markdown: Format = {
  extensions: ['md', 'markdown', 'mdx', 'mdown', 'mkd', 'qmd', 'rmd'],
  prose: true,
  read: (text, { extension }) => readMarkdown(text, extension === 'mdx'),
};
