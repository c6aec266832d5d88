import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { disk } from '../../../src/scan/disk';
import { createScanner } from '../../../src/scan/read';
import { workspaceOf } from '../../fixtures/engine';
import { folderWith } from '../../fixtures/folders';
import { indexed, kindred } from '../../fixtures/indexing';

const CLEAN =
  "# Café\n\nThe boat's keel and the café's naïve anchor.\n\nIt won't sail; the keel is a résumé of the boat.\n";

test.each([
  ['a UTF-8 mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ['curly apostrophes', CLEAN.replaceAll("'", '’')],
  ['Windows-1252 and its setting', Buffer.from(CLEAN, 'latin1'), { 'files.encoding': 'windows1252' }],
])('a file with %s gives the same answers as the clean one', async (_, bytes, settings) => {
  const [clean, other] = [await indexed({ 'a.md': CLEAN }), await indexed({ 'a.md': bytes }, { settings })];
  expect(other.terms()).toEqual(clean.terms());
  expect(await other.related('café', 'logsim', 10)).toEqual(await clean.related('café', 'logsim', 10));
  expect((await other.concordance('résumé', 1))[0].line).toBe(5);
});

test('bytes that do not decode bring no broken words, and the report names the setting', async () => {
  const index = await indexed({ 'old.txt': Buffer.from(CLEAN, 'latin1'), 'new.txt': 'harbour br\ufffdken' });
  expect((await index.skipped())['old.txt']).toContain('files.encoding');
  expect(index.terms()).toEqual(['harbour']);
});

test('files.encoding is followed for one language, and for the files that are associated with it', () => {
  const settings = {
    '[markdown][python]': { 'files.encoding': 'windows1251' },
    '[markdown]': { 'files.encoding': 'windows1252' },
    'files.associations': { '*.text': 'markdown' },
  };
  const root = folderWith({
    '.vscode/settings.json': JSON.stringify(settings),
    'a.md': Buffer.from('café', 'latin1'),
    'b.text': Buffer.from('naïve', 'latin1'),
    'c.py': Buffer.from([0xff, 0xf5, 0xf2, 0xe0]),
    'd.txt': 'résumé',
  });
  const { json } = kindred('related', 'café', 'naïve', 'яхта', 'résumé', '--json', '--root', root);
  expect(json.map(({ uses }) => uses)).toEqual([1, 1, 1, 1]);
});

test('an encoding that cannot be read stops the scan with its name', async () => {
  expect((await indexed({ 'a.md': 'boat' }, { settings: { 'files.encoding': 'klingon' } })).status.message).toContain(
    'klingon',
  );
});

test('ignore files, settings, dependencies and secrets are skipped, at first and after a change', async () => {
  const skipped = [
    'above.md',
    'build/a.md',
    'docs/draft.md',
    'private/a.md',
    'generated/a.md',
    'vendor/a.md',
    'node_modules/x/a.md',
    'env/lib/a.py',
    '.env',
    '.env.sh',
    'id_rsa',
    'aws-credentials.csv',
    'secrets.txt',
    'app.min.js',
    'yarn.lock',
    'app.js.map',
  ];
  const outer = folderWith({
    '.git/HEAD': '',
    '.gitignore': 'root/above.md\n',
    'root/.gitignore': '\ufeffbuild/\r\n*.txt\r\n!keep.txt\r\n!secrets.txt\r\n!key.txt\r\n',
    'root/docs/.gitignore': 'draft.md\n!back.txt\n',
    'root/env/pyvenv.cfg': '',
    'root/key.txt': '-----BEGIN OPENSSH PRIVATE KEY-----\nsplash',
    'root/keep.txt': 'boat',
    'root/docs/back.txt': 'keel',
    'root/credentials.ts': 'mast',
    ...Object.fromEntries(skipped.map((path) => [`root/${path}`, 'splash'])),
  });
  const settings = {
    'files.exclude': { private: true, docs: false },
    'search.exclude': { '**/generated': true },
    'kindred.exclude': ['./vendor/'],
  };
  const index = await indexed(join(outer, 'root'), { settings });
  expect(index.terms().sort()).toEqual(['boat', 'keel', 'mast']);
  index.refresh(skipped.map((path) => ({ root: 0, path })));
  await index.idle();
  expect(index.terms().sort()).toEqual(['boat', 'keel', 'mast']);
  expect(await index.skipped()).toMatchObject({
    'build/': 'ignored by .gitignore',
    '.env': 'may hold secrets',
    'env/': 'dependencies',
  });
});

test('include narrows the scan, and new settings apply to an open workspace', async () => {
  const index = await indexed(
    { 'docs/a.md': 'boat', 'src/a.ts': 'keel' },
    { settings: { 'kindred.include': ['docs\\'] } },
  );
  expect(index.terms()).toEqual(['boat']);
  expect(await index.skipped()).toEqual({ 'src/': 'not included by a setting' });
  index.open(workspaceOf(index.folder, { settings: { 'kindred.include': ['*.ts'] } }));
  await index.idle();
  expect(index.terms()).toEqual(['keel']);
});

// Windows has no named pipes among its files.
test.skipIf(process.platform === 'win32')(
  'links, pipes, binaries and huge files are skipped with a reason',
  async () => {
    const outside = folderWith({ 'out.md': 'splash' });
    const folder = folderWith({ 'a.md': 'boat', 'binary.txt': Buffer.from([1, 0, 2, 0, 0, 7]), 'huge.txt': '' });
    symlinkSync(folder, join(folder, 'cycle'));
    symlinkSync(join(outside, 'out.md'), join(folder, 'out.md'));
    execFileSync('mkfifo', [join(folder, 'pipe.txt'), join(folder, '.gitignore'), join(folder, 'kindred.terms.json')]);
    truncateSync(join(folder, 'huge.txt'), 65 * 2 ** 20);
    const index = await indexed(folder);
    expect(index.terms()).toEqual(['boat']);
    expect(await index.skipped()).toMatchObject({
      cycle: 'a link that leads to no file in this folder',
      'out.md': 'a link that leads to no file in this folder',
      'pipe.txt': 'not a regular file',
      'huge.txt': 'larger than 64 MB',
      'binary.txt': expect.stringContaining('binary'),
    });
  },
);

test('a file that goes between the listing and the reading is skipped, and the rest is read', () => {
  const [root] = workspaceOf(folderWith({ 'a.md': 'boat' })).roots;
  const { streams } = createScanner()({ root, files: [{ path: 'gone.md' }, { path: 'a.md' }] });
  expect([streams[0], streams[1].words.length]).toEqual(['could not be read: no such file or directory', 1]);
  expect(() => disk(root.location).stat('gone.md')).toThrow();
});
