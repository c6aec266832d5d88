import type { Page } from '../../page';
import { matchAt } from '../../patterns';

const COMMAND = /\\(?:(?:begin|end)\{[\w*]{1,30}\}|[a-zA-Z]{2,})/g;
const INLINE_FORMULA =
  /\$[^$]{1,2000}\$(?![\w({$])|\\\((?:(?!\\\()[^]){1,2000}?\\\)|\\\[[\s\\](?:(?!\\\[)[^]){1,2000}?\\\]|\\begin\{(?:(?!\\begin\{)[^]){1,2000}?(?:\\end\{[\w*]{1,30}\}|(?=\\begin\{))/y;
const LONGEST_DISPLAY = 10_000;
const TEX_SIGN = /[\\^_{}=]/;
const SENTENCE = /(?<![\\\p{L}])\p{L}{2,30},? \p{L}{1,30},? \p{L}{2}/u;

/**
 * Hides TeX. A dollar sign is as often a price or a shell's variable, so a pair of them never hides words by itself:
 * between single ones only the commands go, and between double ones the lines that read as TeX.
 */
export class Formulas {
  private displayFrom = -Infinity;
  private inlineEnd = 0;

  constructor(private readonly page: Page) {}

  /** Takes a dollar sign or backslash in `text`, which starts at `offset` in the page. */
  inline(text: string, at: number, offset: number): void {
    const formula = offset + at >= this.inlineEnd && matchAt(INLINE_FORMULA, text, at)?.[0];
    if (!formula) return;
    this.page.hideAll(COMMAND, offset + at, (this.inlineEnd = offset + at + formula.length));
    if (formula.search(COMMAND) >= 0) this.page.formulas.push([offset + at, this.inlineEnd]);
  }

  /** Takes each `$$`. A formula may hold lines that look like blocks, so it may end in another run than it starts in. */
  display(at: number): void {
    const { page, displayFrom: from } = this;
    const body = at - from < LONGEST_DISPLAY ? page.text.slice(from, at) : undefined;
    const standsAlone = /(?:^|\n)[ \t>]*\$\$$/.test(page.text.slice(Math.max(0, from - 40), from));
    const isClosing = body !== undefined && ((standsAlone && /^[ \t]*\n/.test(body)) || !/\n[ \t>]{0,40}\n/.test(body));
    this.displayFrom = isClosing || /[),.;:|!?]/.test(page.text[at + 2] ?? '') ? -Infinity : at + 2;
    if (!isClosing) return;
    page.scan(/.+/g, from, at, ([line], start, end) => {
      if (TEX_SIGN.test(line) && !SENTENCE.test(line.replace(/\{[^{}]*\}/g, ''))) page.hide(start, end);
      else page.hideAll(COMMAND, start, end);
    });
  }
}
