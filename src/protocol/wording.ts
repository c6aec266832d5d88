import type { Explanation, Matched, Related } from './answers';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Words that are wrapped, without the break and the marks of a quotation. */
export const inOneLine = (words: string): string => words.replace(/\s*[\r\n][\s>]*/g, ' ');

/** `boat, vessel → ship` */
export const matchesOf = (matched: Matched[]): string =>
  matched.map(({ word, through }) => (through ? `${word} → ${through}` : word)).join(', ');

/** What a list was made from. */
export function basisOf({ parts, uses, usesInSense, documents }: Related): string {
  if (parts) return `from ${parts.join(', ')}`;
  if (usesInSense) return `as meant here: ${usesInSense.toLocaleString('en')} of ${counted(uses, 'use')}`;
  return `${counted(uses, 'use')} in ${counted(documents, 'document')}`;
}

/** Which part of a tie is general knowledge, and which is this workspace. */
export function sourcesOf({ general, workspace, ownMeanings }: Explanation): string {
  const own = ownMeanings.map((term) => `“${term}”`).join(' and ');
  const share = Math.round((100 * general) / (general + workspace || 1));
  const split =
    share === 0
      ? 'This tie comes from the workspace alone.'
      : `${share}% of this tie comes from general knowledge, and ${100 - share}% from the workspace.`;
  return own ? `${split} The workspace uses ${own} in a way of its own.` : split;
}
