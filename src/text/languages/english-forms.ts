export type Ending = 's' | 'ed' | 'ing';

export const isParticle = (word: string): boolean => /^(?:in|up|out|on|off|down|back|over)$/i.test(word);

/** A regular English word with an ending. */
export function inflect(word: string, ending: Ending): string {
  if (/[A-Z]$/.test(word)) return word + ending;
  if (/[^aeiou]y$/.test(word) && ending !== 'ing') return `${word.slice(0, -1)}i${ending === 's' ? 'es' : 'ed'}`;
  if (ending === 's') return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
  if (word.endsWith('e') && (ending === 'ed' || !word.endsWith('ee'))) return word.slice(0, -1) + ending;
  const doubles =
    /^[^aeiou]*[aeiou][^aeiouwxy]$|(?:mit|fer|cur|bug|mat|trol)$/i.test(word) && !/ffer$|limit$/i.test(word);
  return word + (doubles ? word.at(-1) : '') + ending;
}
