import { Page, type Format } from '../page';
import { anyOf } from '../patterns';
import { inPlace } from './entities';
import { ANY_KEYWORDS } from './syntaxes';

const ACCENTS: Record<string, string> = {
  "'": '\u0301',
  '`': '\u0300',
  '^': '\u0302',
  '"': '\u0308',
  '~': '\u0303',
  c: '\u0327',
};
const ACCENT = /\\(['`^"~]|c(?=\{))(?:\{([a-zA-Z])\}|([a-zA-Z]))/g;

const MARKUP = anyOf([
  /\\begin\{(?<environment>\w{1,40}\*?)\}(?:\[[^\]\n]{0,200}\])?(?:\{[^{}\n]{0,200}\})?/,
  /\\(?:title|part|chapter|(?:sub){0,2}section|paragraph)\*?\{(?<heading>[^{}]{0,300})/,
  /\\(?:input|include)\{(?<target>[^{}\n]{1,200})\}/,
  /(?<command>\\(?:texttt|lstinline|verb))(?:\{[^{}\n]{0,200}\}|\|[^|\n]{0,200}\|)/,
  /\\(?:(?:re)?new\w+|def|Declare\w+)\b.*/,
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
    const text = source.replace(ACCENT, (command, accent: string, braced?: string, bare?: string) =>
      inPlace(`${braced ?? bare}${ACCENTS[accent]}`.normalize(), command),
    );
    const page = new Page(text);
    page.scan(MARKUP, 0, text.length, ({ groups }, from, to) => {
      const { environment = '', heading, target, command } = groups!;
      if (heading !== undefined) {
        page.heading(from, heading.replaceAll('\u00ad', ''));
        page.hide(from, to - heading.length);
        return to - heading.length;
      }
      page.hide(from, command ? from + command.length : to);
      if (command) page.mark(from, to, ANY_KEYWORDS);
      if (target) page.links.push(target);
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
