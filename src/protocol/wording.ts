import type { Explanation, Related } from './answers';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** What a list was made from. */
export function basisOf({ parts, uses, usesInSense, documents }: Related): string {
  if (parts) return `from ${parts.join(', ')}`;
  if (usesInSense) return `as meant here: ${usesInSense.toLocaleString('en')} of ${counted(uses, 'use')}`;
  return `${counted(uses, 'use')} in ${counted(documents, 'document')}`;
}

/** Which part of a tie is general knowledge, and which is this workspace. */
export function sourcesOf({ general, workspace, ownMeanings }: Explanation): string {
  const own = ownMeanings.map((term) => `“${term}”`).join(' and ');
  const split =
    general < 0.005
      ? `All of their score of ${workspace.toFixed(2)} comes from this workspace.`
      : `Of their score, ${general.toFixed(2)} comes from general knowledge and ${workspace.toFixed(2)} from this workspace.`;
  return own ? `${split} It uses ${own} in a way of its own.` : split;
}
