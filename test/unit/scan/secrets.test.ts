import { expect, test } from 'vitest';
import { focusOn } from '../../fixtures/engine';
import { folderWith } from '../../fixtures/folders';
import { indexed, savedText } from '../../fixtures/indexing';
import { notes } from '../../fixtures/notes';
import { armoured, issuedTokens, randomText } from '../../fixtures/secrets';

test('no answer, export, log or saved index holds a secret, and the text around it is read', async () => {
  const [token] = issuedTokens(randomText(1));
  const code = [
    'sextant = connect("postgres://ada:swordfishone@db/app")',
    'sextant_password = "swordfishtwo"',
    `sextant = "${token}"`,
    `sextant = "${armoured('', ['swordfishthree'.repeat(4)]).join('\\n')}"`,
  ].join('\n');
  const cacheFolder = folderWith();
  const index = await indexed(
    {
      ...notes(),
      'a.py': code,
      'a.md': `# Sextant password: swordfishfour\n\nThe [sextant](reset/${token}) and [its log](log.md?token=swordfishfive5).`,
      'a.html':
        '<h1>Sextant password: swordfish&amp;swordfishsix</h1><a href="https://ada:swordfishseven@example.com">sextant</a>',
      'a.ipynb': JSON.stringify({ cells: [{ cell_type: 'code', source: code.split(/^/m) }] }),
      'broken.ipynb': '{"password": swordfisheight}',
      'a.csv': 'title,abstract\n"Sextant password = ""swordfishnine""",The sextant is kept on the deck\n',
    },
    { cacheFolder },
  );
  await index.save();
  const found = await index.found('"sextant"', 20);
  expect(found.map(({ path }) => path).sort()).toEqual(['a.csv', 'a.html', 'a.ipynb', 'a.md', 'a.py']);
  expect(found.find(({ path }) => path === 'a.md').title).toBe('Sextant password: •••');
  const inCode = (passages) => passages.find(({ path }) => path === 'a.py').excerpt;
  expect(inCode(found)).toContain('sextant_password = "•••"');
  // Where an excerpt starts depends on the related words that match too, so this one is asked for by its first word.
  expect(inCode(await index.found('connect', 20))).toContain('postgres://ada:•••@db/app") sextant_password = "•••"');
  const open = { name: 'new.py', text: code, from: 0, to: code.length };
  const told = JSON.stringify([
    found,
    index.terms(),
    index.host,
    await index.concordance('sextant', 20),
    await index.explain('sextant', 'password', 20),
    await index.relatedPassages(focusOn(index, open), 20),
    index.contextAt(focusOn(index, open).uri, { line: 1, character: 0 }),
    await index.report(Infinity),
    await index.map({}),
    String(await index.export({ kind: 'vectors' })),
  ]);
  for (const text of [told, savedText(cacheFolder)]) {
    expect(text).toContain('sextant');
    expect(text.match(new RegExp(`.{0,20}(?:swordfish|${token.slice(8, 20)})`, 'gi'))).toBeNull();
  }
  const { uri, range } = focusOn(index, { ...open, from: code.indexOf('swordfishtwo') + 2 });
  expect(index.termAt(uri, range.start)).toBeUndefined();
});

const LIST = 'bank: swordfish\nmail ada hunter22\n';
const ABOUT =
  '# Rotation\n\nEvery password is changed twice a year.\n\nAsk the team for a new one.\n\npassword: hunter22\n';

test.each([
  ...[
    'Password.txt',
    'passwords-old.txt',
    'My Passwords (1).md',
    'passwords.md',
    'Passwörter.txt',
    'wifi_password.txt',
    'github-token.txt',
    'recovery codes 2024.txt',
    'secrets.py',
    'local_secrets.h',
    'secrets/db.txt',
    'deploy/Credentials/aws.csv',
  ].map((path) => [path, 'The boat has a keel.']),
  ['secrets.md', LIST],
  ['secrets/bank.md', LIST],
  ['bank logins.md', LIST],
  ['Passwords/Bank.md', '- Bank - ada - swordfish\n'],
  ['credentials.py', 'MAIL = "swordfish"\nBANK = "marlin"\n'],
  [
    'export.csv',
    'name,url,username,password,note\nMail,https://example.com,ada,swordfish,the answer to the question is blue\n',
  ],
  ['vault.csv', 'folder,type,name,notes,login_username,login_password\n,note,Door,the code for the door is blue,,\n'],
])('%s is skipped as holding secrets', async (path, text) => {
  expect(await (await indexed({ [path]: text })).skipped()).toEqual({ [path]: 'may hold secrets' });
});

test.each([
  ...[
    'password-reset.md',
    'reset-your-password.md',
    'docs/secrets.md',
    'secrets/README.md',
    'password-policy.txt',
    'api-keys.md',
  ].map((path) => [path, ABOUT]),
  ['credentials.ts', 'export function rotation(user) {\n  return load(user);\n}\n'],
  ['secrets/store.go', 'func rotation(user string) {\n  load(user)\n}\n'],
  ['managing-secrets.txt', ABOUT],
  ['checks.csv', 'name,notes,pass\nOne,the rotation of it is fine,yes\n'],
  ['tokens.ts', 'export const rotation = "90deg";\n'],
])('%s is read', async (path, text) => {
  expect((await indexed({ [path]: text })).terms()).toContain('rotation');
});
