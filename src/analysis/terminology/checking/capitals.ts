const capitalised = (word: string): string =>
  word === word.toLowerCase() ? word.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) : word;

/** A term as it is, and as a sentence's start or a heading in capitals has it. */
export const casesOf = (term: string): string[] => [...new Set([term, capitalised(term), term.toUpperCase()])];

/** A replacement with the capitals that the text has added to the rejected term. Capitals of its own stay. */
export function inCaseOf(found: string, rejected: string, replacement: string, isFirst = false): string {
  if (rejected.toLowerCase() === replacement.toLowerCase()) return replacement;
  const [isShouted, wasShouted] = [found, rejected].map(
    (text) => /\p{Lu}{2}/u.test(text) && text === text.toUpperCase(),
  );
  if (isShouted && !wasShouted) return replacement.toUpperCase();
  if (!/^\p{Lu}/u.test(found) || (/^\p{Lu}/u.test(rejected) && !isFirst)) return replacement;
  const isTitle = /[\s-]\p{Lu}/u.test(found) && !/[\s-]\p{Lu}/u.test(rejected);
  return replacement.replace(isTitle ? /[^\s-]+/g : /^[^\s-]+/, capitalised);
}

export const startsSentence = (before: string): boolean => /(?:^|[.!?:])\s*$/.test(before);
