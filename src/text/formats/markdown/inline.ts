import { KINDS, LETTER } from '../../characters';
import { SOFT_HYPHEN, type Edit, type Page } from '../../page';
import { matchAt } from '../../patterns';
import { decodedInPlace, ENTITY } from '../entities';
import { ANY_KEYWORDS } from '../syntaxes';
import type { Run } from './blocks';
import { DIALECT_MARKUP, hideTag, MARKER_IN_TEXT, MDX_EXPRESSION, PROSE_ROLE } from './dialects';
import { delimiterOf, pairDelimiters, type Delimiter } from './emphasis';
import { Formulas } from './formulas';
import { Lookahead } from './html-blocks';
import { DESTINATION, LABEL, labelKey, SPACE, sticky, TAG, TITLE } from './syntax';

/** An underscore between two letters is no sign. */
const SIGNS = /[\\`<[\]$*#{&^]|:::|:(?=[a-z]{6,11}-)|_(?![a-z\d](?<=[a-z\d]_.))/gi;
const SIGNS_IN_HTML = /[<{&]/g;

const TARGET = sticky(String.raw`\(${SPACE}(?:(${DESTINATION})(?:(?=\s)${SPACE}(?:${TITLE}))?${SPACE})?\)`, 'd');
const REFERENCE = sticky(LABEL);
/** A wiki link's folder, name and extension. Only the name says what the note is about. */
const WIKI_PATH = /^\[\[((?:[^|#]*\/)?)([^|#]*?)(\.md)?(?:\\?[|#]|$)/;
const IMAGE_NAME = /\.(?:png|jpe?g|gif|webp|svg|avif)(?:\|[\dx]+)?$/i;
const WIKI_LINK = /\[\[[^[\]\n]{1,300}(?=\]\](?!\())/y;
/** `[!NOTE]`, and the includes and blocks of Microsoft's docs. */
const ALERT =
  /(?<=(?:^|\n)[ \t]{0,40})\[![\w-]{1,40}(?: class="[^"\n]{0,100}")?(?=\](?![([]))|\[!(?:include|code-?[\w-]{0,20})(?= ?\[)/iy;
const HASH_TAG = /(?<!\S)#[^\s\d!-/:-@[-`{-~][^\s!-,.:-@[-^`{-~]*/y;
const AUTOLINK = /<(?:[a-z][a-z\d+.-]{1,31}:[^\s<>]*|[\w.!#$%&'*+/=?^`{|}~-]{1,100}@[a-z\d.-]{1,200})>/iy;
const HTML_TAG = sticky(TAG);
const JSX_TAG =
  /<\/?[A-Za-z][\w:.-]{0,60}(?:\s(?:[^<>{}"]|"[^"]{0,2000}"|\{(?:[^{}]|\{[^{}]{0,2000}\}){0,2000}\}){0,2000})?\/?>/y;
const DECLARATION = /<(?:\?[^<>]{0,2000}\?|![A-Za-z][^<>]{0,2000})>/y;
const STYLE_TAG = /^<\/?(?:b|i|u|em|strong|mark|wbr) ?\/?>$/i;
const ONE_ENTITY = sticky(ENTITY.source);
const COMMENT_END = /-->/g;
const NOT_SHOWN: Record<string, RegExp> = { script: /<\/script>/gi, style: /<\/style>/gi };
/** Python's and JavaScript's special names, which writers seldom mean to be bold. */
const DUNDER =
  /__(?:proto|init|main|name|file|all|dict|class|doc|call|str|repr|len|iter|new|future|dirname|version|tests)__/y;
const ESCAPES = /(?:\\[!-/:-@[-`{-~]){1,100}/y;

const isLetter = (text: string, at: number): boolean =>
  at >= 0 && at < text.length && KINDS[text.charCodeAt(at)] === LETTER;

interface Bracket {
  at: number;
  isImage: boolean;
  /** How many delimiters came before it. */
  delimiters: number;
}

/**
 * Marks what is not prose in the runs of one page, in order. Each method takes a sign's offset in the run, and returns
 * where to go on.
 */
export class InlineReader {
  /** For the page, once all runs are read. */
  readonly edits: Edit[] = [];
  private readonly formulas: Formulas;
  private readonly ahead: Lookahead;
  private text = '';
  private offset = 0;
  private brackets: Bracket[] = [];
  private delimiters: Delimiter[] = [];
  /** The signs and tags of bold and italic text. */
  private readonly styles: { from: number; to: number }[] = [];
  /** Links do not nest, so no bracket before this offset opens one. */
  private lastLink = 0;
  /** The lengths of the runs of backticks that are not closed. */
  private unclosed: number[] = [];

  constructor(
    private readonly page: Page,
    private readonly labels: Set<string>,
    private readonly isMdx: boolean,
  ) {
    this.formulas = new Formulas(page);
    this.ahead = new Lookahead(page.text);
  }

  read({ from, text, isHtml }: Run): void {
    const signs = isHtml ? SIGNS_IN_HTML : SIGNS;
    this.text = text;
    this.offset = from;
    this.lastLink = 0;
    if (this.brackets.length + this.unclosed.length > 0) [this.brackets, this.unclosed] = [[], []];
    for (signs.lastIndex = 0; signs.test(text);) signs.lastIndex = this.sign(signs.lastIndex - 1);
    if (this.delimiters.length > 0) this.emphasis(0);
    if (this.styles.length > 0) this.removeStyles();
  }

  private sign(at: number): number {
    switch (this.text[at]) {
      case '\\':
        return this.escape(at);
      case '`':
        return this.codeSpan(at);
      case '<':
        return this.html(at);
      case '[':
        return this.opening(at);
      case ']':
        return this.closing(at);
      case '$':
        return this.dollar(at);
      case '&':
        return this.entity(at);
      case '#':
        return this.hashTag(at);
      case '{':
        return this.dialect(at) ?? at + 1;
      case '^':
      case ':':
        return this.text.startsWith(':::', at - 2) ? (this.dialect(at - 2) ?? at + 1) : this.marker(at);
      default:
        return this.delimiter(at);
    }
  }

  private endOfRepeat(at: number): number {
    const { text } = this;
    let end = at + 1;
    while (text[end] === text[at]) end++;
    return end;
  }

  private hide(from: number, to: number): number {
    this.page.hide(this.offset + from, this.offset + to);
    return to;
  }

  /** The signs close up with the word before them, so that `size\_t` and `C\+\+` stay whole. */
  private escape(at: number): number {
    this.formulas.inline(this.text, at, this.offset);
    const escapes = matchAt(ESCAPES, this.text, at)?.[0];
    if (!escapes) return at + 1;
    const signs = escapes.replace(/\\(.)/g, '$1');
    const padded = signs.endsWith('-')
      ? signs.padStart(escapes.length, SOFT_HYPHEN)
      : signs.padEnd(escapes.length, SOFT_HYPHEN);
    if (/^[_+#-]/.test(signs)) this.edits.push([this.offset + at, padded]);
    return at + escapes.length;
  }

  private codeSpan(at: number): number {
    const { text } = this;
    const end = this.endOfRepeat(at);
    if (this.unclosed.includes(end - at)) return end;
    for (let close = text.indexOf('`', end), closeEnd; close >= 0; close = text.indexOf('`', closeEnd)) {
      closeEnd = this.endOfRepeat(close);
      if (closeEnd - close !== end - at) continue;
      this.page.mark(this.offset + at, this.offset + closeEnd, ANY_KEYWORDS);
      return closeEnd;
    }
    this.unclosed.push(end - at);
    return end;
  }

  private html(at: number): number {
    const { text, offset } = this;
    const hideUpTo = (closing: RegExp): number | undefined => {
      const end = this.ahead.endOf(closing, offset + at + 2) - offset;
      return end <= text.length ? this.hide(at, end) : undefined;
    };
    if (text.startsWith('<!--', at)) return hideUpTo(COMMENT_END) ?? at + 1;
    const autolink = matchAt(AUTOLINK, text, at)?.[0];
    if (autolink) return at + autolink.length;
    const tag = (matchAt(this.isMdx ? JSX_TAG : HTML_TAG, text, at) ?? matchAt(DECLARATION, text, at))?.[0];
    if (!tag) return at + 1;
    const element = /^<(script|style)[\s>]/i.exec(tag)?.[1].toLowerCase();
    const end = element && !tag.endsWith('/>') ? hideUpTo(NOT_SHOWN[element]) : undefined;
    if (end) return end;
    if (STYLE_TAG.test(tag)) this.styles.push({ from: at, to: at + tag.length });
    else hideTag(this.page, offset + at, tag);
    return at + tag.length;
  }

  private opening(at: number): number {
    const { text, offset, page } = this;
    const isImage = text[at - 1] === '!' && text[at - 2] !== '\\';
    this.brackets.push({ at, isImage, delimiters: this.delimiters.length });
    const wiki = text[at + 1] === '[' && matchAt(WIKI_LINK, text, at)?.[0];
    if (wiki) {
      page.link(offset + at, wiki);
      page.mark(offset + at, offset + at + wiki.length + 2, isImage ? 'hidden' : 'tag');
      const [, folder, name, extension = ''] = WIKI_PATH.exec(wiki)!;
      const nameAt = offset + at + 2 + folder.length;
      page.hide(nameAt - folder.length, nameAt);
      page.hide(nameAt + name.length, nameAt + name.length + extension.length);
    }
    const alert = text[at + 1] === '!' && matchAt(ALERT, text, at)?.[0];
    if (!alert) return at + 1;
    return this.hide(at, at + alert.length + Number(text[at + alert.length] === ']'));
  }

  private closing(at: number): number {
    const { text } = this;
    const opener = this.brackets.pop();
    if (!opener || (!opener.isImage && opener.at < this.lastLink)) return at + 1;
    const end = this.inlineTarget(at + 1) ?? this.reference(opener.at, at + 1);
    if (end === undefined) return at + 1;
    this.emphasis(opener.delimiters);
    const isFootnote = text[opener.at + 1] === '^' && end === at + 1;
    if (!opener.isImage && !isFootnote) this.lastLink = opener.at;
    // Note apps give a pasted image its file's name as its text.
    const isFileName = opener.isImage && IMAGE_NAME.test(text.slice(Math.max(opener.at, at - 20), at));
    this.hide(opener.at - Number(opener.isImage), opener.at + 1);
    return this.hide(isFootnote || isFileName ? opener.at : at, end);
  }

  private inlineTarget(at: number): number | undefined {
    const match = matchAt(TARGET, this.text, at);
    if (match?.[1]) this.page.link(this.offset + match.indices![1]![0], match[1].replace(/^<|>$/g, ''));
    return match ? at + match[0].length : undefined;
  }

  /** The end of `[text][label]`, `[label][]` or `[label]`, if the label is defined. */
  private reference(from: number, at: number): number | undefined {
    if (this.labels.size === 0) return undefined;
    const [written = '', label] = this.text[from + 1] === '^' ? [] : (matchAt(REFERENCE, this.text, at) ?? []);
    const name = label || (at - from < 1000 ? this.text.slice(from + 1, at - 1) : '');
    return this.labels.has(labelKey(name)) ? at + written.length : undefined;
  }

  private dollar(at: number): number {
    const end = this.endOfRepeat(at);
    if (end - at === 1) this.formulas.inline(this.text, at, this.offset);
    else if (end - at === 2) this.formulas.display(this.offset + at);
    return end;
  }

  private entity(at: number): number {
    const entity = matchAt(ONE_ENTITY, this.text, at)?.[0];
    if (entity) this.edits.push([this.offset + at, decodedInPlace(entity)]);
    return at + (entity?.length ?? 1);
  }

  private marker(at: number): number {
    const marker = matchAt(MARKER_IN_TEXT, this.text, at)?.[0];
    return marker ? this.hide(at, at + marker.length) : at + 1;
  }

  private hashTag(at: number): number {
    const tag = matchAt(HASH_TAG, this.text, at)?.[0];
    if (!tag) return at + 1;
    const [from, to] = [this.offset + at, this.offset + at + tag.length];
    this.page.mark(from, to, 'tag');
    this.page.tags.push([from + 1, to]);
    return at + 1;
  }

  private dialect(at: number): number | undefined {
    const role = matchAt(PROSE_ROLE, this.text, at);
    if (role) {
      this.hide(at, role.indices![1]![0]);
      return this.hide(role.indices![1]![1], at + role[0].length);
    }
    const markup = (matchAt(DIALECT_MARKUP, this.text, at) ??
      (this.isMdx ? matchAt(MDX_EXPRESSION, this.text, at) : null))?.[0];
    if (!markup) return undefined;
    hideTag(this.page, this.offset + at, markup);
    return at + markup.length;
  }

  private delimiter(at: number): number {
    const end = this.endOfRepeat(at);
    const dunder = end - at === 2 && matchAt(DUNDER, this.text, at)?.[0];
    if (dunder) return at + dunder.length;
    const delimiter = delimiterOf(this.text, at, end);
    if (delimiter) this.delimiters.push(delimiter);
    return end;
  }

  /** Pairs the delimiters from this one on. */
  private emphasis(first: number): void {
    if (this.delimiters.length <= first) return;
    const delimiters = this.delimiters.splice(first);
    pairDelimiters(delimiters);
    for (const { sign, from, length, left } of delimiters)
      if (sign === '_' ? left < length : left === 0) this.styles.push({ from, to: from + length });
  }

  /** Between two letters, styles leave one word, as in `**R**andom`. */
  private removeStyles(): void {
    const { text } = this;
    const styles = this.styles.splice(0).sort((a, b) => a.from - b.from);
    for (let nth = 0; nth < styles.length;) {
      const { from } = styles[nth];
      let to = from;
      while (nth < styles.length && styles[nth].from === to) to = styles[nth++].to;
      if (isLetter(text, from - 1) && isLetter(text, to))
        this.edits.push([this.offset + from, SOFT_HYPHEN.repeat(to - from)]);
      else this.hide(from, to);
    }
  }
}
