import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/math/arrays';
import { finish } from '../../../src/math/steps';
import { dot } from '../../../src/math/vectors';
import { readEnglish } from '../../../src/measures/background/english';
import { readWord2vec } from '../../../src/measures/background/word2vec';
import { englishWords } from '../../fixtures/english';
import { folderWith, writeFiles } from '../../fixtures/folders';
import { dist, indexed, kindred } from '../../fixtures/indexing';
import { madeUpTopics, notes } from '../../fixtures/notes';

const FILES = {
  ...notes(),
  'a.md': 'The zorbak is by a fence.\n\nA zorbak is in the barn.',
  'b.md': 'The quillet is on a shelf.\n\nA quillet is in the attic.',
};
const VECTORS = '3 4\nzorbak 1 0.1 0 0\nQuillet 0.9 0.2 0 0\nfence 0 0 1 0\n';
const root = folderWith(FILES);
const outside = (content) => join(folderWith({ 'v.txt': content }), 'v.txt');
const relatedWith = (file) => kindred('--root', root, '--background', file, 'related', 'zorbak', '--json');

test("the English table's bytes give the cosines of its numbers, and its signs agree with them", () => {
  const bytes = readFileSync(join(dist, 'english.bin'));
  const { rowOf, cosines, facts } = readEnglish(bytes);
  const rows = new Map(
    ['mutex', 'semaphore', 'banana', 'thing'].map((word) => [word, rowOf(englishWords(bytes).indexOf(word))]),
  );
  const plain = (word) =>
    Float64Array.from(
      range(cosines.width),
      (k) => ((bytes[8 + (rows.get(word) * cosines.width) / 2 + (k >> 1)] >> (4 * (k % 2))) & 15) - 7.5,
    );
  const rough = new Float64Array(cosines.count);
  cosines.estimate(cosines.vector(rows.get('mutex')), rough);
  const exact = ['mutex', 'semaphore', 'banana'].map((word) => {
    const [a, b] = [plain('mutex'), plain(word)];
    const cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    expect(cosines.with(cosines.vector(rows.get('mutex')))(rows.get(word))).toBeCloseTo(cosine, 5);
    expect(Math.abs(rough[rows.get(word)] - cosine)).toBeLessThan(0.25);
    return cosine;
  });
  expect(exact[1]).toBeGreaterThan(exact[2] + 0.3);
  const [thing, mutex] = ['thing', 'mutex'].map((word) => facts(rows.get(word)));
  expect([thing.zipf > 5, thing.vagueness > 0.6, mutex.zipf < 3, mutex.weight > thing.weight]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('a word2vec file keeps its cosines', () => {
  const vector = fc
    .array(fc.integer({ min: -999, max: 999 }), { minLength: 5, maxLength: 5 })
    .filter((cells) => cells.some(Boolean));
  fc.assert(
    fc.property(vector, vector, (a, b) => {
      const { cosines } = finish(readWord2vec(`a ${a.join(' ')}\nb ${b.join(' ')}`));
      const exact = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
      expect(Math.abs(cosines.with(cosines.vector(0))(1) - exact)).toBeLessThan(0.02);
    }),
    { seed: 1 },
  );
});

test.each([
  ['as it is', VECTORS],
  ['without its sizes', VECTORS.slice(4)],
  ['from Windows', Buffer.from(`\ufeff${VECTORS.replaceAll('\n', ' \r\n')}\r\n`, 'utf16le')],
  ['with tabs', VECTORS.replaceAll(' ', '\t')],
])('a file of vectors %s relates its words', (_, content) => {
  expect(relatedWith(outside(content)).json[0].related[0]).toMatchObject({ term: 'quillet', isGeneral: true });
});

test('the export of a larger workspace teaches a smaller one', async () => {
  const topics = madeUpTopics(6, 20);
  const larger = folderWith(notes({ count: 240, topics }));
  const file = outside(kindred('--root', larger, 'export', 'vectors').stdout);
  const [a, b, c] = [topics.topic0[0], topics.topic0[1], topics.topic1[0]];
  const small = await indexed(
    { ...notes(), 'a.md': `A ${a}.`, 'b.md': `A ${b}.`, 'c.md': `A ${c}.` },
    { background: { name: file } },
  );
  const [near, far] = await small.similarity(
    [
      [a, b],
      [a, c],
    ],
    'blend',
  );
  expect(near).toBeGreaterThan(far + 0.1);
});

test.each([
  ['', 'holds no vectors'],
  ['Dear diary, my secret\n', 'line 1 is not a word followed by 3 numbers'],
  ['secret\n', 'line 1 is neither'],
  ['2 3\na 1 2 3\nsecret 1 2\n', 'line 3 is not a word followed by 3 numbers'],
  ['a 1 2\nb 1 NaN\n', 'line 2'],
  ['a 0,5 1,5\n', 'line 1'],
  [Buffer.from('1 2\nsecret \0\0\x80?\0\0\0@', 'latin1'), 'binary'],
])('the file %j is refused, and not quoted', (content, cause) => {
  const { status, stderr } = relatedWith(outside(content));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toContain('secret');
});

test.each([
  ['englsh', 'no such file'],
  [root, 'not a regular file'],
])('the background %s is refused', (name, cause) => {
  expect(relatedWith(name)).toMatchObject({ status: 2, stderr: expect.stringMatching(`${cause}.*“english”, “off”`) });
});

test('a workspace that is not trusted can name a file inside itself, and no other', async () => {
  const elsewhere = outside(VECTORS);
  const folder = folderWith({ ...FILES, '.own/v.txt': VECTORS });
  symlinkSync(join(elsewhere, '..'), join(folder, '.linked'), 'junction');
  const errorOf = async (name, isConfined = true) =>
    (await indexed(folder, { background: { name, isConfined } })).status.backgroundError;
  expect([await errorOf('.own/v.txt'), await errorOf(elsewhere, false)]).toEqual([undefined, undefined]);
  for (const name of [elsewhere, '../missing.txt', '.linked/v.txt', '~/v.txt'])
    expect(await errorOf(name)).toContain('inside itself');

  // The command line has nobody to ask.
  writeFiles(folder, { '.vscode/settings.json': JSON.stringify({ 'kindred.background': elsewhere }) });
  expect(kindred('--root', folder, 'related', 'zorbak')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('inside itself'),
  });
});

test('a bad file leaves the workspace to answer alone, until it is mended', async () => {
  const folder = folderWith({ ...FILES, '.own/v.txt': 'broken' });
  const index = await indexed(folder, { background: { name: '.own/v.txt' } });
  expect(await index.neighbours('boat')).toContain('keel');
  expect(await index.neighbours('zorbak')).not.toContain('quillet');
  writeFiles(folder, { '.own/v.txt': VECTORS });
  index.refresh([{ root: 0, path: '.own/v.txt' }]);
  expect((await index.idle()).backgroundError).toBeUndefined();
  expect(await index.neighbours('zorbak')).toContain('quillet');
});
