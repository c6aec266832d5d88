// Secrets that show by the name before them: `password = "…"`, `--token …`, `the wifi password is …`.
import type { Range } from '../page';
import { matchAt } from '../patterns';
import { JOINTS, type JointKind } from './joints';
import { secretsInExpression, stringAt } from './literals';
import { heldBy, type Holds } from './names';
import { isOrdinaryWord, isSecretString, looksSecret, mayBePassword } from './values';

const NAME = /(?<=((?:\\_|[\w\u00c0-\u04ff-]){0,60}))[\w\u00c0-\u04ff]{0,60}(?:-\w{1,30}){0,4}/y;
const UNSPACED_NAME = /[\u3040-\ud7ff]/;
/** In prose a name may be two words: `API key`, `mot de passe`. */
const WORD_BEFORE = /(?<=(?:^|[^\w-])([a-z-]{1,20}) )/iy;

/** The colon in `hidden ? 'password' : 'text'` assigns nothing. */
const BRANCH = /(?<=\s\? ['"]?)/y;

/** A bare value ends with its word, or where the next field of a query or connection string starts. */
const BARE = /(?:(?!;[A-Za-z][\w ]{0,30}=|&[a-z][\w]{0,30}=|<\/|<br|\]\(|\\n)[^\s\u3000-\u9fff\uff00-\uffef]){1,500}/y;
const PUNCTUATION = /(?:\\?["'`]|[.,;:)\]}*|]|\/?>){1,8}$/;
const NOTHING_MORE = /[ \t\r]{0,60}(?:\n|$|[|#(]|\/\/|<\/|<br|\\\n|--?\w|[-–—] )|[;&]/y;
const SEVERAL_WORDS = /\p{L}{2,20}(?: [\p{L}\d]{2,20}){2,23}(?=[ \t\r]{0,60}(?:\n|$))/uy;
/** `The password is hashed` is a sentence, but `our wifi password is sunshine` tells one. */
const OWNED =
  /\b(?:my|our|wi-?fi|wlan|guest|admin|root|default|router|database|db|vpn|master|shared|staging|temporary)\b/i;
const ADJECTIVE = /(?:ed|ing|[ai]ble|ly|ive|al|ous|ent|ant|less|ful)$/;

/** The user in `admin / …`. */
const USER = /(?:[`"]?[\w.@-]{1,60}[`"]? \/ )?/y;
/** A line of a shell or a notebook's magic, though it stands among code. */
const IN_SHELL = /(?<=(?:(?:^|\n)(?:export |[%!][^\n]{0,200})?[A-Z\d_]{1,60}=|(?:^|\n)[%!][^\n]{1,200}))/y;

const EVERYDAY = /^(?:[Ss]ecret|[Kk]ey|[Pp]ass|pw|PW|[Ss]alt|[Pp]in|[Tt]oken|[Aa]uth\w*|[Cc]red\w*)s?$/;

interface Name {
  holds: Holds;
  from: number;
  to: number;
  /** Such as `secret` or `key`, which mostly mean something else. */
  isEveryday: boolean;
  /** A word of a sentence comes before it. */
  isInSentence: boolean;
}

/** The name around a cue, if it is one that may hold a secret. */
export function nameAt(text: string, at: number, cue: string): Name | undefined {
  const [tail, head] = UNSPACED_NAME.test(cue) ? [cue, ''] : matchAt(NAME, text, at)!;
  const [name, from] = [head + tail, at - head.length];
  const alone = heldBy(name);
  if ((!alone && !/^(?:passe|phrase)$/.test(name)) || matchAt(BRANCH, text, from)) return undefined;
  const before = matchAt(WORD_BEFORE, text, from)?.[1] ?? '';
  const isPair =
    /^(?:api|de|wi-?fi|wlan|recovery|seed|client|app|licen[cs]e|access|auth|encryption)$/i.test(before) &&
    heldBy(`${before} ${name}`) === 'password';
  const holds = isPair ? 'password' : alone;
  const isInSentence = !/^(?:|const|let|var|val|string|export)$/i.test(before);
  return holds && { holds, from, to: at + tail.length, isEveryday: !isPair && EVERYDAY.test(name), isInSentence };
}

/** What a value has to look like, after this name and joint. */
function needed({ holds, isEveryday, isInSentence }: Name, kind: JointKind): Holds {
  if (holds === 'key' || (holds === 'password' && !isEveryday)) return holds;
  if (kind === 'beside') return 'key';
  return kind === 'verb' || (isEveryday && isInSentence) ? 'token' : holds;
}

function quotedAt(text: string, at: number, holds: Holds, kind: JointKind): Range | undefined {
  const range = stringAt(text, at)?.range;
  if (!range) return undefined;
  const value = text.slice(...range);
  // Beside a word, backticks mostly hold a name, and several words a title.
  const isDoubtful = kind === 'beside' && (text[at] === '`' || value.includes(' '));
  return isSecretString(value, isDoubtful && holds === 'password' ? 'token' : holds) ? range : undefined;
}

function bareAt(text: string, at: number, holds: Holds, kind: JointKind, { from }: Name): Range | undefined {
  const piece = matchAt(BARE, text, at)?.[0];
  if (!piece) return undefined;
  const value = piece.replace(PUNCTUATION, '');
  const range: Range = [at, at + value.length];
  if (looksSecret(value) || holds !== 'password') return isSecretString(value, holds) ? range : undefined;
  const isAlone = /[.;"'`*]$/.test(piece) || matchAt(NOTHING_MORE, text, at + piece.length) !== null;
  if (kind !== 'sign') {
    const isTold = kind === 'verb' && OWNED.test(text.slice(Math.max(0, from - 20), at)) && !ADJECTIVE.test(value);
    return isTold && (isAlone || piece.endsWith(',')) && mayBePassword(value) ? range : undefined;
  }
  const isWhole = isAlone || /\S=$/.test(text.slice(at - 2, at)) || (piece.endsWith(',') && !ADJECTIVE.test(value));
  if (isWhole && mayBePassword(value)) return range;
  const phrase = matchAt(SEVERAL_WORDS, text, at)?.[0];
  // The best-known passphrase starts with `correct`, so one ordinary word does not make a description.
  const words = phrase?.split(' ') ?? [];
  const isPassphrase =
    words.filter(isOrdinaryWord).length <= words.length / 4 && !words.some(heldBy) && !ADJECTIVE.test(words[0]);
  return phrase && isPassphrase ? [at, at + phrase.length] : undefined;
}

/** The secrets that are given to a name. In an expression, a value without quotes is a name or a number. */
export function assignedTo(text: string, name: Name, isExpression: (at: number) => boolean): Range[] {
  for (const { kind, pattern } of JOINTS) {
    const joint = matchAt(pattern, text, name.to)?.[0];
    if (joint === undefined) continue;
    const holds = needed(name, kind);
    const isCode = isExpression(name.to + joint.length) && !matchAt(IN_SHELL, text, name.to + joint.length);
    const start = name.to + joint.length + (isCode ? 0 : matchAt(USER, text, name.to + joint.length)![0].length);
    const mayBeBare = isCode
      ? kind === 'sign' && holds === 'password' && matchAt(/\d{4,30}\b/y, text, start)
      : kind !== 'code' && !/["'`“‘]/.test(text[start] ?? '');
    const range =
      quotedAt(text, start, holds, kind) ?? (mayBeBare ? bareAt(text, start, holds, kind, name) : undefined);
    const ranges = range
      ? [range]
      : isCode && holds !== 'key' && /[:=]/.test(joint)
        ? secretsInExpression(text, start, holds)
        : [];
    if (ranges.length > 0) return ranges;
  }
  return [];
}
