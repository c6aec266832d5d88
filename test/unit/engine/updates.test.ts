import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { disk } from '../../../src/scan/disk';
import { recordingHost, serviceOf, virtualWorkspace, workspaceOf } from '../../fixtures/engine';
import { folderWith, writeFiles } from '../../fixtures/folders';
import { dist, indexed } from '../../fixtures/indexing';
import { madeUpTopics, notes } from '../../fixtures/notes';

const EXACT = ['esa', 'logsim', 'prox', 'coals'];

async function expectSameAsFresh(index, terms = index.terms()) {
  const fresh = await indexed(index.folder, { fit: false });
  expect(index.terms()).toEqual(fresh.terms());
  for (const measure of EXACT)
    for (const term of terms)
      expect(await index.related(term, measure, 20)).toEqual(await fresh.related(term, measure, 20));
}

const PATCHING = { minTokensToPatch: 0, maxPatchShare: Infinity, quietMs: 0 };

test.each([
  ['built again', {}, 'Indexed'],
  ['patched', PATCHING, 'Patched'],
])('after any edits to a corpus that is %s, the exact measures equal a fresh build', async (_, updates, logged) => {
  let taken = 0;
  const piece = fc.constantFrom(
    'boat',
    'boats',
    'sail',
    'sailing',
    'sailings',
    'access token',
    'getUser',
    'the',
    '.',
    '\n',
    '\n\n',
    'a long line that several of the files may well come to share\n',
  );
  const text = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(' '));
  const file = fc.constantFrom('a.md', 'b.txt', 'x/c.md', 'x/y/d.ts', 'z/e.md');
  const place = fc.oneof(file, fc.constantFrom('x', 'x/y', 'z'));
  const edit = fc.oneof(
    { arbitrary: fc.record({ write: file, text }), weight: 4 },
    fc.record({ remove: place }),
    fc.constantFrom({ from: 'x', to: 'w' }, { from: 'w', to: 'x' }, { from: 'a.md', to: 'z/a.md' }),
    fc.record({ write: fc.constantFrom('.gitignore', 'x/.gitignore'), text: fc.constantFrom('', 'y/', '*.md') }),
  );
  const holds = async (edits) => {
    const index = await indexed({ 'a.md': 'boat and sail' }, { updates });
    const at = (path) => join(index.folder, path);
    for (const { write, text, remove, from, to, waits } of edits) {
      if (write) writeFiles(index.folder, { [write]: text });
      if (remove) rmSync(at(remove), { recursive: true, force: true });
      if (from && existsSync(at(from)) && !existsSync(at(to))) {
        mkdirSync(dirname(at(to)), { recursive: true });
        renameSync(at(from), at(to));
      }
      index.refresh([write, remove, from, to].filter(Boolean).map((path) => ({ root: 0, path })));
      if (waits) await index.idle();
    }
    await index.idle();
    await expectSameAsFresh(index);
    taken += index.host.logs.slice(1).filter((line) => line.startsWith(logged)).length;
  };
  const edits = fc.array(
    fc.tuple(edit, fc.boolean()).map(([each, waits]) => ({ ...each, waits })),
    { minLength: 1, maxLength: 12, size: 'max' },
  );
  await fc.assert(fc.asyncProperty(edits, holds), { seed: 1, numRuns: 40 });
  expect(taken).toBeGreaterThan(40);
});

test('before the exact build, a patched corpus scores as a fresh one does', async () => {
  const [before, after] = [notes({ count: 24 }), notes({ count: 32, seed: 2 })];
  const holds = async (rounds) => {
    const index = await indexed(before, { fit: false, updates: { ...PATCHING, quietMs: 1e6 } });
    for (const [round, edits] of rounds.entries()) {
      for (const [path, isRemoved] of edits) {
        if (isRemoved) rmSync(join(index.folder, path), { force: true });
        else writeFiles(index.folder, { [path]: after[path] });
      }
      writeFiles(index.folder, { [`round-${round}.md`]: `boat, ${'oven, '.repeat(round)}` });
      index.refresh();
      await expect.poll(() => index.host.statuses.at(-1).version, { interval: 5 }).toBe(round + 2);
    }
    expect(index.host.logs.at(-1)).toMatch(/^Patched/);
    const fresh = await indexed(index.folder, { fit: false });
    const pairs = ['boat', 'oven', 'comet'].flatMap((a) => fresh.terms().map((b) => [a, b]));
    for (const measure of EXACT)
      expect(await index.similarity(pairs, measure)).toEqual(
        (await fresh.similarity(pairs, measure)).map((score) => expect.closeTo(score, 6)),
      );
    index.stopIndexing();
  };
  const edits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(after)), fc.boolean()), { maxLength: 4 });
  await fc.assert(fc.asyncProperty(fc.array(edits, { minLength: 1, maxLength: 3 }), holds), { seed: 1, numRuns: 10 });
});

/** The engine on a folder that it takes for a virtual one, so that its reads can be counted. */
async function virtually(folder, failing) {
  const reads = [];
  const { list, stat, read } = disk(folder);
  const host = recordingHost({
    list: async (_, path) => list(path),
    stat: async (_, path) => stat(path),
    read: async (_, path) => (
      reads.push(path),
      path === failing ? Promise.reject(new Error('NoPermissions')) : read(path)
    ),
  });
  const service = serviceOf(host, dist);
  service.open(virtualWorkspace());
  await service.idle();
  return { ...service, reads, host };
}

test('a virtual root works, and an update reads only what changed', async () => {
  const folder = folderWith({ ...notes(), 'locked.md': 'splash' });
  const index = await virtually(folder, 'locked.md');
  expect((await index.report(10)).skipped).toEqual([
    { root: 0, path: 'locked.md', reason: 'could not be read: NoPermissions' },
  ]);
  index.reads.length = 0;
  writeFiles(folder, { 'sailing/note-0.md': 'A catamaran and a trimaran.' });
  index.refresh();
  await index.idle();
  expect(index.reads.sort()).toEqual(['locked.md', 'sailing/note-0.md']);
  expect((await index.related('catamaran', 'esa', 1)).related[0].term).toBe('trimaran');
});

test('a branch switch is one update, there and back', async () => {
  const [main, branch] = [notes({ count: 1200, sentences: 2 }), notes({ count: 1200, sentences: 2, seed: 2 })];
  const index = await indexed(main, { fit: false });
  for (const files of [branch, main]) {
    const { version } = await index.idle();
    writeFiles(index.folder, files);
    index.refresh();
    expect((await index.idle()).version).toBe(version + 1);
    await expectSameAsFresh(index, ['boat']);
  }
});

test('a small change is projected into the SVD, and a large one refits it', async () => {
  const index = await indexed(notes({ count: 200, sentences: 30 }));
  const fits = () => index.host.logs.filter((line) => line.startsWith('Fitted')).length;
  const withDinghy = Object.entries(notes({ count: 8, seed: 9, sentences: 30 })).map(([path, text]) => [
    `new/${path}`,
    text.replaceAll('boat', 'dinghy'),
  ]);
  writeFiles(index.folder, Object.fromEntries(withDinghy));
  index.refresh();
  await index.idle();
  const [near, far] = await index.similarity(
    [
      ['dinghy', 'keel'],
      ['dinghy', 'oven'],
    ],
    'coals-svd',
  );
  expect([fits(), near > far + 0.2]).toEqual([1, true]);
  writeFiles(index.folder, notes({ count: 40, seed: 3, sentences: 30 }));
  index.refresh();
  await index.idle();
  expect(fits()).toBe(2);
});

test('a large workspace is built on threads, answers from a patch, and then equals a fresh build', async () => {
  const topics = madeUpTopics(30, 20);
  // Files without words go to a thread as others do.
  const wordless = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.md`, '1 2 3']));
  const index = await indexed({ ...wordless, ...notes({ count: 300, sentences: 520, topics }) });
  const { version } = index.status;
  writeFiles(index.folder, { 'topic0/note-0.md': 'A catamaran, a trimaran; a catamaran, a trimaran.' });
  index.refresh([{ root: 0, path: 'topic0/note-0.md' }]);
  await expect.poll(() => index.neighbours('catamaran', 'esa'), { timeout: 60_000 }).toEqual(['trimaran']);
  expect((await index.idle()).version).toBe(version + 2);
  await expectSameAsFresh(index, [topics.topic0[0]]);
});

test('indexing can be cancelled, and goes on when asked', async () => {
  const service = serviceOf(recordingHost(), dist);
  service.open(workspaceOf(folderWith(notes())));
  service.stopIndexing();
  expect(await service.idle()).toMatchObject({ phase: 'stopped', version: 0 });
  expect((await service.related('boat', 'blend', 5)).note).toContain('cancelled');
  await service.rebuild();
  expect(await service.idle()).toMatchObject({ phase: 'ready', files: 40 });
});

test('cancelling ends a scan whose reads never answer', async () => {
  const reads = [];
  const host = recordingHost({
    list: () => [{ name: 'a.md', kind: 'file' }],
    stat: () => ({ size: 1, version: '1' }),
    read: () => new Promise((resolve) => reads.push(resolve)),
  });
  const service = serviceOf(host, dist);
  service.open(virtualWorkspace());
  await expect.poll(() => reads.length).toBe(1);
  service.stopIndexing();
  expect(await service.idle()).toMatchObject({ phase: 'stopped' });
});

test('two roots with one name stay apart, and a root inside another is read once', async () => {
  const outer = folderWith({ 'a/docs/note.md': 'boat', 'b/docs/note.md': 'oven', 'a/docs/inner/deep.md': 'comet' });
  const index = await indexed(['a/docs', 'b/docs', 'a/docs/inner'].map((path) => join(outer, path)));
  expect(index.status.files).toBe(3);
  expect(
    await Promise.all(
      ['boat', 'oven', 'comet'].map(async (term) => (await index.concordance(term, 5)).map(({ root }) => root)),
    ),
  ).toEqual([[0], [1], [2]]);
});
