// Secrets that show by their place in a form of their own: an address, a header, a command, a key's armour.
import type { Range } from '../page';
import { matchAt } from '../patterns';
import { isSecretString, looksSecret } from './values';

interface Form {
  cues: string[];
  /** Matches at a cue. The first group that takes part is the secret. */
  pattern: RegExp;
  isSecret?(value: string): boolean;
}

const form = (cues: string, source: string, isSecret?: Form['isSecret']): Form => ({
  cues: cues.split(','),
  pattern: new RegExp(source, 'diy'),
  isSecret,
});

/** In these places even `password` and `secret` are what opens the door. */
const isLiteral = (value: string): boolean => /^[a-z]+$/i.test(value) || isSecretString(value, 'password');

const STRING = String.raw`(?:"([^"\n]{1,200})"|'([^'\n]{1,200})')`;
const ARGUMENT = String.raw`(?:${STRING}|([^\s"'\x60]{1,200}))`;
const USER = String.raw`(?:"[^"\n]{1,100}"|'[^'\n]{1,100}'|[$\w.]{1,60})\s{0,60},\s{0,60}`;
const OPTIONS = String.raw`(?:[^\n]|\\\n){0,300}?`;
/**
 * What may part the lines of a key: line breaks as they are or escaped, quotes, signs that join strings, comment signs.
 */
const BREAK = String.raw`(?:[\s"'\x60+,.;#>*]|\\{1,2}[nr]?|//(?= )){0,100}`;
const HEADER = String.raw`(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\"]{0,200}${BREAK}){0,5}`;

const FORMS = [
  // A password may hold `@` or `/` unescaped, but `host:8080/@scope` has none.
  form(
    '://',
    String.raw`://[^\s:/?#"'<>[\]]{0,100}:(?!\d{1,5}[/?])((?:(?!://)[^\s"'\x60]){1,200})@(?=[\w[$<{%-])`,
    isLiteral,
  ),
  form(
    '://',
    String.raw`://(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks)/([\w/-]{1,300})`,
  ),
  form('@tcp(,@unix(', String.raw`(?<=\w:([^\s"'\x60:]{1,100}))@`, isLiteral),
  form('sig=,signature=', String.raw`(?<=[?&;-])\w+=([\w%+/=-]{8,500})`),
  form('bearer', String.raw`bearer[ \t]{1,10}([\w.~+/=-]{0,2000}[\w=])`, (value) => isSecretString(value, 'token')),
  form(
    'auth',
    String.raw`authorization["'\]]{0,2} ?[:=,] ?["'\x60]?(?:basic|bearer|token|bot|apikey) ([\w.~+/=-]{8,2000})`,
    (value) => !/^[A-Z_]+$|^[a-z]{1,14}\.?$/.test(value),
  ),
  form('identified', String.raw`identified (?:with \w{1,40} )?by (?:password )?${STRING}`, isLiteral),
  form(
    'curl',
    String.raw`curl\b${OPTIONS}\s(?:-u|--user|--proxy-user)[ =]?["']?[^\s:]{0,100}:([^\s"'\x60]{1,200})`,
    isLiteral,
  ),
  form('mysql,mariadb', String.raw`\w{1,20} (?:${OPTIONS} )??-p${ARGUMENT}`, isLiteral),
  form(
    'sshpass,login,mongo',
    String.raw`(?:sshpass|login|mongo\w{0,10}) (?:${OPTIONS} )??-p ${ARGUMENT}`,
    looksSecretOrWord,
  ),
  form('redis-cli', String.raw`redis-cli (?:${OPTIONS} )??-a ${ARGUMENT}`, isLiteral),
  form('convertto-securestring', String.raw`[\w-]{22} (?:-String )?${STRING}`, isLiteral),
  // A user and then a password, as arguments or as a pair.
  form(
    'auth,login,cred',
    String.raw`(?:auth|login|credentials?|authenticat(?:e|ion))(?: ?= ?)?\(\s{0,60}${USER}${STRING}`,
    looksSecretOrWord,
  ),
  form('getconnection,_connect(,pdo(', String.raw`\w{0,20}\(\s{0,60}${USER}${USER}${STRING}`, isLiteral),
  form(
    'login,cred',
    String.raw`(?:login|cred(?:ential)?s)(?:\**:| are| is) ?\** ?\x60?[\w.@-]{1,60}\x60? ?[/:] ?\x60?(?!/)([^\s\x60]{0,100}[^\s\x60.,])`,
    looksSecret,
  ),
  form(
    'connect(,sqli(,sequelize(,ftp(,create_user(',
    String.raw`\w{0,20}\(\s{0,60}${USER}${USER}${STRING}`,
    looksSecret,
  ),
  form(
    'wifi.begin(,jwt.sign(,jwt.verify(,jwt.encode(,jwt.decode(',
    String.raw`[\w.]{1,20}\((?:${USER}|\{[^{}]{0,300}\}, )${STRING}`,
    isLiteral,
  ),
  form('pass', String.raw`password\)\s{0,60}values\s{0,60}\([^()]{0,500}'([^'\n]{1,200})'\)`, isLiteral),
  form(
    'identified',
    String.raw`identified by ([^\s"';]{1,100})`,
    (value) => looksSecret(value) && /^\w+[!#$]?$/.test(value),
  ),
  form(
    'sqlcmd,oracle:thin:',
    String.raw`(?:sqlcmd (?:${OPTIONS} )??-P ${ARGUMENT}|oracle:thin:\w{1,60}/([^\s@]{1,100})@)`,
    isLiteral,
  ),
  form(
    'echo',
    String.raw`echo (?:-n )?["']?(?:\w{1,40}:)?([^\s"'|]{1,200})["']? \| [^\n|]{0,100}(?:chpasswd|passwd|password-stdin|sudo -S)`,
    isLiteral,
  ),
  form(
    'pass',
    String.raw`(?<=["“\x60]([^\s"“”\x60]{4,100})["”\x60] is (?:the|my|our) (?:\w{1,20} )?)password`,
    looksSecret,
  ),
  form(
    'root,admin,user',
    String.raw`(?:(?<=["'])(?:root|admin)["'] ?[,:]|user(?:_?name)?,)\s{1,60}${STRING}`,
    looksSecret,
  ),
  // The armour alone is only talk about keys, so a line of base64 has to follow.
  form(
    '-----begin',
    String.raw`-----BEGIN[A-Z\d ]{0,40} PRIVATE KEY(?: BLOCK)?-----${BREAK}(${HEADER}(?=[\w+/=]{12}|\S{1,100}\s{0,10}-----END)(?:(?:(?!-----|\n\n\n)[^]){1,20000}(?=-----END)|[\w+/=]{12,20000}(?:(?=(?<gap>${BREAK}))\k<gap>(?:[\w+/]{16,100}={0,2}|[\w+/]{1,15}={1,2})){0,400}))`,
  ),
];

/** Not a port, a mail address or a sentence. */
function looksSecretOrWord(value: string): boolean {
  return !/^[\d:]{1,11}$|\s|@[\w-]+\.[a-z]{2,}$/.test(value) && isSecretString(value, 'password');
}

export const FORM_CUES = [...new Set(FORMS.flatMap(({ cues }) => cues))];

export function formAt(text: string, at: number, cue: string): Range | undefined {
  for (const { cues, pattern, isSecret } of FORMS) {
    const match = cues.includes(cue) ? matchAt(pattern, text, at) : null;
    const range = match?.indices!.slice(1).find(Boolean);
    if (range && (isSecret?.(text.slice(...range)) ?? true)) return range;
  }
  return undefined;
}
