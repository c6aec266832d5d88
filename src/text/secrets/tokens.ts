// Secrets that show by their own shape, wherever they stand.
import { words } from '../languages/language';
import type { Range } from '../page';
import { matchAt } from '../patterns';

const SHORTEST = 20;
const IN_TOKEN = new Uint8Array(128).map((_, unit) => Number(/[\w+/-]/.test(String.fromCharCode(unit))));
const isInToken = (unit: number): boolean => unit < 128 && IN_TOKEN[unit] === 1;

/** Issuers start their tokens in a way of their own. The first kind of start is no part of any word or name. */
const ISSUED =
  /(?<![A-Za-z\d])(?:(?:gh[pousr]_|github_pat_|gl(?:pat|dt|rt|ptt|cbt|ft|oas)-|xox[abeoprs]-|xapp-\d|sk-(?:ant|proj|svcacct|admin|or|live|test)-|[sr]k_(?:live|test|prod)_|whsec_|AIza|GOCSPX-|pypi-Ag|do[opr]_v1_|shp(?:at|ca|pa|ss)_|sq0(?:atp|csp)-|lin_api_|pscale_(?:tkn|pw|oauth)_|AGE-SECRET-KEY-1|eyJ[a-z])[\w+/-]{12}|(?:sk-|key-|hf_|npm_|gsk_|r8_|xai-|pplx-|ntn_|secret_|dapi|A[KS]IA)(?![a-z]+[A-Z][a-z]{3})[A-Za-z\d]{16})/;
const HEX = /(?=[a-f]{0,16}\d)(?=\d{0,16}[a-f])[\da-f]{32}/i;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

/** Each letter, and then those that often follow it. These 230 pairs are 95% of all in English prose. */
const FOLLOWERS = `abcdfgiklmnprstuvy baeiloruy cacehiklortu daeiorsu eacdefgilmnoprstvwxy faefilortu gaehinoru haeiortu
  iabcdefglmnoprstv kei ladeilostuy mabeimopsu nacdegilnostuy obcdfgilmnoprstuvw paehiloprstu qu racdegiklmnorstuy
  sacehilopstu taehilorstuwy uabcdegilmnprst vaei waehino yeos`;
const COMMON_PAIRS = new Set(words(FOLLOWERS).flatMap(([first, ...rest]) => rest.map((next) => first + next)));

/**
 * What each pair of neighbours says for chance and against a name, as a rough log-likelihood ratio. Set on 144,000 long
 * names from docs and C headers, of which under 0.1% pass, while 99% of random keys of 32 characters do.
 */
const EVIDENCE = { change: 1, rarePair: 1, commonPair: -0.7, separator: -2, needed: 5 };

export function isRandom(text: string, needed = EVIDENCE.needed): boolean {
  let [score, changes] = [0, 0];
  for (let at = 1; at < Math.min(text.length, 200); at++) {
    const pair = text.slice(at - 1, at + 1);
    if (/[a-z][A-Z]|[A-Za-z]\d|\d[A-Za-z]/.test(pair)) changes++;
    else if (/[a-z]{2}/i.test(pair))
      score += COMMON_PAIRS.has(pair.toLowerCase()) ? EVIDENCE.commonPair : EVIDENCE.rarePair;
    else if (/.[_/-]/.test(pair)) score += EVIDENCE.separator;
  }
  // A long word of another language has rare pairs too, but no changes.
  return changes > 1 && score + EVIDENCE.change * changes > needed;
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
    const bare = run.replace(UUID, '');
    const isToken = (part: string): boolean => part.length >= SHORTEST && (HEX.test(part) || isRandom(part));
    if (matchAt(EXTENSION, text, to) || ![bare, ...bare.split(/[/_-]/)].some(isToken)) return undefined;
  }
  const start = from + (issued?.index ?? FOLDERS.exec(run)![0].length);
  const before = issued ? 0 : matchAt(EARLIER_SECTIONS, text, start)![1].length;
  return [start - before, to + matchAt(REST, text, to)![0].length];
}

/** API tokens and keys. A hash looks just the same, and goes with them. */
export function findTokens(text: string, found: Range[]): void {
  // Looking back from the end of each stretch skips most characters, as Boyer and Moore's search does.
  for (let last = SHORTEST - 1; last < text.length;) {
    let before = last;
    while (before > last - SHORTEST && isInToken(text.charCodeAt(before))) before--;
    if (before === last - SHORTEST) {
      let to = last;
      while (to < text.length && isInToken(text.charCodeAt(to))) to++;
      const token = tokenIn(text, before + 1, to);
      if (token) found.push(token);
      before = token?.[1] ?? to;
    }
    last = before + SHORTEST;
  }
}
