import { Page, type Format } from '../page';
import { anyOf } from '../patterns';
import { inPlace } from './entities';
import { ANY_KEYWORDS } from './syntaxes';

/** Each accent command, and the combining mark at the same place in the second string. */
const [ACCENTS, MARKS] = [
  '\'`^"~=.cvuHrk',
  '\u0301\u0300\u0302\u0308\u0303\u0304\u0307\u0327\u030c\u0306\u030b\u030a\u0328',
];
const LETTERS: Record<string, string> = {
  ss: 'ß',
  o: 'ø',
  O: 'Ø',
  l: 'ł',
  L: 'Ł',
  ae: 'æ',
  AE: 'Æ',
  oe: 'œ',
  OE: 'Œ',
  aa: 'å',
  AA: 'Å',
};
const ACCENTED = String.raw`\\(?<accent>['\x60^"~=.]|[cvuHrk](?=[ {])) ?(?:\{\\?(?<braced>[a-zA-Z])\}|\\?(?<bare>[a-zA-Z]))`;
const NAMED = String.raw`\\(?<name>${Object.keys(LETTERS).join('|')})(?![a-zA-Z])(?:\{\}| )?`;
/** One letter, however it is spelled, with the braces that may be around it; or a hyphenation point. */
const LETTER = new RegExp(String.raw`(?<open>\{)?(?:${ACCENTED}|${NAMED})(?<close>\})?|\\-`, 'g');

function spellLetters(source: string): string {
  return source.replace(LETTER, (written: string, ...rest: unknown[]) => {
    const { open = '', close = '', accent, braced, bare, name } = rest.at(-1) as Record<string, string | undefined>;
    const letter = accent
      ? `${braced ?? bare}${MARKS[ACCENTS.indexOf(accent)]}`.normalize()
      : name
        ? LETTERS[name]
        : '';
    // A single brace belongs to a command around the word.
    return open && close
      ? inPlace(letter, written)
      : open + inPlace(letter, written.slice(open.length + close.length)) + close;
  });
}

const MARKUP = anyOf([
  /\\begin\{(?<environment>\w{1,40}\*?)\}(?:\[[^\]\n]{0,200}\])?(?:\{[^{}\n]{0,200}\})?/,
  /\\(?:title|part|chapter|(?:sub){0,2}section|paragraph)\*?\{(?<heading>[^{}]{0,300})/,
  /\\(?:input|include)\{(?<target>[^{}\n]{1,200})\}/,
  /(?<command>\\(?:texttt|lstinline|verb))(?:\{[^{}\n]{0,200}\}|\|[^|\n]{0,200}\|)/,
  /\\(?:(?:re)?new(?!line|page)\w+|def|Declare\w+)\b.*/,
  // Commands whose first argument is a key, a path or a setting rather than text.
  /\\(?:end|label|[a-zA-Z]{0,8}ref|[a-z]{0,8}cite[a-z]*|url|usepackage|documentclass|includegraphics|bibliography\w*|bibitem|[vh]space|set\w+|\w*color|\w*style|\w*setup)\*?(?:\[[^\]\n]{0,200}\]){0,2}\{[^{}]{0,500}\}/,
  /\\\[[^]{0,2000}?\\\]|\\\([^\n]{0,500}?\\\)|\$\$[^$]{0,2000}\$\$|\$[^$]{1,500}\$/,
  /\\[a-zA-Z@]+|\\[^]|%.*/,
]);

const CODE_ENVIRONMENT = /^(?:verbatim|lstlisting|minted)$/i;
const HIDDEN_ENVIRONMENT = /^(?:equation|align|gather|multline|eqnarray|displaymath|math|tikzpicture|comment)\*?$/;

export const latex: Format = {
  extensions: ['tex', 'latex', 'ltx'],
  prose: true,
  read(source) {
    const text = spellLetters(source);
    const page = new Page(text);
    page.scan(MARKUP, 0, text.length, ({ groups }, from, to) => {
      const { environment = '', heading, target, command } = groups!;
      if (heading !== undefined) {
        page.heading(to - heading.length, to);
        page.hide(from, to - heading.length);
        return to - heading.length;
      }
      page.hide(from, command ? from + command.length : to);
      if (command) page.mark(from, to, ANY_KEYWORDS);
      if (target) page.link(from, target);
      const isCode = CODE_ENVIRONMENT.test(environment);
      if (!isCode && !HIDDEN_ENVIRONMENT.test(environment)) return;
      const close = text.indexOf(`\\end{${environment}}`, to);
      const end = close < 0 ? text.length : close;
      page.mark(to, end, isCode ? ANY_KEYWORDS : 'hidden');
      return end;
    });
    return page;
  },
};
