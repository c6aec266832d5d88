// Files that exist to hold secrets. Their values often have no name beside them, so masking would not be enough.
import { posix } from 'node:path';
import { extensionOf, formatOf } from '../text/formats';
import type { Page } from '../text/page';
import { inSnakeCase } from '../text/secrets/names';
import { looksSecret, mayBePassword } from '../text/secrets/values';

const KEY_FILE = /^\.env|\.(?:env|pem|key|p12|pfx|ppk|kdbx)$|^id_(?:rsa|dsa|ecdsa|ed25519)/i;
const DATA = /^(?:txt|text|csv|tsv|tab)$/;
const SCRIPT = /^(?:sh|bash|zsh|fish|ps1)$/;

const PASSWORDS =
  'passwords|passw(?:o|oe|ö)rter|kennw(?:o|oe|ö)rter|mots_de_passe|contraseñas|senhas|wachtwoorden|пароли|密码';
const STORES = `${PASSWORDS}|secrets|credentials?|creds|(?:api|access|private|secret|license)_?keys?|(?:recovery|backup|fa)_(?:codes|keys?|phrase)|seed_phrase`;
const OTHERS = 'password|passwort|passwd|passphrase|pwds?|pw|secret|logins';
/** Words that say whose secrets a file holds, or which copy it is, rather than what it says about them. */
const WHOSE =
  'my|our|all|old|new|copy|of|bak|backup|final|list|export|exported|saved|local|prod|production|dev|staging|work|home|personal|private|family|shared|team|important|wifi|wi_fi|db|database|admin|root|server|email|bank|aws|github|api|app|chrome|firefox|v|txt|md';

const endingIn = (nouns: string): RegExp => new RegExp(`(?:^|_)(?:${nouns})(?:_(?:${WHOSE}))*$`);
const only = (nouns: string): RegExp => new RegExp(`^(?:(?:${WHOSE})_)*(?:${nouns})(?:_(?:${WHOSE}))*$`);

const [ENDS_IN_STORE, ENDS_IN_ANY] = [STORES, `${STORES}|${OTHERS}`].map(endingIn);
const [ONLY_PASSWORDS, ONLY_SECRETS, ONLY_STORE, ONLY_OTHER] = [
  `${PASSWORDS}|logins|(?:recovery|backup)_codes`,
  'secrets',
  STORES,
  `${OTHERS}|tokens?`,
].map(only);
const MAY_BE_NAMED = /pass|pw|secret|cred|key|code|phrase|token|login|kennw|contrase|senha|wachtw|парол|密码/i;

const IS_TITLE = /^(?:how|about|on|manag\w+|us\w+|stor\w+|rotat\w+|handl\w+|hash\w+|creat\w+|reset\w*)_/;

const stemOf = (path: string): string => inSnakeCase(posix.parse(path).name.normalize());
const isInStore = (path: string): boolean =>
  path
    .split('/')
    .slice(0, -1)
    .some((folder) => ONLY_STORE.test(inSnakeCase(folder.normalize())));

/** Whether a file's name settles it. `passwords.md` is a list of them, but `password-reset.md` is about them. */
export function isSecretFile(path: string): boolean {
  if (KEY_FILE.test(posix.basename(path))) return true;
  if (!MAY_BE_NAMED.test(path)) return false;
  const [stem, extension] = [stemOf(path), extensionOf(path)];
  if (DATA.test(extension) && ((ENDS_IN_STORE.test(stem) && !IS_TITLE.test(stem)) || ONLY_OTHER.test(stem)))
    return true;
  if (DATA.test(extension) || SCRIPT.test(extension)) return ONLY_STORE.test(stem) || isInStore(path);
  return (formatOf(path)?.prose ? ONLY_PASSWORDS : ONLY_SECRETS).test(stem);
}

const SAMPLE_LINES = 400;
const LONGEST_ENTRY = 8;

/** A short line that ends in a value, such as `bank: hunter2`, `| mail | ada | hunter2 |` or `DB = "swordfish"`. */
function isEntry(line: string, isProse: boolean): boolean {
  const pieces = line.split(/[\s|:=,;"'`*]+/).filter(Boolean);
  const last = pieces.at(-1) ?? '';
  if (pieces.length > LONGEST_ENTRY || line.startsWith('#')) return false;
  const isAssigned =
    (isProse ? /(?::|\S [-–/|]) +[\p{L}_-]+[\s|]*$/u : /[:=] *["'][^\s"']+["'][;, ]*$/).test(line) &&
    mayBePassword(last);
  return isAssigned || (isProse && pieces.some((piece) => piece.length >= 6 && looksSecret(piece)));
}

/**
 * For names such as `secrets.md` or `credentials.py`, which docs and programs have too: whether the page is a list of
 * values.
 */
export function listsSecrets(path: string, { text }: Page): boolean {
  if (!MAY_BE_NAMED.test(path) || !(ENDS_IN_ANY.test(stemOf(path)) || isInStore(path))) return false;
  const lines = text
    .slice(0, 100_000)
    .split('\n', SAMPLE_LINES)
    .filter((line) => /\p{L}|\d/u.test(line));
  const entries = lines.filter((line) => line.length < 300 && isEntry(line, formatOf(path)!.prose)).length;
  return entries > 0 && entries >= lines.length / 4;
}
