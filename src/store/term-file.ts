import { isDeepStrictEqual } from 'node:util';
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { noTermLists, type Preference, type TermLists } from '../protocol/term-lists';
import { TERM_FILE } from '../protocol/term-lists';

const VERSION = 1;
const MAX_TERMS = 100_000;

export class TermFileError extends Error {
  constructor(
    /** One-based. */
    readonly line: number,
    readonly problem: string,
  ) {
    super(`${TERM_FILE}, line ${line}: ${problem}`);
  }
}

/** Reads the file's text, which is JSON with comments and trailing commas. Throws a `TermFileError` for a mistake. */
export function parseTermFile(text: string): TermLists {
  const fail = (offset: number, problem: string): never => {
    throw new TermFileError(text.slice(0, offset).split('\n').length, problem);
  };
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0)
    fail(
      errors[0].offset,
      printParseErrorCode(errors[0].error)
        .replace(/(?<!^)[A-Z]/g, ' $&')
        .toLowerCase(),
    );
  const lists = noTermLists();
  if (!tree) return lists;

  let terms = 0;
  const term = (node: Node): string => {
    if (++terms > MAX_TERMS) fail(node.offset, 'the lists hold over 100,000 terms');
    const value: unknown = node.value;
    return typeof value === 'string' && value.trim()
      ? value.trim()
      : fail(node.offset, 'expected a term in double quotes');
  };
  const listOf =
    <Item>(item: (node: Node) => Item) =>
    (node: Node): Item[] =>
      node.type === 'array' ? node.children!.map(item) : fail(node.offset, 'expected a list in square brackets');
  const fields = (node: Node, readers: Record<string, (value: Node) => unknown>): Record<string, unknown> => {
    if (node.type !== 'object') fail(node.offset, 'expected an object in curly braces');
    const values: Record<string, unknown> = {};
    for (const { children: [key, value] = [] } of node.children!) {
      const name = key.value as string;
      if (!Object.hasOwn(readers, name))
        fail(key.offset, `unknown field "${name}"; expected one of ${Object.keys(readers).join(', ')}`);
      if (Object.hasOwn(values, name)) fail(key.offset, `"${name}" is given twice`);
      values[name] = readers[name](value);
    }
    return values;
  };
  const decided = new Set<string>();
  const preference = (node: Node): Preference => {
    const { use, insteadOf } = fields(node, { use: term, insteadOf: listOf(term) }) as Partial<Preference>;
    if (!use || !insteadOf) return fail(node.offset, 'a preferred term needs both "use" and "insteadOf"');
    const clash = insteadOf.find((rejected) => decided.has(`${rejected}\n${use}`));
    if (clash) fail(node.offset, `"${clash}" is preferred to "${use}" further up`);
    for (const rejected of insteadOf) decided.add(`${use}\n${rejected}`);
    return { use, insteadOf };
  };
  const version = findNodeAtLocation(tree, ['version']);
  if (version && Number(getNodeValue(version)) !== VERSION)
    fail(version.offset, `this Kindred reads version ${VERSION} of the file; a later version needs a later Kindred`);
  const read = fields(tree, {
    schema: () => undefined,
    version: () => undefined,
    stop: listOf(term),
    groups: listOf(listOf(term)),
    phrases: listOf(term),
    preferred: listOf(preference),
    dismissed: listOf(listOf(term)),
  });
  for (const name of Object.keys(lists)) Object.assign(lists, name in read && { [name]: read[name] });
  return lists;
}

/**
 * The file's text with more entries, and all that was typed in it kept. Throws if the text has a mistake. `inAscii`
 * writes other letters as escapes, for a file whose encoding may not have them.
 */
export function addToTermFile(text: string, additions: Partial<TermLists>, inAscii = false): string {
  const lists = parseTermFile(text);
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  let result = parseTree(text)
    ? text
    : `${text.trimEnd()}${text.trim() && eol}{${eol}${indent}"version": ${VERSION}${eol}}${eol}`;
  for (const [name, items] of Object.entries(additions) as [keyof TermLists, unknown[]][]) {
    const present = new Set(lists[name].map((item) => JSON.stringify(item)));
    const fresh = [...new Set(items.map((item) => JSON.stringify(item)))].filter((item) => !present.has(item));
    if (fresh.length === 0) continue;
    if (!findNodeAtLocation(parseTree(result)!, [name]))
      result = append(result, parseTree(result)!, [`"${name}": []`], eol, indent);
    result = append(
      result,
      findNodeAtLocation(parseTree(result)!, [name])!,
      fresh.map(spaced).map(inAscii ? escaped : String),
      eol + indent,
      indent,
    );
  }
  // The result must pass the same limits as any other file.
  parseTermFile(result);
  return result;
}

/** The file's text without these entries, and with all else in it kept. Throws if the text has a mistake. */
export function removeFromTermFile(text: string, entries: Partial<TermLists>): string {
  for (const [name, items] of Object.entries(entries) as [keyof TermLists, unknown[]][]) {
    for (const item of items) {
      const nth = parseTermFile(text)[name].findLastIndex((each) => isDeepStrictEqual(each, item));
      if (nth >= 0) text = remove(text, findNodeAtLocation(parseTree(text)!, [name])!, nth);
    }
  }
  return text;
}

const escaped = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const spaced = (json: string): string =>
  JSON.stringify(JSON.parse(json), null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');

const endOf = ({ offset, length }: Node): number => offset + length;

/** Where the comma stands that follows an offset, past any comments, or -1. */
function commaAfter(text: string, offset: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : -1;
}

/** Cuts a range out, with its line if nothing else stands there. */
function cut(text: string, from: number, to: number): string {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const lineStart = before.lastIndexOf('\n') + 1;
  const restOfLine = /^[ \t]*\r?\n/.exec(after)?.[0];
  return restOfLine && !before.slice(lineStart).trim()
    ? before.slice(0, lineStart) + after.slice(restOfLine.length)
    : before + after;
}

/** Takes an item and one comma out of a list. Comments stay, even those inside the item. */
function remove(text: string, { children: items = [] }: Node, nth: number): string {
  const [from, to] = [items[nth].offset, endOf(items[nth])];
  const ownComma = commaAfter(text, to);
  if (ownComma >= 0) text = cut(text, ownComma, ownComma + /^,(?: (?=["[{]))?/.exec(text.slice(ownComma))![0].length);
  const comments: string[] = [];
  visit(text.slice(from, to), {
    onComment: (at, length) => void comments.push(text.slice(from + at, from + at + length)),
  });
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  text = comments.length > 0 ? text.slice(0, from) + comments.join(eol) + eol + text.slice(to) : cut(text, from, to);
  if (ownComma >= 0 || nth === 0) return text;
  const comma = commaAfter(text, endOf(items[nth - 1]));
  return cut(text, comma, comma + /^,(?: (?=]))?/.exec(text.slice(comma))![0].length);
}

/**
 * Adds items at the end of a list or object, one a line. The library's own `modify` would reformat the lines around
 * them and move a comment off the item that it follows.
 */
function append(text: string, list: Node, items: string[], newLine: string, indent: string): string {
  const close = list.offset + list.length - 1;
  const last = list.children!.at(-1);
  const lastEnd = last ? endOf(last) : list.offset + 1;
  const between = text.slice(lastEnd, close).trimEnd();
  const hasComma = commaAfter(text, lastEnd) >= 0;
  const added = items.map((item) => newLine + indent + item).join(',');
  return `${text.slice(0, lastEnd)}${last && !hasComma ? ',' : ''}${between}${added}${newLine}${text.slice(close)}`;
}
