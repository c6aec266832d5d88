import { foldPath } from './paths';
import { escapeRegExp } from './patterns';

const PIECE = /(?<=^|[/{,])\*\*(?:\/|(?=$|[},]))|\*|\[[!^]?[^][^\]]*\]|[^]/gu;
const WILDCARDS: Record<string, string> = { '**/': '(?:[^/]+/)*', '**': '.*', '*': '[^/]*', '?': '[^/]' };

/** The editor's globs have `*`, `?`, `**`, `{a,b}`, `[a-z]` and `[!a]`. Unlike a shell's, they take all else as it is. */
function sourceOf(glob: string): string {
  let depth = 0;
  const source = glob.replace(PIECE, (piece, at: number) => {
    if (piece in WILDCARDS) return WILDCARDS[piece];
    if (piece[0] === '[' && piece.length > 1)
      return `(?!/)[${piece
        .slice(1, -1)
        .replace(/[\]\\[]/g, '\\$&')
        .replace(/^!/, '^')}]`;
    if (piece === '{' && glob.includes('}', at)) return (depth++, '(?:');
    if (piece === ',' && depth > 0) return '|';
    if (piece === '}' && depth > 0) return (depth--, ')');
    return escapeRegExp(piece);
  });
  return source + ')'.repeat(depth);
}

/** Patterns are typed by hand, often with a leading ./ or /, a trailing slash, Windows separators or the root's path. */
export function tidyGlob(glob: string, root: string): string {
  const [pattern, top] = [glob.trim(), `${root}/`].map((text) => foldPath(text.replaceAll('\\', '/')));
  return (pattern.startsWith(top) ? pattern.slice(top.length) : pattern).replace(/^\.?\/|\/$/g, '');
}

/**
 * Tests a folded path against tidy globs. A folder's ends with a slash, and what matches it matches all that is in it.
 */
export function globMatcher(globs: string[]): (path: string) => boolean {
  const patterns = globs.filter(Boolean).map((glob) => {
    try {
      return new RegExp(`^${sourceOf(glob)}(?:/|$)`, 'su');
    } catch {
      throw new Error(`“${glob}” is not a valid glob.`);
    }
  });
  return (path) => patterns.some((pattern) => pattern.test(path));
}

/** The folders that a glob starts with, before any wildcard, with a trailing slash. */
export const baseOf = (glob: string): string => /^(?:[^*?[{/]+(?:\/|$))*/.exec(glob)![0].replace(/[^/]$/, '$&/');
