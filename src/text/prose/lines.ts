// The prose of plain text, reStructuredText, AsciiDoc, Org and LaTeX. No parser with offsets is to be had for these, so
// only a paragraph that is nothing but sentences at the margin is changed.
import { LOCKS, type Block } from './blocks';

const PARAGRAPH = /^.*\S.*(?:\r?\n.*\S.*)*/gm;
const NO_PROSE = /^\s*(?:>>>|\$ |: |\.\. (?!\w+::)|#)/;
/** An indented or marked line, a rule or underline, or columns. */
const LAYOUT = /^(?![\p{L}\d"“'(]|[-*] \p{L})|\||\t| {3}|[=~^_*#+-]{3}|[=;{}]\r?$/mu;

export function lineBlocks(source: string): Block[] {
  return Array.from(source.matchAll(PARAGRAPH), ({ index, 0: text }): Block => {
    const range: [number, number] = [index, index + text.length];
    const isSentences = !LAYOUT.test(text) && /[\p{L}\d][^\p{L}\d]*[.!?:。！？]/u.test(text);
    return NO_PROSE.test(text) ? [] : [{ range, lock: isSentences ? undefined : LOCKS.layout }];
  });
}
