// What is not prose though a parser takes it for text: the markup of site generators and note apps, secrets, and what a
// comment excuses.
import { readOpenText } from '../formats';
import type { Page } from '../page';
import { anyOf } from '../patterns';
import { NOT_PROSE } from './blocks';

/** A block that is never closed holds to the end. */
const between = (opening: string, closing: string): RegExp =>
  new RegExp(String.raw`${opening}[^]*?(?:${closing}|$(?![^]))`);
const VERBATIM = 'highlight|raw|code(?:block)?|verbatim|capture|comment|mermaid|katex|math';

const MARKUP = anyOf([
  between(String.raw`\{%-? *(?:${VERBATIM})\b`, String.raw`\{%-? *end(?:${VERBATIM})\b`),
  between(String.raw`\{\{[<%] *(?:${VERBATIM})\b(?![^}\n]*/[>%]\})`, String.raw`\{\{[<%] */(?:${VERBATIM})\b`),
  between(String.raw`#\+(?:begin|BEGIN)_(?!quote|QUOTE|verse|VERSE)`, String.raw`#\+(?:end|END)_`),
  /\{[^{}]{0,2000}(?:\{[^{}]{0,2000}\}[^{}]{0,2000}){0,20}\}/,
  /\[\[[^\n]{0,500}?\]\]|%%[^]{0,2000}?%%|<%[^]{0,2000}?%>/,
  /\$(?=\S)[^$\n]{0,500}[^\s$]\$(?!\d)/,
  // A placeholder or a tag that is no HTML; a directive; a field of Dataview; an emoji or role; an entity.
  /<[\w/][^<>\n]{0,300}>|^[ \t>]*:::.*|[\w-]{1,60}::|(?<!\w):[\w+-]{1,60}:|&\w{1,40};/,
  /\b[a-z]{2,12}:\/\/\S*/,
]);

/** In Markdown the parser has taken the code spans and links. Elsewhere these are code, or the labels of references. */
const INLINE_MARKUP =
  /`+[^`]{1,300}`+|(?<!\S)([=~+])\S(?:.{0,200}?\S)?\1(?!\w)|\[[^[\]\n]{0,300}\]|<<[^<>]{0,300}>>|\S+_(?!\w)/g;

const EXCUSE =
  /(?<=(?:<!--|\/\*|%%?|\/\/|#|\.\.) *)(?:kindred-(?:disable(?:-(?:next-)?line)?|enable)(?![\w-])|vale (?:off|on) *-->)/g;

/** Markup or a comment that is shown as code opens nothing. */
function withoutCode({ marks, listings }: Page, source: string): string {
  const units = Buffer.from(source, 'utf16le');
  const spans = marks.filter(({ role }) => typeof role !== 'string').map(({ from, to }) => [from, to]);
  for (const [from, to] of [...spans, ...listings]) units.fill(NOT_PROSE, 2 * from, 2 * to, 'utf16le');
  return units.toString('utf16le');
}

function ruleOutExcused(page: Page, source: string, isProse: Uint8Array): void {
  let from: number | undefined;
  for (const { index, 0: comment } of source.matchAll(EXCUSE)) {
    const next = page.lineEnd(index) + 1;
    if (comment.endsWith('next-line'))
      isProse.fill(0, next, page.lineEnd(next + Math.max(0, source.slice(next, next + 200).search(/\S/))));
    else if (comment.endsWith('line')) isProse.fill(0, page.lineStart(index), next);
    else if (/disable|off/.test(comment)) from ??= index;
    else {
      isProse.fill(0, from ?? index, index);
      from = undefined;
    }
  }
  if (from !== undefined) isProse.fill(0, from);
}

/** 1 for each character that the index reads as prose too, and that no pattern or comment rules out. */
export function proseMask(name: string, source: string, isParsed: boolean): Uint8Array {
  const page = readOpenText(name, source);
  const outsideCode = withoutCode(page, source);
  const isProse = new Uint8Array(source.length).fill(1);
  for (const { from, to, role } of page.marks) isProse.fill(Number(role === 'prose'), from, to);
  for (const [from, to] of [[0, page.body], ...page.listings, ...page.formulas]) isProse.fill(0, from, to);
  const ruleOut = (text: string, pattern: RegExp): void => {
    for (const { index, 0: found } of text.matchAll(pattern)) isProse.fill(0, index, index + found.length);
  };
  ruleOut(outsideCode, MARKUP);
  if (!isParsed) ruleOut(source, INLINE_MARKUP);
  // Secrets are masked in the page, and letters that markup spells are written out.
  for (let at = 0; at < source.length; at++) if (page.text[at] !== source[at]) isProse[at] = 0;
  ruleOutExcused(page, outsideCode, isProse);
  return isProse;
}
