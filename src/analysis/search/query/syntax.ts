// The operators that people know from other search boxes. Whatever is not one of them is words, never a mistake.
import { SEARCH } from '../parameters';

export interface Condition {
  /** A `word` may be inflected, and a `phrase` may not. A `folder` is a path from the root, which a host sets. */
  kind: 'word' | 'phrase' | 'path' | 'tag' | 'folder';
  value: string;
  isNegated: boolean;
}

interface Request {
  /** What to rank by. It holds the phrases that are wanted. */
  text: string;
  conditions: Condition[];
}

const PIECE = /(-?)(?:(path|tag):)?(?:["“„«]([^"“”„«»]+)["”“»](?![\p{L}\d])|(\S*))/giu;
/** Not `-1`, `--force` or `-f`. */
const EXCLUDED_WORD = /^[\p{L}_#][\p{L}\p{M}\d]/u;

export function parseSearch(typed: string): Request {
  const pieces = [...typed.slice(0, SEARCH.longestQuery).matchAll(PIECE)].filter(([whole]) => whole);
  // The quotes and dashes of a pasted paragraph are its own.
  const isPasted = pieces.length > SEARCH.mostWordsWithOperators;
  const [words, conditions]: [string[], Condition[]] = [[], []];
  for (const [whole, minus, field, quoted, bare] of pieces) {
    const [isNegated, value] = [minus === '-', quoted ?? bare];
    if (field) {
      // A field that is still being typed narrows nothing yet.
      const given = value.replace(/^["“„«]/, '');
      if (given) conditions.push({ kind: field.toLowerCase() as 'path' | 'tag', value: given, isNegated });
    } else if (isPasted) words.push(whole);
    else if (quoted && /[\p{L}\d]/u.test(quoted)) {
      conditions.push({ kind: 'phrase', value, isNegated });
      if (!isNegated) words.push(whole);
    } else if (isNegated && pieces.length > 1 && EXCLUDED_WORD.test(value))
      conditions.push({ kind: 'word', value, isNegated });
    else words.push(whole);
  }
  return { text: words.join(' '), conditions };
}

/** Each word to leave out that may be an option of the command before it, with a search for the two together. */
export function optionsIn(typed: string): { option: string; search: string }[] {
  const left = parseSearch(typed).conditions.filter(({ kind }) => kind === 'word');
  const [command] = /^[\w.-]+(?= )/.exec(typed.trimStart()) ?? [];
  return command ? left.map(({ value }) => ({ option: `-${value}`, search: `"${command}" "${value}"` })) : [];
}
