import { matchAt } from '../../patterns';
import { sticky, TAG } from './syntax';

const BLOCK_ELEMENTS = `address article aside base basefont blockquote body caption center col colgroup dd details dialog dir
  div dl dt fieldset figcaption figure footer form frame frameset h[1-6] head header hr html iframe legend li link main menu
  menuitem nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title tr track ul`;

/** The blocks that go on over blank lines, until their closing sign. */
const RAW: [opening: RegExp, closing: RegExp][] = [
  [/<(?:script|pre|style|textarea)(?=[\s>]|$)(?![^<>]{0,2000}\/>)/iy, /<\/(?:script|pre|style|textarea)>/gi],
  [/<!--/y, /-->/g],
  [/<\?/y, /\?>/g],
  [/<!\[CDATA\[/y, /\]\]>/g],
  [/<![A-Za-z]/y, />/g],
];
const BLOCK_TAG = sticky(String.raw`</?(?:${BLOCK_ELEMENTS.replace(/\s+/g, '|')})(?=[\s>]|/>|$)`, 'i');
const LONE_TAG = sticky(String.raw`${TAG}[ \t]*$`);

/** Finds the next match of a global pattern. As offsets only rise, no stretch of the text is searched twice. */
export class Lookahead {
  private readonly found = new Map<RegExp, RegExpExecArray | null>();

  constructor(private readonly text: string) {}

  /** The end of the first match from `at` on, or Infinity. */
  endOf(pattern: RegExp, at: number): number {
    let match = this.found.get(pattern);
    if (match === undefined || (match && match.index < at))
      this.found.set(pattern, (match = matchAt(pattern, this.text, at)));
    return match ? match.index + match[0].length : Infinity;
  }
}

/**
 * Where the HTML block that `line` starts is closed: at an offset, at the next blank line, or undefined if it starts
 * none.
 */
export function htmlBlockEnd(
  line: string,
  at: number,
  ahead: Lookahead,
  inParagraph: boolean,
): number | 'blank' | undefined {
  const closing = RAW.find(([opening]) => matchAt(opening, line, 0))?.[1];
  const end = closing ? ahead.endOf(closing, at + 2) : Infinity;
  // An open `<pre>` hides nothing, so it may run to the end.
  if (end < Infinity || (closing && /^<pre/i.test(line))) return end;
  return matchAt(BLOCK_TAG, line, 0) || (!inParagraph && matchAt(LONE_TAG, line, 0)) ? 'blank' : undefined;
}
