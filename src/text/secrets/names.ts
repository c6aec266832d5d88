// What the name of a variable, field, option or column says about its value.
import { memo } from '../../math/memo';

/**
 * How likely a name's value is to be secret. Any value of a `password` is. A `token` may also be a word that a parser
 * has read, and a `key` is mostly one of a map, so their values have to look the part.
 */
export type Holds = 'password' | 'token' | 'key';

/** The reason given for a file that is skipped as a whole. */
export const HOLDS_SECRETS = 'may hold secrets';

const OTHER_LANGUAGES = 'kennwort contraseña senha wachtwoord hasło пароль 密码 密碼 密钥 パスワード 비밀번호'.split(
  ' ',
);

/** Every name that holds anything has one of these in it. */
export const NAME_CUES = [
  ...'pass pw psw mdp psk secret token key auth cred pin salt phrase'.split(' '),
  ...OTHER_LANGUAGES,
];

const PASSWORD = `pass_?(?:w(?:or)?[dt]|phrase|code)|(?<![a-z])(?:pwd|pswd?|mdp|psk)(?![a-z])|de_passe|(?:recovery|seed)_phrase|${OTHER_LANGUAGES.join('|')}`;
const OF_ACCESS =
  'api|access|secret|private|priv|auth|license|licence|encryption|signing|master|account|client|app|subscription|wi_?fi|wlan';
const OF_SERVICES =
  'db|database|mysql|pg|redis|smtp|mail|email|ftp|ssh|proxy|wifi|admin|root|user|login|auth|store|key|require';
const VERSIONS =
  'prod|production|dev|test|staging|local|admin|root|old|new|default|value|base|string|str|readonly|ro|rw|main|primary|replica|backup|test';

const IS_PASSWORD = new RegExp(
  `(?:${PASSWORD}|secret|(?:${OF_ACCESS})_?key|(?:api|access|auth|refresh|bearer|bot)_?token|(?:${OF_SERVICES})_?(?:pass|pwd?)|^(?:pass|pw))(?:_(?:${VERSIONS}|${OF_SERVICES}))*$`,
);
const IS_TOKEN = new RegExp(
  `(?:${PASSWORD}|secret|api_?key|token)(?:_|$)|^passwords$|(?:^|_)(?:auth|authorization|pass|pw|cred(?:ential)?s?|salt)$|(?:^|card_|sim_|user_)pin(?:_code)?$`,
);
/** These say something about a secret, and hold none. */
const ABOUT =
  /_(?:name|id|ur[il]|path|file|dir|type|kind|field|label|ref|env|var|length|size|count|min|max|timeout|expir\w*|pattern|regexp?|format|prefix|header|endpoint|error|message|prompt|hint|placeholder|policy|mode|method|algorithm|hashers?|class|version|template)s?$|^(?:is|has|use|show|no|allow|get|read|load|fetch|ask|prompt)_|(?:public|pub)_?key/;

/** `DB_PASSWORD`, `dbPassword` and `db password` alike. */
export const inSnakeCase = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, '_')
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, '_')
    .replace(/^_|_$/g, '');

function classify(name: string): Holds | undefined {
  const words = inSnakeCase(name);
  if (ABOUT.test(words)) return undefined;
  if (IS_PASSWORD.test(words)) return 'password';
  return IS_TOKEN.test(words) ? 'token' : /(?:^|_)key$/.test(words) ? 'key' : undefined;
}

/** A text has the same few names again and again. */
export const heldBy = memo(classify, 2000);
