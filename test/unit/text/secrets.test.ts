import { describe, expect, test } from 'vitest';
import { readText } from '../../../src/text/formats';
import { MASK } from '../../../src/text/secrets';
import { armoured, issuedTokens, randomText } from '../../fixtures/secrets';

const masked = (name, text) => readText(name, text).text.replaceAll(MASK, '•');

/** What stands between ‹ and › is to be masked, and nothing else. */
const CASES = {
  'a.py': [
    'url = "postgres://admin:‹swordfish›@db.internal:5432/app"',
    'url = "amqp://guest:‹p@ss/w0rd#1›@broker/vhost"',
    'cache = "redis://:‹sunshine›@localhost"',
    'password = "‹swordfish›"',
    "DB_PASSWORD = '‹correct horse battery staple›'",
    'password: str = "‹swordfish›"',
    'SECRET_KEY = b"‹django-insecure-#k$2 (x›"',
    'password = """‹swordfish›"""',
    'connect(host="db", passwd="‹swordfish›", port=1)',
    'config["password"] = "‹swordfish›"',
    '{"client_secret": "‹swordfish›", "scope": "mail"}',
    'os.getenv("DB_PASSWORD", "‹swordfish›")',
    'os.environ.get("API_KEY") or "‹swordfish›"',
    'requests.get(url, auth=("admin", "‹swordfish›"))',
    'smtp.login(user, "‹swordfish›")',
    'if password == "‹swordfish›": pass',
    'API_TOKEN = (\n    "‹swordfish›"\n)',
    'token = "‹abc123def›"',
    'pin_code = 1; password = ‹123456›',
    '# password: ‹swordfish›',
    'dsn = "host=db password=‹swordfish› port=5432"',
    'headers = {"Authorization": "Basic ‹YWRtaW46YWRtaW4=›"}',
    'headers = {"Authorization": "Bearer ‹abc123.def›"}',
    'body = "{\\"password\\": \\"‹swordfish›\\"}"',
    'pw = "‹Tr0ub4dor›"\nsign_in("ada", "‹Tr0ub4dor›")',
    'password: SecretStr = SecretStr("‹swordfish›")',
    'db_password: str = Field(default="‹swordfish›", description="the word")',
    'username, password = "ada", "‹swordfish›"',
    'DB_PASSWORD = os.environ.get(\n    "DB_PW", "‹swordfish›"\n)',
    'password_db = "‹Admin@Password›"',
    'pymysql.connect("localhost", "shop", "‹Marlin42›", "shop")',
    '%env DB_PASSWORD=‹V1ctoria›',
    'password = os.environ["DB_PW"]\npassword = form.get("word")\npassword = raw.decode("utf-8")',
    'password = user_input\nself.password = password\nconnect(password=stored)',
    'password = getpass("Password: ")\nname = input("Password: ") + "\\n"',
    'print("password: " + password + "\\n")',
    'token = "identifier"\nkey = "editor.fontSize"\ncache_key = "users_v2"',
    'PASSWORD_FIELD = "user_password"\nsecret_name = "db-main"\nget_secret("db-main")',
    'fields = ("password", "email")\npassword = ""\npassword = None',
    '"""Log in.\n\npassword: the word to check\n:param password: plain text\npassword (str): used once\n"""',
    'url = f"postgres://{user}:{password}@{host}"',
  ],
  'a.ts': [
    'const password: string = "‹swordfish›";',
    'const apiKey = `‹swordfish›`;',
    "const secret = process.env.JWT_SECRET || '‹keyboard cat›';",
    "app.use(session({ secret: '‹keyboard cat›' }));",
    "const auth = { user: 'ada', pass: '‹swordfish›' };",
    'const yaml = `\n  password: ‹swordfish›\n`;',
    'fetch("https://example.com/v1?api_key=‹swordfish›&page=2")',
    'const password =\n  process.env.DB_PASS ??\n  "‹swordfish›";',
    'await page.getByLabel("Password").fill("‹swordfish›");',
    'jwt.sign(payload, "‹swordfish›");',
    'interface User { password: string; token: Token }',
    "const labels = { password: 'Enter your password' };",
    "const type = hidden ? 'password' : 'search';",
    "open('http://localhost:3000/@vite/client', 'https://example.com/@ada')",
  ],
  'a.java': [
    'source.setPassword("‹swordfish›");',
    'properties.put("mail.password", "‹swordfish›");',
    'DriverManager.getConnection(url, "root", "‹swordfish›");',
    'String url = "Server=db;User Id=sa;Password=‹swordfish›;Encrypt=true";',
  ],
  'a.rs': ['let password = String::from("‹swordfish›");', 'const PASSWORD: &str = r#"‹swordfish›"#;'],
  'a.cs': ['public string Password { get; set; } = "‹swordfish›";'],
  'a.html': [
    '<table><tr><th>Site</th>\n<th>Password</th></tr>\n<tr><td>mail</td><td><b>‹swordfish›</b></td></tr></table>',
    '<span class="a">Password: </span><span class="b">‹swordfish›</span>',
  ],
  'a.txt': ['Site    User   Password\nmail    ada    ‹swordfish›\nbank    ada    ‹marlin›\n\nThe rest is prose.'],
  'a.go': [
    'var jwtSecret = []byte("‹swordfish›")',
    'password := "‹swordfish›"',
    'var password string = "‹swordfish›"',
    'Open("root:‹swordfish›@tcp(db:3306)/app")',
  ],
  'a.c': ['#define WIFI_PASSWORD "‹swordfish›"', 'char password[] = "‹swordfish›";'],
  'a.php': ["define('DB_PASSWORD', '‹swordfish›');", "['password' => '‹swordfish›']", '$pass = "‹swordfish›";'],
  'a.sql': ["CREATE USER ada IDENTIFIED BY '‹swordfish›';", "ALTER ROLE ada WITH PASSWORD '‹swordfish›';"],
  'a.sh': [
    'export DB_PASSWORD=‹swordfish›',
    'PGPASSWORD=‹swordfish› psql app',
    'GITHUB_TOKEN=‹abc123def›',
    ': ${DB_PASSWORD:-‹swordfish›}',
    'tool --password ‹swordfish› --verbose',
    'tool --token=‹abc123def›',
    'mysql -u root -p‹swordfish› app',
    'curl -s \\\n  -u ada:‹swordfish› https://example.com',
    'sshpass -p ‹swordfish› ssh host',
    'export PASSWORD=$STORED PWD=/home/ada/src TOKEN="${CI_TOKEN}"',
    'mysql -u root -p app\ndocker login --password-stdin\ndocker run --name mysql -p 3306:3306 mysql',
  ],
  'a.md': [
    'Password: ‹swordfish›',
    '- **Wifi password:** ‹swordfish› (changed in May)',
    '**Password**: `‹swordfish›`',
    '# Router password: ‹Tr0ub4dor&3›',
    'password:: ‹swordfish›',
    'Passphrase: ‹correct horse battery staple›',
    'The password is ‹hunter2›, and the boat is blue.',
    'Our wifi password is ‹sunshine›.',
    'The password for the staging database is “‹swordfish›”.',
    'Log in as ada with the password ‹Tr0ub4dor› and go on.',
    'API key: ‹abc123def›',
    'Heroku key ‹123e4567-e89b-12d3-a456-426614174000›',
    'Password:\n\n```\n‹hunter2›\n```',
    'Login: ada / ‹hunter2›',
    'Mot de passe\u202f:\u00a0‹espadon›\n\nПароль от wifi: ‹Marlin42›',
    '_Password:_ ‹Marlo&Fox=42x›',
    '- Password\n  - ‹hunter2›\n\n## Wifi password\n\n‹swordfish›',
    'Username / password: admin / ‹swordfish›',
    'Log in with username `admin` and password `‹swordfish›`.',
    'Recovery phrase: ‹boat keel mast tide deck wind oven loaf moon seed soil weed›',
    '| Site | Password (prod) |\n|-|-|\n| [[Bank\\|b]] | ‹swordfish› |',
    '1Password: recommended\n\npassword: bcrypt\n\nToken: ERC-20',
    'PIN: ‹4821›',
    'Mot de passe : ‹espadon›\n\nPasswort: ‹Schwertfisch›\n\nПароль: ‹рыбамеч›\n\n数据库密码是‹hunter2›，请保存',
    '| Site | Password | Note |\n|---|---|---|\n| mail | ‹swordfish› | old |\n| bank | `‹hunter2›` | new |',
    '| User | ada |\n|-|-|\n| Password | ‹hunter2› |',
    '```yaml\ndb:\n  password: ‹swordfish›\n  port: 5432\n```',
    '```yaml\n- name: DB_PASSWORD\n  value: ‹swordfish›\n```',
    '```xml\n<password>‹swordfish›</password><add key="Password" value="‹marlin›"/>\n```',
    '```dockerfile\nENV DB_PASSWORD ‹swordfish›\n```',
    'Post to https://hooks.slack.com/services/‹T000/B000/XXXX› daily.',
    'The password is required. The password is hashed with Argon2id, and the default password is empty.',
    'Passwords: never store them in plain text. A password must have 12 characters.',
    'Password: required\n\npassword: string\n\nPassword: at least eight characters',
    'Reset your password on the Settings page. Set `password` to `<your password>` or `${PASSWORD}`.',
    'The secret is patience. Her secret: practice. The key is timing, and the secret 1942 mission failed.',
    'A key starts with `-----BEGIN RSA PRIVATE KEY-----` and ends with `-----END RSA PRIVATE KEY-----`.',
    'Send a bearer token in the header, as in `Authorization: Bearer <token>`.',
    '| Provider | Password | Token |\n|---|---|---|\n| local | required | no |',
    '| `password` | The word to check | string |',
    'See _mm256_mask_i32gather_epi64, ID2D1HwndRenderTarget and sk-learn-compatible-estimators.',
    'The class 123e4567-e89b-12d3-a456-426614174000 is in [notes](Plan%209f86d081884c7d659a2feaa0c55ad015.md).',
  ],
};

test('a name with a Markdown escape in it still masks its value', () => {
  expect(masked('a.md', 'API\\_KEY: x7k2m9q4w1')).toMatch(/KEY: •{10}$/);
});

describe.each(Object.entries(CASES))('in %s', (name, cases) => {
  test.each(cases)('%s', (text) => {
    const expected = text.replace(/‹(.*?)›/g, (_, secret) => '•'.repeat(secret.length));
    expect(masked(name, text.replace(/[‹›]/g, ''))).toBe(expected);
  });
});

test("no part of an issuer's token is left, wherever it stands", () => {
  const text = randomText(1);
  for (let round = 0; round < 200; round++) {
    for (const token of issuedTokens(text))
      expect(masked('a.txt', `Use ${token} today.`), token).toMatch(/^Use •+ today\.$/);
  }
});

test.each([
  ['hex', 32],
  ['base36', 40],
  ['base62', 32],
  ['base64', 40],
  ['base64url', 43],
])('nearly every random %s key of %i characters is masked with no name beside it', (alphabet, length) => {
  const text = randomText(2);
  const missed = Array.from({ length: 2000 }, () => masked('a.txt', text(alphabet, length))).filter((left) =>
    /[^•]{8}/.test(left),
  );
  expect(missed.length).toBeLessThan(20);
});

test.each([
  ['as lines', (lines) => `key = """\n${lines.join('\n')}\n"""`],
  ['with escapes', (lines) => `key = "${lines.join('\\n')}\\n"`],
  ['as joined strings', (lines) => `key = ("${lines.join('\\n" +\n  "')}")`],
  ['in a comment', (lines) => `# ${lines.join('\n# ')}`],
  ['cut short', (lines) => `key = "${lines.slice(0, -1).join('\\n')}"`],
])('a private key %s is masked, and the code after it is not', (_, write) => {
  const body = ['Proc-Type: 4,ENCRYPTED', '', 'swordfish'.repeat(7), 'marlinmarlin/marlin+marlin', 'tuna=='];
  for (const lines of [armoured('RSA ', body), armoured('', body.slice(2))]) {
    const left = masked('a.py', `${write(lines)}\nanchor = 1`);
    expect(left).not.toMatch(/swordfish|marlin|tuna/);
    expect(left).toMatch(/\nanchor = 1$/);
  }
});
