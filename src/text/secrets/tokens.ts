// Secrets that show by their own shape, wherever they stand.
import { words } from '../languages/language';
import type { Range } from '../page';
import { matchAt } from '../patterns';

const SHORTEST = 20;

const SEPARATOR = 1;
const PLUS = 2;
const DIGIT = 3;
const CAPITAL = 4;
const SMALL = 5;
/** Of each byte. */
const CLASSES = new Uint8Array(256).map(
  (_, unit) =>
    [/[_/-]/, /\+/, /\d/, /[A-Z]/, /[a-z]/].findIndex((pattern) => pattern.test(String.fromCharCode(unit))) + 1,
);

/** Issuers start their tokens in a way of their own. The first kind of start is no part of any word or name. */
const ISSUED =
  /(?<![A-Za-z\d])(?:(?:gh[pousr]_|github_pat_|gl(?:pat|dt|rt|ptt|cbt|ft|oas)-|xox[abeoprs]-|xapp-\d|sk-(?:ant|proj|svcacct|admin|or|live|test)-|[sr]k_(?:live|test|prod)_|whsec_|AIza|GOCSPX-|pypi-Ag|do[opr]_v1_|shp(?:at|ca|pa|ss)_|sq0(?:atp|csp)-|lin_api_|pscale_(?:tkn|pw|oauth)_|AGE-SECRET-KEY-1|eyJ[a-z])[\w+/-]{12}|(?:sk-|key-|hf_|npm_|gsk_|r8_|xai-|pplx-|ntn_|secret_|dapi|A[KS]IA)(?![a-z]+[A-Z][a-z]{3})[A-Za-z\d]{16})/;
const HEX = /(?<![\da-f])(?!\d{32})[\da-f]{32}/i;
const UUID_LENGTH = 36;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

/** Each letter, and then those that often follow it. These 230 pairs are 95% of all in English prose. */
const FOLLOWERS = `abcdfgiklmnprstuvy baeiloruy cacehiklortu daeiorsu eacdefgilmnoprstvwxy faefilortu gaehinoru haeiortu
  iabcdefglmnoprstv kei ladeilostuy mabeimopsu nacdegilnostuy obcdfgilmnoprstuvw paehiloprstu qu racdegiklmnorstuy
  sacehilopstu taehilorstuwy uabcdegilmnprst vaei waehino yeos`;
const pairOf = (first: number, second: number): number => ((first & 31) << 5) | (second & 31);
const IS_COMMON = new Uint8Array(1024);
for (const letters of words(FOLLOWERS))
  for (let at = 1; at < letters.length; at++) IS_COMMON[pairOf(letters.charCodeAt(0), letters.charCodeAt(at))] = 1;

/**
 * What each pair of neighbours says for chance and against a name, as a rough log-likelihood ratio. Set on 144,000 long
 * names from docs and C headers, of which under 0.1% pass, while 99% of random keys of 32 characters do.
 */
const EVIDENCE = { change: 1, rarePair: 1, commonPair: -0.7, separator: -2, needed: 5 };

/** Whether the text, or any long stretch of it between separators, reads as chance rather than as a name. */
export function isRandom(text: string, needed = EVIDENCE.needed): boolean {
  let [score, changes] = [0, 0];
  let [stretchFrom, scoreBefore, changesBefore] = [0, 0, 0];
  for (let at = 1; at <= text.length; at++) {
    const first = text.charCodeAt(at - 1) & 255;
    const second = at < text.length ? text.charCodeAt(at) & 255 : 0;
    const before = CLASSES[first];
    const after = CLASSES[second];
    if (after <= SEPARATOR) {
      // A long word of another language has rare pairs too, but no changes.
      if (at - stretchFrom >= SHORTEST && changes - changesBefore > 1 && score - scoreBefore > needed) return true;
      if (after === SEPARATOR) score += EVIDENCE.separator;
      stretchFrom = at + 1;
      scoreBefore = score;
      changesBefore = changes;
    } else if (before > PLUS && after > PLUS) {
      const isChange = before !== after && !(before === CAPITAL && after === SMALL);
      if (isChange) changes++;
      if (isChange) score += EVIDENCE.change;
      else if (before !== DIGIT) score += IS_COMMON[pairOf(first, second)] ? EVIDENCE.commonPair : EVIDENCE.rarePair;
    }
  }
  return changes > 1 && score > needed;
}

/** The sections after the first, as in a JSON web token, and escapes and padding. */
const REST = /(?:(?:[.~]|%[2-3][A-F\d]|\\\/)(?![a-z]{1,12}(?![\w+-])|[A-Z][a-z]{1,12}\b)[\w+/-]+){0,50}(?:=|%3D){0,2}/y;
const EARLIER_SECTIONS = /(?<=((?:[\w-]{0,18}[A-Z\d][\w-]{0,18}[.~]){0,3}))/y;
/** Notion and others put a hash in the names of files, which links must keep. */
const EXTENSION = /\.(?:mdx?|html?|txt|csv|png|jpe?g|gif|svg|webp|pdf|[jt]s|css)\b/y;
const FOLDERS = /^(?:[a-z-]{0,20}\/)*/;

/** The secret in one run of the characters that tokens are made of. */
function tokenIn(text: string, from: number, to: number): Range | undefined {
  const run = text.slice(from, Math.min(to, from + 1000));
  const issued = ISSUED.exec(run);
  if (!issued) {
    const bare = run.length < UUID_LENGTH ? run : run.replace(UUID, '');
    const isToken = bare.length >= SHORTEST && (isRandom(bare) || HEX.test(bare));
    if (!isToken || matchAt(EXTENSION, text, to)) return undefined;
  }
  const start = from + (issued?.index ?? FOLDERS.exec(run)![0].length);
  const before = issued ? 0 : matchAt(EARLIER_SECTIONS, text, start)![1].length;
  return [start - before, to + matchAt(REST, text, to)![0].length];
}

/**
 * Where the first sixteen bytes without a space start, from `at` on, or -1. Every token covers such a stretch, and
 * prose has few. Four bytes are tested at once, for any that comes before the plus sign.
 */
function nextStretch(quads: Int32Array, at: number): number {
  for (let nth = at >> 2, clean = 0; nth < quads.length; nth++) {
    clean = (clean << 1) | Number(((quads[nth] - 0x2b2b2b2b) & ~quads[nth] & 0x80808080) === 0);
    if ((clean & 15) === 15) return 4 * (nth - 3);
  }
  return -1;
}

/** The run that the last byte of a stretch stands in. */
const RUN = /(?<=([\w+/-]{0,20}))[\w+/-]*/y;

/** API tokens and keys. A hash looks just the same, and goes with them. `bytes` are the low bytes of the text. */
export function findTokens(text: string, bytes: Uint8Array, found: Range[]): void {
  const quads = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  for (let at = nextStretch(quads, 0); at >= 0;) {
    const { 0: tail, 1: head, index } = matchAt(RUN, text, at + 15)!;
    const to = index + tail.length;
    const token = head.length + tail.length >= SHORTEST ? tokenIn(text, index - head.length, to) : undefined;
    if (token) found.push(token);
    at = nextStretch(quads, Math.max(token?.[1] ?? to, at + 16));
  }
}
