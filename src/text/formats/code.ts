import { Page, Skip, type Format } from '../page';
import { markDeclarations } from './declarations';
import { ANY_KEYWORDS, NO_KEYWORDS, SYNTAXES, syntaxFor } from './syntaxes';

/** Documentation tags with their types, HTML tags, and directives to tools. */
const COMMENT_MARKUP =
  /```\w+|[@\\][a-zA-Z]+(?: +\{[^\n]{0,200}?\}(?!\}))?|<\/?[a-z]+(?: [a-z-]+="[^"\n]{0,200}"){0,5} ?\/?>|\]\([^()\s]{1,300}\)|:[a-z]+(?=[ :][^\n]{0,40}:)|\b(?:eslint-|prettier-|noqa|pylint:|type: ignore|SPDX-).*/g;
const STRING_MARKUP = /\\[a-z]|#(?:include|define|ifn?def|endif)\b|%[-#\d.]*[a-z]{1,2}\b/g;
const RELATIVE_PATH = /^['"](\.\.?\/[^'"\s]+)['"]$/;
const INCLUDE = /^[ \t]*(?:#\s*include\s*"([^"\n]+)"|from +(\.+)([\w.]*) +import +(\w*))/gm;

/** Marks a range as code in the language with this name or extension. Its comments are prose. */
export function markCode(page: Page, from: number, to: number, language: string, commentsOnly = false): void {
  page.listings.push([from, to]);
  const syntax = syntaxFor(language);
  if (!syntax) return page.mark(from, to, ANY_KEYWORDS);
  let codeFrom = from;
  const endCode = (at: number): void => {
    page.mark(codeFrom, at, commentsOnly ? 'hidden' : syntax.keywords);
    if (!syntax.hasBareStrings) page.expressions.push([codeFrom, at]);
  };
  page.scan(syntax.pattern, from, to, ([text, comment], start, end) => {
    endCode(start);
    codeFrom = end;
    if (comment !== undefined) return page.hideAll(COMMENT_MARKUP, start, end);
    const path = text[1] === '.' && RELATIVE_PATH.exec(text)?.[1];
    if (path) page.link(start + 1, path);
    // Template strings often hold code.
    page.mark(start, end, path ? 'hidden' : text[0] === '`' ? syntax.keywords : NO_KEYWORDS);
    page.hideAll(STRING_MARKUP, start, end);
  });
  endCode(to);
}

function screen(text: string): void {
  const sample = text.slice(0, 100_000).replace(/[\w+/=]{200,}/g, '');
  const long = sample.split('\n').filter((line) => line.length > 500 && !/(?:\p{L}+,? ){8}/u.test(line.slice(0, 500)));
  if (long.join('').length > sample.length / 2) throw new Skip('minified');
  if (/@generated\b|Code generated .{0,80}DO NOT EDIT/.test(text.slice(0, 500))) throw new Skip('generated');
}

export const code: Format = {
  extensions: SYNTAXES.flatMap((syntax) => syntax.extensions),
  prose: false,
  isCode: true,
  screen,
  read(text, { extension, commentsOnly }) {
    const page = new Page(text);
    markCode(page, 0, text.length, extension, commentsOnly);
    markDeclarations(page);
    page.scan(INCLUDE, 0, text.length, ([, header, dots, module, name], from) => {
      page.link(from, header ?? '../'.repeat(dots.length - 1) + (module || name).replaceAll('.', '/'));
    });
    return page;
  },
};
