// Paths and names, as Linux, macOS and Windows each bring them.
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, writeFiles } from '../../fixtures/folders';
import { indexed, kindred, listed } from '../../fixtures/indexing';

const listing = vi.hoisted(() => ({ callsAllLinks: false }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const asLink = (entry) => ({
    name: entry.name,
    isFile: () => false,
    isDirectory: () => false,
    isSymbolicLink: () => true,
  });
  return {
    ...fs,
    readdirSync: (...given) => fs.readdirSync(...given).map((entry) => (listing.callsAllLinks ? asLink(entry) : entry)),
  };
});
afterEach(() => (listing.callsAllLinks = false));

function onPlatform(value) {
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value });
  onTestFinished(() => Object.defineProperty(process, 'platform', { value: platform }));
}

const notes = (...paths) => folderWith(Object.fromEntries(paths.map((path) => [path, 'boat'])));

async function after(index, files, paths = Object.keys(files)) {
  writeFiles(index.folder, files);
  index.refresh(paths.map((path) => ({ root: 0, path })));
  await index.idle();
  return index.terms().sort();
}

test('an exclude takes brackets, signs and the root itself as the editor does', async () => {
  const folder = notes('Archive (old)/a.md', 'C++ | C#/a.md', '!x/a.md', 'whole/a.md', 'Archive old/a.md');
  const exclude = ['Archive (old)/**', 'C++ | C#', '!x\\', join(folder, 'whole')];
  expect(await listed(folder, { 'kindred.exclude': exclude })).toEqual(['Archive old/a.md']);
  expect(kindred('index', '--json', '--root', folder, '--exclude', exclude[0]).json.files).toBe(4);
  expect(await listed(folder, { 'kindred.include': [exclude[0]] })).toEqual(['Archive (old)/a.md']);
  expect(kindred('index', '--root', folder, '--exclude', '[z-a]')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('[z-a]'),
  });
});

test('an exclude with a `when` clause follows the file beside it', async () => {
  const settings = { 'files.exclude': { '**/*.js': { when: '$(basename).ts' } } };
  const index = await indexed({ 'x/a.js': 'splash', 'x/a.ts': 'boat', 'x/b.js': 'keel' }, { settings });
  expect(index.terms().sort()).toEqual(['boat', 'keel']);
  expect(await after(index, { 'x/b.ts': 'mast' })).toEqual(['boat', 'mast']);
});

test.each([
  ['darwin', []],
  ['win32', []],
  ['linux', ['Drafts/a.md', 'Private.md']],
])('on %s, globs and ignore files in another letter case leave %j', async (platform, read) => {
  const folder = folderWith({ '.gitignore': 'private.md', 'Private.md': 'boat', 'Drafts/a.md': 'boat' });
  onPlatform(platform);
  expect(await listed(folder, { 'kindred.exclude': ['drafts/**'] })).toEqual(read);
});

test('a decomposed name is one file under either form', async () => {
  const [composed, decomposed] = ['NFC', 'NFD'].map((form) => 'Été/Résumé.md'.normalize(form));
  const index = await indexed({ [decomposed]: 'boat keel', 'b.md': 'boat keel [[Résumé]]', 'c.md': 'oven' });
  expect(await index.relatedFiles({ root: 0, path: composed }, 1)).toMatchObject([{ path: 'b.md', linked: true }]);
  expect(kindred('files', composed, '--root', index.folder, '--json').json[0].related[0].path).toBe('b.md');
  expect(await after(index, { [decomposed]: 'mast' }, [composed])).toContain('mast');
  expect((await index.report(0)).files).toBe(3);
  expect(await listed(index.folder, { 'kindred.exclude': ['Été'] })).toEqual(['b.md', 'c.md']);
});

// Other systems do not let such a name be made.
test.runIf(process.platform === 'linux')('a name that is not UTF-8 is listed as skipped', async () => {
  const folder = notes('a.md');
  writeFileSync(Buffer.from(join(folder, 'café.md'), 'latin1'), 'keel');
  expect(await (await indexed(folder)).skipped()).toEqual({
    'caf\ufffd.md': expect.stringContaining('not valid UTF-8'),
  });
});

test('files and folders that a listing calls links, as in OneDrive, are read', async () => {
  const folder = notes('a.md', 'cloud/b.md');
  listing.callsAllLinks = true;
  expect(await listed(folder)).toEqual(['a.md', 'cloud/b.md']);
});

test('a link brings in a file of the workspace once, and none that is barred', async () => {
  const folder = folderWith({
    'real.md': 'boat',
    '.store/1': 'keel',
    '.env': 'splash',
    '.private/a.md': 'splash',
    '.gitignore': '.private/',
  });
  const targets = {
    'twin.md': 'real.md',
    'a.md': '.store/1',
    'b.md': 'a.md',
    'env.txt': '.env',
    'c.md': '.private/a.md',
    'd.md': 'gone',
  };
  for (const [name, target] of Object.entries(targets)) symlinkSync(target, join(folder, name));
  expect(await listed(folder)).toEqual(['a.md', 'real.md']);
  const index = await indexed(folder);
  expect(Object.keys(await index.skipped())).toEqual(
    expect.arrayContaining(['twin.md', 'b.md', 'env.txt', 'c.md', 'd.md']),
  );
  expect(await after(index, { '.store/1': 'mast' })).toEqual(['boat', 'mast']);
  expect((await index.report(0)).files).toBe(2);
});

test('on Windows, a path on another drive or share is not inside a root', async () => {
  vi.resetModules();
  vi.doMock('node:path', async (original) => (await original()).win32);
  onTestFinished(() => vi.doUnmock('node:path'));
  const { pathWithin } = await import('../../../src/scan/disk');
  const paths = ['c:\\Notes\\a\\b.md', 'C:\\notes\\..x', 'C:\\notes2', 'D:\\notes\\a.md', '\\\\server\\notes\\a.md'];
  expect(paths.map((path) => pathWithin('C:\\notes', path))).toEqual([
    'a/b.md',
    '..x',
    undefined,
    undefined,
    undefined,
  ]);
});
