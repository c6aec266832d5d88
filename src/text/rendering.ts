import { SOFT_HYPHEN, type Page } from './page';
import { anyOf } from './patterns';
import { MASK } from './secrets';

const PROSE = 0;
const HIDDEN = 1;
const VERBATIM = 2;

const MASKED = '•••';

/** Signs that formats leave unmarked, as they are no words anyway, and the target of a wiki link that has a text. */
const SIGNS = anyOf([
  /^[ \t]*(?:[-=~*_:|^][ \t]?){3,}$/,
  /^[ \t>]*(?:(?:#{1,6}|={1,6}|[-*+](?: \[.\])?) +|\| *)|^[ \t>]+/,
  / ?\|[ \t]*$| #+[ \t]*$/,
  /%%|!?\[\[(?:[^[\]|\n]{1,300}\|)?|\]\]/,
  /`+|~~|==(?=\S)|(?<=\S)==|\\(?=[!-/:-@[-`{-~])/,
]);
const BREAKING_TAG = /^<\/?(?:br|hr|p|div|li|t[dhr]|h\d|d[dt]|summary)\b/i;

interface Rendering {
  /** One line. */
  text: string;
  /** Where each character of the source falls in it. The last item is its length. */
  placeOf: Int32Array;
}

function rolesOf(page: Page, from: number, to: number): Uint8Array {
  const roles = new Uint8Array(to - from);
  const fill = (role: number, start: number, end: number): unknown =>
    end > from && start < to && roles.fill(role, Math.max(0, start - from), end - from);
  for (const { from: start, to: end, role } of page.marks)
    fill(role === 'hidden' ? HIDDEN : typeof role === 'string' ? PROSE : VERBATIM, start, end);
  for (const [start, end] of [...page.listings, ...page.formulas]) fill(VERBATIM, start, end);
  return roles;
}

/** A range of a page as a reader sees it: code as it is written, and prose without its markup. */
export function render(page: Page, from: number, to: number): Rendering {
  const source = page.text.slice(from, to);
  const roles = rolesOf(page, from, to);
  for (const { index, 0: signs } of source.matchAll(SIGNS)) {
    // The backticks of a code span are marked as code.
    const isDelimiter =
      signs[0] === '`' && !page.listings.some(([start, end]) => start <= from + index && from + index < end);
    if (isDelimiter || !roles.subarray(index, index + signs.length).includes(VERBATIM))
      roles.fill(HIDDEN, index, index + signs.length);
  }
  const placeOf = new Int32Array(source.length + 1);
  const shown: string[] = [];
  let length = 0;
  for (let at = 0; at < source.length; at++) {
    placeOf[at] = length;
    const [character, last] = [source[at], shown.at(-1) ?? ' '];
    const isSpace =
      roles[at] === HIDDEN
        ? character === '\n' || (character === '<' && BREAKING_TAG.test(source.slice(at, at + 12)))
        : /\s/.test(character);
    if (isSpace ? last === ' ' : roles[at] === HIDDEN || character === SOFT_HYPHEN) continue;
    // The length of a secret is not shown either.
    if (character === MASK && last === MASKED) continue;
    const isCellBorder = character === '|' && roles[at] === PROSE;
    shown.push(isSpace ? ' ' : character === MASK ? MASKED : isCellBorder ? '·' : character);
    length += shown.at(-1)!.length;
  }
  placeOf[source.length] = length;
  return { text: shown.join('').trimEnd(), placeOf };
}
