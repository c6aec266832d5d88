import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../../fixtures/folders';
import { dist, indexed, kindred, savedText } from '../../fixtures/indexing';
import { notes } from '../../fixtures/notes';

async function saved(files = notes()) {
  const cacheFolder = folderWith();
  const index = await indexed(files, { cacheFolder });
  await index.save();
  const restart = (options) => indexed(index.folder, { cacheFolder, ...options });
  return {
    index,
    cacheFolder,
    restart,
    file: join(cacheFolder, readdirSync(cacheFolder)[0]),
    answer: await index.related('boat', 'blend', 10),
  };
}

test('a restart reads nothing that is unchanged, and writes nothing into the workspace', async () => {
  const { index, restart, answer } = await saved();
  const again = await restart();
  expect(again.host.logs).toEqual(['Loaded the saved index of 40 files.']);
  expect(await again.related('boat', 'blend', 10)).toEqual(answer);
  writeFiles(index.folder, { 'sailing/note-0.md': 'A catamaran and a trimaran.' });
  const changed = await restart();
  expect(changed.host.logs[1]).toContain('(1 new or changed)');
  expect(await changed.neighbours('catamaran', 'esa')).toEqual(['trimaran']);
  expect(readdirSync(index.folder).sort()).toEqual(['astronomy', 'baking', 'gardening', 'sailing']);
});

test('a damaged index is built again, wherever the damage is', async () => {
  const { restart, file, answer } = await saved();
  const bytes = readFileSync(file);
  const flipped = (at) => bytes.with(at, bytes[at] ^ 0x10);
  const places = Array.from({ length: 24 }, (_, nth) => Math.floor((bytes.length - 1) * (nth / 23) ** 3));
  for (const damaged of [
    bytes.subarray(0, 0),
    bytes.subarray(0, bytes.length >> 1),
    Buffer.concat([bytes, bytes]),
    ...places.map(flipped),
  ]) {
    writeFileSync(file, damaged);
    const again = await restart();
    expect(again.host.logs[0]).toContain('The saved index is not used');
    expect(await again.related('boat', 'blend', 10)).toEqual(answer);
    // Or its removing and saving would race with the next damage.
    await again.save();
  }
});

test('changed settings and term lists are never answered from the old index', async () => {
  const { index, restart } = await saved({ 'a.js': 'anchor; // boat, keel', 'b.md': 'oven' });
  expect(
    (await restart({ settings: { 'kindred.code': 'commentsAndStrings', 'kindred.exclude': ['b.md'] } })).terms().sort(),
  ).toEqual(['boat', 'keel']);
  writeFiles(index.folder, { 'kindred.terms.json': '{ "stop": ["keel"] }' });
  expect((await restart()).terms().sort()).toEqual(['anchor', 'boat', 'oven']);
});

test.each([
  ['deleted', (folder) => rmSync(join(folder, 'zeppelin'), { recursive: true })],
  ['excluded', () => ({ settings: { 'kindred.exclude': ['zeppelin'] }, fit: false })],
])('a folder that is %s leaves nothing in the next saved index, and can come back', async (_, remove) => {
  const files = {
    'zeppelin/a.md': 'The zeppelinHangar holds zeppelins. '.repeat(9) + '[x](zeppelin.md)',
    'zeppelin/b.ipynb': '{',
  };
  const { index, restart, cacheFolder } = await saved({ ...notes(), ...files });
  expect(savedText(cacheFolder)).toContain('zeppelinHangar');
  await (await restart(remove(index.folder))).save();
  expect(savedText(cacheFolder)).not.toMatch(/zeppelin|hangar/i);
  writeFiles(index.folder, files);
  const [back, fresh] = [await restart(), await indexed(index.folder)];
  expect(back.host.logs[0]).toBe('Loaded the saved index of 40 files.');
  expect(back.terms()).toEqual(fresh.terms());
  expect(await back.related('zeppelin', 'logsim', 10)).toEqual(await fresh.related('zeppelin', 'logsim', 10));
});

test('an index that cannot be used is removed, even if no new one is saved', async () => {
  const { restart, file, cacheFolder } = await saved();
  writeFileSync(file, 'of another version');
  await restart({ settings: { 'files.encoding': 'klingon' } });
  await expect.poll(() => readdirSync(cacheFolder)).toEqual([]);
});

/** Stops the writer with half of its file on disk, at the one moment that is sure to be inside a save. */
const KILLER = `
  const fs = require('node:fs');
  fs.promises.rename = (path) => {
    fs.truncateSync(path, fs.statSync(path).size >> 1);
    process.kill(process.pid, 'SIGKILL');
  };`;

test('a kill in mid-write leaves the last whole index', () => {
  const [folder, cache] = [folderWith(notes()), folderWith()];
  const options = ['--root', folder, '--cache', cache];
  kindred('index', ...options);
  const [name] = readdirSync(cache);
  const whole = readFileSync(join(cache, name));
  writeFiles(folder, { 'new.md': 'A catamaran, a trimaran; a catamaran, a trimaran.' });
  const killer = join(folderWith({ 'killer.cjs': KILLER }), 'killer.cjs');
  spawnSync(process.execPath, ['--require', killer, `${dist}/cli.js`, 'index', ...options]);
  expect(readdirSync(cache).sort()).toEqual([name, expect.stringMatching(/\.tmp$/)]);
  expect(readFileSync(join(cache, name)).equals(whole)).toBe(true);
  const { json, stderr } = kindred('related', 'catamaran', '--measure', 'esa', '--json', ...options);
  expect([json[0].related[0].term, stderr]).toEqual(['trimaran', '']);
});

test('two writers leave one whole index', async () => {
  const [folder, cacheFolder] = [folderWith(notes()), folderWith()];
  const writers = await Promise.all([1, 2, 3].map(() => indexed(folder, { cacheFolder })));
  await Promise.all(writers.map((writer) => writer.save()));
  expect(readdirSync(cacheFolder)).toHaveLength(1);
  expect((await indexed(folder, { cacheFolder })).host.logs).toEqual(['Loaded the saved index of 40 files.']);
});

test('an index that cannot be saved is kept in memory', async () => {
  const index = await indexed(notes(), { cacheFolder: join(folderWith({ file: '' }), 'file', 'cache') });
  await index.save();
  expect(index.host.logs.at(-1)).toContain('kept in memory');
  expect(await index.neighbours('boat')).toContain('keel');
});

test('indexes unused for months are removed, and nothing else is', async () => {
  const [old, recent] = [`${'a'.repeat(32)}.index`, `${'b'.repeat(32)}.index`];
  const cacheFolder = folderWith({ [old]: '', [recent]: '', 'mine.index': '' });
  for (const name of [old, 'mine.index']) utimesSync(join(cacheFolder, name), new Date(0), new Date(0));
  await (await indexed(notes(), { cacheFolder })).save();
  expect([old, recent, 'mine.index'].map((name) => readdirSync(cacheFolder).includes(name))).toEqual([
    false,
    true,
    true,
  ]);
});
