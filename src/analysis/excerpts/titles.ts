import { posix } from 'node:path';
import { render } from '../../text/rendering';
import { LONGEST_RANGE, type Source } from './source';

/** A comment, or an annotation such as `@Override`, `#[inline]` or `[Test]`. */
const PREAMBLE = /^(?:\/[/*]|\*|#|@|--|\[\w|template\b)/;
/** Lines whose indentation tells nothing of where a block ends. */
const LOOSE = /^(?:$|[{)#*>]|\/[/*]|(?:where|public:|private:|protected:|\w+:)$)/;
/** Go names a method's type before the method. */
const RECEIVER = /^func \(\w* ?\*?(\w+)/;
const TAB = '    ';
const LONGEST_PREAMBLE = 80;
const LONGEST_BLOCK = 20_000;
/** These say less than the folder that they are in. */
const INDEX_PAGE = /^(?:_?index|readme|__init__|mod)$/i;

/** The function that a line of code is in or is the comment of, with its class. Blocks are told by their indentation. */
function declarationAround({ page, lineStarts }: Source, line: number): string {
  const { text, declarations, expressions } = page;
  const written = (nth: number): string =>
    text.slice(lineStarts[nth], Math.min(lineStarts[nth] + 200, lineStarts[nth + 1] ?? Infinity));
  // The text of a comment or a string may stand at the margin.
  const isCode = (at: number): boolean =>
    expressions.length === 0 || at < (expressions.findLast(([from]) => from <= at)?.[1] ?? 0);
  let below = line;
  while (below < Math.min(line + LONGEST_PREAMBLE, lineStarts.length - 1) && PREAMBLE.test(written(below).trim()))
    below++;
  const names: string[] = [];
  let next = declarations.findLastIndex(({ from }) => from < (lineStarts[below + 1] ?? Infinity));
  for (
    let nth = below, depth = Infinity;
    depth > 0 && names.length < 2 && next >= 0 && below - nth < LONGEST_BLOCK;
    nth--
  ) {
    const code = written(nth);
    const declared = declarations[next].from >= lineStarts[nth] ? declarations[next--] : undefined;
    const start = code.search(/\S/);
    const indent = code.slice(0, start).replaceAll('\t', TAB).length;
    if (indent >= depth || (!declared && (LOOSE.test(code.trim()) || !isCode(lineStarts[nth] + start)))) continue;
    // A closing brace still belongs to its block.
    depth = nth === below && code[start] === '}' ? indent + 1 : indent;
    if (declared) names.unshift(...(RECEIVER.exec(code)?.slice(1) ?? []), text.slice(declared.from, declared.to));
  }
  return names.join('.');
}

export function titleOfFile(path: string): string {
  const { dir, name } = posix.parse(path);
  return (INDEX_PAGE.test(name) && posix.basename(dir)) || name;
}

/** The heading or function that a zero-based line stands under. Empty if there is none. */
export function titleAt(source: Source, line: number): string {
  const { page, lineStarts } = source;
  if (page.declarations.length > 0) return declarationAround(source, line);
  const [from, to] = page.headings.findLast(([at]) => at < (lineStarts[line + 1] ?? Infinity)) ?? [0, 0];
  return render(page, from, Math.min(to, from + LONGEST_RANGE)).text;
}
