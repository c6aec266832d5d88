import { Tokenizer } from 'htmlparser2';
import { NO_CALLBACKS } from '../formats/html';
import { LOCKS, type Block } from './blocks';

const NO_PROSE = /^(?:pre|kbd|samp|tt|var|script|style|svg|math|textarea|xmp)$|code|snippet|playground|sandpack/i;
const INLINE = /^(?:a|b|i|u|s|em|strong|span|small|mark|sub|sup|abbr|cite|q|dfn|ins|del|code|kbd|samp|tt|var|wbr)$/;
const LOCKED: [RegExp, string][] = [
  [/^h[1-6]$/, LOCKS.heading],
  [/^(?:blockquote|q|cite)$/, LOCKS.quotation],
  [/^(?:b|i|em|strong|button|option)$/, LOCKS.emphasised],
];

/** After the name of an element with `translate="no"`, which holds a name. */
const UNTRANSLATED = ' code';

export const holdsNoProse = (element: string): boolean => NO_PROSE.test(element);
const lockOf = (element: string): string | undefined => LOCKED.find(([names]) => names.test(element))?.[1];

/** Reads the HTML of one file, which may come in parts with Markdown between them. */
export class HtmlReader {
  /** How many of each element are open, of those that matter. One that is never closed holds to the end. */
  private readonly open = new Map<string, number>();

  /** What the elements that are open make of the text in them. */
  get state(): { isGap: boolean; lock?: string } {
    const names = [...this.open.keys()];
    return { isGap: names.some(holdsNoProse), lock: names.map(lockOf).find(Boolean) };
  }

  /** The blocks of a part that starts at this offset. */
  read(html: string, offset: number): Block[] {
    const blocks: Block[] = [[]];
    let [element, attribute] = ['', ''];
    const tag =
      (step: number) =>
      (start?: number, end?: number): void => {
        if (end !== undefined) element = html.slice(start, end).toLowerCase();
        if (!INLINE.test(element)) blocks.push([]);
        const count = (this.open.get(element) ?? 0) + step;
        if (count > 0 && (holdsNoProse(element) || lockOf(element))) this.open.set(element, count);
        else this.open.delete(element);
        if (step < 0) this.open.delete(element + UNTRANSLATED);
      };
    const tokenizer = new Tokenizer(
      { decodeEntities: false },
      {
        ...NO_CALLBACKS,
        onopentagname: tag(1),
        onclosetag: tag(-1),
        onattribname: (start, end) => (attribute = html.slice(start, end)),
        onattribdata: (start, end) => {
          if (`${attribute}=${html.slice(start, end)}` === 'translate=no') this.open.set(element + UNTRANSLATED, 1);
        },
        onselfclosingtag: () => tag(-1)(),
        // A closing tag that the file cuts short comes as text that starts at -1.
        ontext: (start, end) =>
          start >= 0 && blocks.at(-1)!.push({ range: [offset + start, offset + end], ...this.state }),
      },
    );
    tokenizer.write(html);
    tokenizer.end();
    return blocks;
  }
}
