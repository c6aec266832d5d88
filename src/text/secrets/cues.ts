import { escapeRegExp, matchAt } from '../patterns';

const GRAM = 3;
const GRAM_MASK = (1 << (5 * GRAM)) - 1;

/** Five bits of each of the last three characters, which also folds the case of ASCII letters. */
const roll = (gram: number, unit: number): number => ((gram << 5) | (unit & 31)) & GRAM_MASK;

/**
 * Finds any of many short words, in any case, as Rabin and Karp do: a rolling hash picks the few places worth a
 * look. One regular expression for the same words takes three times as long over ordinary prose.
 */
export function cueFinder(cues: string[]): (text: string, visit: (at: number, cue: string) => void) => void {
  const mayStart = new Uint8Array(GRAM_MASK + 1);
  for (const cue of cues) {
    for (const spelling of [cue, cue.toUpperCase(), cue[0].toUpperCase() + cue.slice(1)]) {
      // Any character may follow a cue of two.
      for (let next = 0; next < 32; next++)
        mayStart[[...Array(GRAM).keys()].reduce((gram, at) => roll(gram, spelling.charCodeAt(at) || next), 0)] = 1;
    }
  }
  const pattern = new RegExp(cues.map(escapeRegExp).join('|'), 'iy');
  return (text, visit) => {
    for (let at = 0, gram = 0; at < text.length; at++) {
      gram = roll(gram, text.charCodeAt(at));
      if (mayStart[gram] === 0) continue;
      const match = matchAt(pattern, text, at + 1 - GRAM);
      if (match) visit(match.index, match[0].toLowerCase());
    }
  };
}
