import type { Page } from '../../page';
import { matchAt } from '../../patterns';
import { markCode } from '../code';
import { markHtml } from '../html';
import { ANY_KEYWORDS } from '../syntaxes';
import { INDENTED_BODY, LINE_MARKUP, PROSE_FENCE, TAGGED, UNSEEN_FENCE } from './dialects';
import { htmlBlockEnd, Lookahead } from './html-blocks';
import { DESTINATION, LABEL, labelKey, SPACE, sticky, TITLE } from './syntax';

/** A paragraph, heading, cell or block of HTML. No inline markup reaches from one run into another. */
export interface Run {
  from: number;
  /** As in the page, with spaces for the signs of block quotes. */
  text: string;
  isHtml: boolean;
}

type Container =
  | { kind: 'quote' }
  /** A list item, footnote or admonition. One that starts empty ends at a blank line. */
  | { kind: 'indented'; indent: number; isEmpty: boolean }
  | { kind: 'directive'; fence: string };

type Leaf = { from: number; to: number } & (
  | { kind: 'paragraph' | 'table' | 'code' }
  | { kind: 'fence'; fence: string; info: string }
  | { kind: 'html'; closedAt: number | 'blank' }
);

const CODE_INDENT = 4;
/** Each line is checked against each open container, so this keeps the time linear. */
const DEEPEST = 40;

const STARTS_BLOCK = '-+*_=#>`~<[:!?|0123456789';
const HEADING = /^#{1,6}(?=[ \t]|$)/;
const DRAWN = /^(?:```|~~~|[-=*_:| \t]+$)/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const RULE = /^(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/;
const DELIMITER_ROW = /^(?=.*\|)(?=.*-)(?!- )[-:| \t]+$/;
/** A colon starts an item of a definition list. */
const MARKER = /^(?:[-+*]|:(?= +\p{L})|(\d{1,9})[.)])(?=[ \t]|$)/u;
const FOOTNOTE = /^\[(\^[^\s\]]{1,100})\]:/;
const DEFINITION = sticky(
  String.raw`[ \t]{0,200}${LABEL}:${SPACE}(${DESTINATION})(?:(?=\s)${SPACE}(?:${TITLE}))?[ \t]{0,200}(?:\n|$)`,
  'd',
);
/** A bar in a code span ends no cell, as writers mean it and as some renderers take it. */
const CELL = /(?:[^|`\\\n]{1,1000}|\\.?|`{1,3}[^`\n]{1,300}`{1,3}|`){0,1000}/y;
const STATEMENT = /^(?:import (?:[{*'"]|.*\bfrom ['"])|export (?:const|let|var|default|function|async|class|[{*]))/;

const cellsIn = (row: string): number =>
  row
    .trim()
    .slice(1, -1)
    .split(/(?<!\\)\|/).length;

/** Finds a page's blocks line by line, as the CommonMark specification's appendix lays out. */
export class BlockReader {
  private readonly runs: Run[] = [];
  /** Those of link definitions and footnotes. */
  private readonly labels = new Set<string>();
  private readonly containers: Container[] = [];
  private readonly text: string;
  private readonly ahead: Lookahead;
  private leaf?: Leaf;
  /** How many of the containers this line goes on. */
  private matched = 0;
  private end = 0;
  /** The line's next character that is not a space, its column, and the columns of space before it that are unspent. */
  private next = 0;
  private column = 0;
  private indent = 0;

  constructor(
    private readonly page: Page,
    private readonly isMdx: boolean,
  ) {
    this.text = page.text;
    this.ahead = new Lookahead(page.text);
  }

  read(from: number): { runs: Run[]; labels: Set<string> } {
    for (let at = from; at < this.text.length; at = this.end + 1) {
      this.end = this.page.lineEnd(at);
      this.next = at;
      this.column = 0;
      this.advance(0);
      if (this.matchContainers() && !this.continueLeaf() && !this.startBlocks()) this.addText();
    }
    this.closeLeaf();
    return { runs: this.runs, labels: this.labels };
  }

  private get isBlank(): boolean {
    return this.next === this.end;
  }

  /** MDX has no indented code. */
  private get isIndented(): boolean {
    return this.indent >= CODE_INDENT && !this.isMdx;
  }

  private get rest(): string {
    return this.text.slice(this.next, this.end);
  }

  /** Passes a marker of this length, and the space after it. */
  private advance(length: number): void {
    const start = (this.column += length);
    for (this.next += length; ; this.next++) {
      const character = this.text[this.next];
      if (character === ' ') this.column++;
      else if (character === '\t') this.column += 4 - (this.column % 4);
      else break;
    }
    this.indent = this.column - start;
  }

  private passQuoteSign(): void {
    this.advance(1);
    this.indent = Math.max(0, this.indent - 1);
  }

  private closes(fence: string): boolean {
    if (this.isIndented || !this.text.startsWith(fence, this.next)) return false;
    return (fence[0] === '`' ? /^`+[ \t]*$/ : /^~+[ \t]*$/).test(this.rest);
  }

  /** False if the line only closes a directive. */
  private matchContainers(): boolean {
    for (this.matched = 0; this.matched < this.containers.length; this.matched++) {
      const container = this.containers[this.matched];
      if (container.kind === 'quote') {
        if (this.isIndented || this.text[this.next] !== '>') break;
        this.passQuoteSign();
      } else if (container.kind === 'indented') {
        if (this.isBlank ? container.isEmpty : this.indent < container.indent) break;
        this.indent -= container.indent;
        container.isEmpty = false;
      } else if (this.closes(container.fence)) {
        this.closeUnmatched();
        return false;
      }
    }
    return true;
  }

  /** Whether the line belongs to an open block of code or HTML. */
  private continueLeaf(): boolean {
    const { leaf } = this;
    if (!leaf || leaf.kind === 'paragraph' || leaf.kind === 'table' || this.matched < this.containers.length)
      return false;
    if (leaf.kind === 'fence' && this.closes(leaf.fence)) {
      this.closeLeaf();
      return true;
    }
    if (leaf.kind === 'code' && !this.isBlank && !this.isIndented) return false;
    if (leaf.kind === 'html' && leaf.closedAt === 'blank' && this.isBlank) return false;
    leaf.to = this.end;
    if (leaf.kind === 'html' && leaf.closedAt !== 'blank' && leaf.closedAt <= this.end) this.closeLeaf();
    return true;
  }

  /** Opens the containers that the line starts. True if it also starts a block that is no paragraph. */
  private startBlocks(): boolean {
    while (!this.isBlank) {
      if (this.isIndented) {
        if (this.leaf?.kind === 'paragraph' || this.leaf?.kind === 'table') return false;
        return this.open({ kind: 'code', from: this.next, to: this.end });
      }
      if (!STARTS_BLOCK.includes(this.text[this.next])) return false;
      const { rest } = this;
      if (this.startLeaf(rest)) return true;
      if (this.matched >= DEEPEST || !this.startContainer(rest)) return false;
    }
    return false;
  }

  /** The paragraph that this line would go on, other than lazily. */
  private get paragraph(): Leaf | undefined {
    return this.leaf?.kind === 'paragraph' && this.matched === this.containers.length ? this.leaf : undefined;
  }

  private startLeaf(line: string): boolean {
    const { next: from, end: to, page, paragraph } = this;
    if (line[0] === '<') {
      const closedAt = htmlBlockEnd(line, from, this.ahead, this.leaf?.kind === 'paragraph');
      // In MDX, what stands between tags is Markdown.
      if (closedAt === undefined || (closedAt === 'blank' && this.isMdx)) return false;
      this.open({ kind: 'html', from, to, closedAt });
      if (closedAt !== 'blank' && closedAt <= to) this.closeLeaf();
      return true;
    }
    const hashes = line[0] === '#' && HEADING.exec(line)?.[0];
    if (hashes) {
      this.closeUnmatched();
      page.heading(from + hashes.length, from + line.trimEnd().replace(/ #{1,20}$/, '').length);
      this.addRun(from + hashes.length, to);
      return true;
    }
    // The other leaves are drawn with signs, which most items and rows end at once.
    if (!DRAWN.test(line)) return false;
    const fence = FENCE.exec(line)?.[0];
    if (fence) return this.openFence(fence, line.slice(fence.length).trimStart());
    if (paragraph && UNDERLINE.test(line) && this.closeAsHeading(paragraph)) return true;
    if (paragraph && DELIMITER_ROW.test(line) && this.openTable(paragraph, line)) return true;
    if (!RULE.test(line)) return false;
    this.closeUnmatched();
    return true;
  }

  /** The paragraph's last line is the header, if it has as many cells. */
  private openTable(paragraph: Leaf, delimiters: string): boolean {
    const from = Math.max(paragraph.from, this.page.lineStart(paragraph.to));
    if (cellsIn(delimiters) !== cellsIn(this.text.slice(from, paragraph.to).replace(/^[> \t]+/, ''))) return false;
    paragraph.to = from;
    return this.open({ kind: 'table', from, to: this.end });
  }

  private openFence(fence: string, info: string): true {
    const { next: from, end: to } = this;
    const directive = this.matched < DEEPEST && PROSE_FENCE.exec(info)?.[0];
    if (!directive) {
      this.page.hide(from, to);
      return this.open({ kind: 'fence', from: to, to, fence, info });
    }
    const title = to - info.length + directive.length;
    this.page.hide(from, title);
    this.push({ kind: 'directive', fence });
    this.addRun(title, to);
    return true;
  }

  private startContainer(line: string): boolean {
    const { next: from, indent } = this;
    if (line[0] === '>') {
      this.push({ kind: 'quote' });
      this.passQuoteSign();
      return true;
    }
    const marker = MARKER.exec(line);
    if (marker) {
      const isEmpty = line.trimEnd().length === marker[0].length;
      if (this.paragraph && (isEmpty || Number(marker[1] ?? 1) !== 1)) return false;
      this.advance(marker[0].length);
      const gap = isEmpty || this.indent > CODE_INDENT ? 1 : this.indent;
      this.indent -= gap;
      this.push({ kind: 'indented', indent: indent + marker[0].length + gap, isEmpty });
      return true;
    }
    const footnote = FOOTNOTE.exec(line);
    const admonition = INDENTED_BODY.exec(line);
    if (!footnote && !admonition) return false;
    this.push({ kind: 'indented', indent: CODE_INDENT, isEmpty: false });
    this.page.hide(from, from + (footnote?.[0] ?? admonition![1] ?? '').length);
    if (footnote) this.labels.add(labelKey(footnote[1]));
    else this.addRun(from, this.end);
    this.advance((footnote?.[0] ?? line).length);
    this.indent = 0;
    return true;
  }

  private addText(): void {
    const { leaf, next: from, end: to } = this;
    if (this.isBlank) return this.closeUnmatched();
    if (':(+[-/^'.includes(this.text[from]))
      this.page.hide(from, from + (LINE_MARKUP.exec(this.rest)?.[0].length ?? 0));
    if (leaf?.kind === 'paragraph') leaf.to = to;
    else if (leaf?.kind === 'table' && this.matched === this.containers.length) leaf.to = to;
    else this.open({ kind: 'paragraph', from, to });
  }

  private push(container: Container): void {
    this.closeUnmatched();
    this.matched = this.containers.push(container);
  }

  private open(leaf: Leaf): true {
    this.closeUnmatched();
    this.leaf = leaf;
    return true;
  }

  private closeUnmatched(): void {
    this.closeLeaf();
    while (this.containers.length > this.matched) this.containers.pop();
  }

  private closeLeaf(): void {
    const { leaf, page } = this;
    if (!leaf) return;
    this.leaf = undefined;
    const { from, to } = leaf;
    if (leaf.kind === 'code') page.mark(from, to, ANY_KEYWORDS);
    else if (leaf.kind === 'html') this.addRun(from, to, true);
    else if (leaf.kind === 'table') this.addCells(from, to);
    else if (leaf.kind === 'fence') {
      const language = /^[ {.]*([\w+#-]*)/.exec(leaf.info)![1];
      if (UNSEEN_FENCE.test(leaf.info)) page.hide(from, to);
      else if (TAGGED.test(language)) markHtml(page, from, to, { template: true });
      else markCode(page, from, to, language);
    } else if (this.isMdx && STATEMENT.test(this.text.slice(from, to))) page.hide(from, to);
    else this.addRun(this.afterDefinitions(from, to), to);
  }

  /** False if there is no text to underline, or if the sign stands in a formula. */
  private closeAsHeading(paragraph: Leaf): boolean {
    const { to } = paragraph;
    const from = (paragraph.from = this.afterDefinitions(paragraph.from, to));
    if (from >= to) return false;
    if (this.text.slice(from, to).split('$$').length % 2 === 1)
      this.page.heading(Math.max(from, this.page.lineStart(to)), to);
    this.closeLeaf();
    return true;
  }

  /** Takes the link definitions at the start of a paragraph, and returns where its text starts. */
  private afterDefinitions(from: number, to: number): number {
    if (this.text[from] !== '[') return from;
    const text = this.withoutQuoteSigns(from, to);
    let at = 0;
    for (let match; (match = matchAt(DEFINITION, text, at)) && match[1].trim(); at += match[0].length) {
      this.labels.add(labelKey(match[1]));
      this.page.link(from + match.indices![2]![0], match[2].replace(/^<|>$/g, ''));
    }
    this.page.hide(from, from + at);
    return from + at;
  }

  private addCells(from: number, to: number): void {
    const rows = this.withoutQuoteSigns(from, to);
    for (let at = 0, end; at < rows.length; at = end + 1) {
      end = at + matchAt(CELL, rows, at)![0].length;
      if (end > at) this.runs.push({ from: from + at, text: rows.slice(at, end), isHtml: false });
    }
  }

  private addRun(from: number, to: number, isHtml = false): void {
    if (from < to) this.runs.push({ from, text: this.withoutQuoteSigns(from, to), isHtml });
  }

  private withoutQuoteSigns(from: number, to: number): string {
    const text = this.text.slice(from, to);
    if (!text.includes('>')) return text;
    const quotes = this.containers.filter(({ kind }) => kind === 'quote').length;
    return text.replace(/\n[ \t>]+/g, (start) => {
      let left = quotes;
      return start.replace(/>/g, (sign) => (left-- > 0 ? ' ' : sign));
    });
  }
}
