// What a value says about itself.
import { english } from '../languages/english';
import { words } from '../languages/language';
import { heldBy, type Holds } from './names';
import { isRandom } from './tokens';

/** Stands for a value that is kept elsewhere, or that the reader is to fill in. */
const PLACEHOLDER =
  /^(?:\$(?:[{(].*|[A-Z_][A-Z\d_]*|[a-z_]+|\d|env:\w+)|[#%]?\{.*\}|\{\{.*|<[^<>]*>|<[%?].*|\[.*\]|%(?:\w+%|\(\w+\)s|\w)|[^\p{L}\d]*|x+|your[\s_-].*)$/iu;
const VARIABLE_OF_SHELL = /^\$(?:[{(]|[A-Z_][A-Z\d_]*$|[a-z]*(?:_|pass|pw|token|secret|key)[a-z_]*$|\d$|env:)/;
const ADDRESS = /^(?:[a-z]+:\/\/|~?\.{0,2}\/[\w.-]+\/|\.{1,2}\/|(?:[A-Z]:|%\w+%)\\)/;
const CALL_OR_MEMBER =
  /^(?:[A-Za-z_][A-Za-z_.:>-]*(?:\((?!\d+\)\w)|\[["'\d]|<[A-Z])|(?:process|os|env|self|this|config|settings|args|opts|options|req|request|secrets|var)\.\w|[A-Z][a-z]+\[)/;
/** Names of standards, sizes, versions and dates, which have digits too. */
const TECHNICAL =
  /^(?:(?:sha|md|aes|rsa|hs|rs|es|ed|utf|base|pbkdf|pkcs|argon|blake|chacha|x|oauth|wpa|tls|ssl|ntlm|ipv|iso|rfc|u?int|float|win|v|cve|cwe|erc|n?varchar)[-.#v(]?\d[\d.)-]*(?:[a-z]{1,2}|[_-][a-z][\w-]*)?|\d+-?(?:bits?|bytes?|char\w*|digits?|days?|hours?|minutes?)|\d+(?:[.:/]\d+)+|\d{4}-\d\d-\d\d|(?:19|20)\d\d)$/i;
/** What documentation, type declarations and forms say where a password would stand. */
const DESCRIPTIVE = new Set(
  words(`
    string str text bytes byte char bool boolean int integer number object varchar secretstr securestring any unknown true
    false null nil none undefined void empty blank default optional required mandatory n/a na tbd todo hidden
    password wrong right correct incorrect invalid valid weak strong long short safe unsafe secure insecure unique random
    private public sensitive case-sensitive necessary present absent available set unset sent kept lost known forgotten
    stolen shown given chosen reset good bad simple easy important different minimum maximum characters field value user
    account login enter type input new old current write read description example recommended supported unsupported failed
    passed enabled disabled hashed encrypted bcrypt scrypt return break continue pass`),
);

const isPlaceholder = (value: string): boolean =>
  value.startsWith('$') ? VARIABLE_OF_SHELL.test(value) : PLACEHOLDER.test(value);

export const isOrdinaryWord = (word: string): boolean =>
  DESCRIPTIVE.has(word.toLowerCase()) || english.stopWords.has(word.toLowerCase());

/** One piece with digits or signs in it, which no sentence about passwords would have. */
export const looksSecret = (value: string): boolean =>
  /^[^\s\u0e00-\uffff]{4,}$/.test(value) &&
  /\d|[!@$%^&]\p{L}|.[#*?+=~]\p{L}|\p{L}[!@#$%^&]/u.test(value) &&
  !/^\p{Ll}+!$|^\S+@[\w-]+(?:\.[a-z]{2,})+$/u.test(value) &&
  ![ADDRESS, CALL_OR_MEMBER, TECHNICAL].some((pattern) => pattern.test(value)) &&
  !isPlaceholder(value);

const isTokenLike = (value: string): boolean =>
  (looksSecret(value) && (value.length >= 6 || /^\d+$/.test(value))) || /^[A-Za-z]{20,}$/.test(value);

const isKeyLike = (value: string): boolean =>
  value.length >= 12 && looksSecret(value) && isRandom(value.replace(/[_-]/g, ''), 2);

/** Whether a value in quotes is a secret, given what its name holds. */
export function isSecretString(value: string, holds: Holds): boolean {
  if (holds !== 'password') return (holds === 'token' ? isTokenLike : isKeyLike)(value);
  // A form's label or message, as in `password: "Enter your password"`.
  const isMessage = /^\p{Lu}/u.test(value) && !/\d/.test(value) && value.split(/[\s:.]+/).some(namesSecret);
  return !isPlaceholder(value) && !ADDRESS.test(value) && !isOrdinaryWord(value) && !(isMessage && /[\s:]/.test(value));
}

const namesSecret = (word: string): boolean => heldBy(word) !== undefined;

/** Whether a plain word that stands alone, without quotes, may be a password. */
export const mayBePassword = (word: string): boolean =>
  /^[^\s\u0e00-\uffff]{3,}$/.test(word) &&
  isSecretString(word, 'password') &&
  ![CALL_OR_MEMBER, TECHNICAL].some((pattern) => pattern.test(word)) &&
  !(/^[A-Z_]+$|\./.test(word) && namesSecret(word));
