// The strings in the code that is assigned to a name.
import type { Range } from '../page';
import { matchAt } from '../patterns';
import { heldBy, type Holds } from './names';
import { isSecretString, looksSecret } from './values';

const STRING =
  /(?:[bru]{1,2}#?|[Lf@]|u8)?(?:("""|''')([^]{1,2000}?)\1|(\\?["'`])((?:(?!\3)[^\\\n]|\\.){0,500})\3|[“‘«„]([^”’»“\n]{1,200})[”’»“])/dy;
/** What follows the string `"Password: "` is no value, though it stands between two quotes. */
const BETWEEN_STRINGS = /^(?:\s|[),;\]]+(?:\s|$)|[+.,].*[+.,]\s*$|\)\.)/;

/** The content of the string that starts at an offset, and where the string ends. */
export function stringAt(text: string, at: number): { range: Range; end: number } | undefined {
  const match = matchAt(STRING, text, at);
  const range = match?.indices![2] ?? match?.indices![4] ?? match?.indices![5];
  if (!range || (match![3] && BETWEEN_STRINGS.test(match![4]))) return undefined;
  return { range, end: at + match![0].length };
}

const LONGEST_EXPRESSION = 300;
/** After these, a string is the value itself: wrapped, hashed, listed or given as a fallback. */
const GIVES_VALUE =
  /(?<=(?:\b(?:byte|string|str|from|some|secret\w*|make|bcrypt\w*|hash\w*|encrypt|encode)\(|[=:] ?[([]|\) \{|default ?[=:]|\|\||\?\?|\?:|\bor|\b(?:getenv|get|env|fetch)\(\s{0,40}["'][\w.-]{1,60}["'],)\s{0,40})/iy;
const GOES_ON = /(?<=[=|?+\\][ \t]{0,9})|\s{1,60}(?:\|\||\?\?|[.+])/y;

/** The secrets among the strings of the expression that starts at an offset, as in `Some("…")` or `env.KEY ?? "…"`. */
export function secretsInExpression(text: string, from: number, holds: Holds): Range[] {
  const found: Range[] = [];
  for (let at = from, depth = 0; at < Math.min(text.length, from + LONGEST_EXPRESSION); at++) {
    const character = text[at];
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character) && --depth < 0) break;
    else if (depth === 0 && (',;'.includes(character) || (character === '\n' && !matchAt(GOES_ON, text, at)))) break;
    else if (text.startsWith('=>', at) || text.startsWith('{\n', at) || text.startsWith('function', at)) break;
    if (!`"'\``.includes(character)) continue;
    const string = stringAt(text, at);
    if (!string) break;
    const value = text.slice(...string.range);
    const isName =
      /^[A-Z\d_]+$|^[\w.-]+$/.test(value) &&
      (/^[A-Z][A-Z\d]*_\w+$/.test(value) || (!/\d/.test(value) && heldBy(value)));
    if (!isName && isSecretString(value, holds) && (looksSecret(value) || matchAt(GIVES_VALUE, text, at)))
      found.push(string.range);
    at = string.end - 1;
  }
  return found;
}
