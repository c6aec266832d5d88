import { escapeRegExp, matchAt } from '../patterns';

const BITS = 5;
const CODE_COUNT = 1 << BITS;
/** Five bits for each byte. A letter has one code in both cases, which no other byte shares. */
const CODES = new Uint8Array(256).map((_, byte) =>
  /[a-z]/i.test(String.fromCharCode(byte)) ? byte % CODE_COUNT : byte === 0x20 ? 0 : 27 + (byte % 5),
);

/** The first offset from `at` on at which a cue may start, or -1. */
function nextStart(bytes: Uint8Array, at: number, followers: Int32Array): number {
  const codes = CODES;
  const { length } = bytes;
  let gram = (codes[bytes[at]] << BITS) | codes[bytes[at + 1]];
  let next = codes[bytes[at + 2]];
  for (let fourth = at + 3; fourth < length; fourth++) {
    gram = ((gram << BITS) | next) & 0x7fff;
    next = codes[bytes[fourth]];
    if ((followers[gram] >>> next) & 1) return fourth - 3;
  }
  return -1;
}

type Visit = (at: number, cue: string) => void;

/**
 * Finds any of many short words, in any case, as Rabin and Karp do: a rolling hash picks the few places worth a look.
 * One regular expression for the same words takes five times as long. `bytes` are the low bytes of the text.
 */
export function cueFinder(cues: string[]): (text: string, bytes: Uint8Array, visit: Visit) => void {
  // For each three characters, one bit for each fourth. Any may follow the end of a cue.
  const followers = new Int32Array(CODE_COUNT ** 3);
  for (const cue of cues.flatMap((each) => [each, each.toUpperCase(), each[0].toUpperCase() + each.slice(1)])) {
    const [first, second, third, fourth] = Array.from(Buffer.from(cue, 'latin1'), (byte) => CODES[byte]);
    const pair = ((first << BITS) | second) << BITS;
    if (cue.length === 2) followers.fill(-1, pair, pair + CODE_COUNT);
    else followers[pair | third] |= cue.length === 3 ? -1 : 1 << fourth;
  }
  const pattern = new RegExp(cues.map(escapeRegExp).join('|'), 'iy');
  return (text, bytes, visit) => {
    for (let at = -1; at + 4 < bytes.length && (at = nextStart(bytes, at + 1, followers)) >= 0;) {
      const match = matchAt(pattern, text, at);
      if (match) visit(at, match[0].toLowerCase());
    }
  };
}
