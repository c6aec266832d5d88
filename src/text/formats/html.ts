import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { Page, type Format } from '../page';
import { markCode } from './code';
import { markDeclarations } from './declarations';
import { decodeEntities, inPlace } from './entities';
import { markFrontMatter } from './front-matter';
import { syntaxFor } from './syntaxes';

const CODE_ELEMENT = /^(?:code|pre|kbd|samp|tt)$/;
const NOT_CONTENT = /^(?:script|style|svg|nav|noscript)$/;
const HEADING = /^(?:title|h[1-6])$/;
const PROSE_ATTRIBUTE = /^(?:alt|title|placeholder|aria-label)$/;
/** Directives and bindings of Vue, Svelte and Alpine, whose values are code. */
const DIRECTIVE = /^(?:v-|x-|[:@#]|\w+:)/;

const ignore = (): void => {};
/** The tokenizer wants every one. */
export const NO_CALLBACKS: TokenizerCallbacks = {
  onattribdata: ignore,
  onattribend: ignore,
  onattribentity: ignore,
  onattribname: ignore,
  oncdata: ignore,
  onclosetag: ignore,
  oncomment: ignore,
  ondeclaration: ignore,
  onend: ignore,
  onopentagend: ignore,
  onopentagname: ignore,
  onprocessinginstruction: ignore,
  onselfclosingtag: ignore,
  ontext: ignore,
  ontextentity: ignore,
};

interface HtmlOptions {
  /** The markup is a component or an example, so its scripts and directives are what it is about. */
  template: boolean;
  commentsOnly?: boolean;
}

/** Hides all of a range but its text. The tokenizer is used without the parser, which is quadratic in nesting depth. */
export function markHtml(page: Page, from: number, to: number, { template, commentsOnly }: HtmlOptions): void {
  if (template) page.listings.push([from, to]);
  const source = page.text.slice(from, to);
  const name = (start: number, end: number): string => source.slice(start, end).toLowerCase();
  let shownTo = 0;
  const show = (start: number, end: number): void => {
    page.hide(from + shownTo, from + start);
    shownTo = end;
  };
  const showCode = (start: number, end: number): void => {
    show(start, end);
    markCode(page, from + start, from + end, 'js', commentsOnly);
  };
  let [element, attribute] = ['', ''];
  /** The outermost open element that is code or is not content. */
  let special = '';
  let heading: { from: number; to: number } | undefined;
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      ...NO_CALLBACKS,
      onopentagname(start, end) {
        element = name(start, end);
        if (!special && (CODE_ELEMENT.test(element) || NOT_CONTENT.test(element))) special = element;
        if (HEADING.test(element)) heading = { from: from + start, to: 0 };
        if (template && /^[A-Z].*[a-z]|-/.test(source.slice(start, end))) showCode(start, end);
      },
      onselfclosingtag() {
        if (special === element) special = '';
      },
      onclosetag(start, end) {
        const closed = name(start, end);
        if (closed === special) special = '';
        if (!heading || !HEADING.test(closed)) return;
        page.heading(heading.from, heading.to);
        heading = undefined;
      },
      onattribname(start, end) {
        attribute = name(start, end);
        if (template && DIRECTIVE.test(attribute)) showCode(start, end);
      },
      onattribdata(start, end) {
        if (element === 'a' && attribute === 'href')
          page.link(from + start, source.slice(start, end).replace(/\s/g, ''));
        else if (template && DIRECTIVE.test(attribute)) showCode(start, end);
        else if (PROSE_ATTRIBUTE.test(attribute) && !special) show(start, end);
      },
      ontext(start, end) {
        // A closing tag that the file cuts short comes as text that starts at -1.
        if (start < 0) return;
        if (template && special === 'script') return showCode(start, end);
        if (NOT_CONTENT.test(special)) return;
        show(start, end);
        if (special || template) page.mark(from + start, from + end, syntaxFor('js')!.keywords);
        if (heading) heading.to = from + end;
      },
      oncomment(start, end) {
        if (template) show(start, end);
      },
    },
  );
  tokenizer.write(source);
  tokenizer.end();
  show(source.length, source.length);
}

const withoutBreakPoints = (text: string): string => text.replace(/<wbr ?\/?>/g, (tag) => inPlace('', tag));

export const html: Format = {
  extensions: ['html', 'htm', 'xhtml'],
  prose: true,
  read(text) {
    const page = new Page(withoutBreakPoints(text));
    markHtml(page, markFrontMatter(page), text.length, { template: false });
    return decodeEntities(page);
  },
};

export const component: Format = {
  extensions: ['vue', 'svelte', 'astro'],
  prose: false,
  isCode: true,
  read(text, { commentsOnly }) {
    const page = new Page(withoutBreakPoints(text));
    markHtml(page, 0, text.length, { template: true, commentsOnly });
    if (page.expressions.length > 0) markDeclarations(page);
    return decodeEntities(page);
  },
};
