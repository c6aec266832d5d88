import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Budget } from '../../../src/scan/limits';
import { MB } from '../../../src/scan/memory';
import { folderWith } from '../../fixtures/folders';
import { dist, indexed } from '../../fixtures/indexing';

/** Files that have a size, and take no room. */
function sparse(count) {
  const names = Array.from({ length: count }, (_, nth) => `papers-${nth}.csv`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  for (const name of names) truncateSync(join(folder, name), 60 * MB);
  return folder;
}

test('a large workspace waits for consent, and one over 1 GB is refused unread', async () => {
  expect((await indexed(sparse(5), { askIfLarge: true })).status).toMatchObject({
    phase: 'asking',
    isTooLarge: true,
    message: expect.stringContaining('300 MB'),
  });
  const refused = await indexed(sparse(18));
  expect(refused.status).toMatchObject({ phase: 'stopped', message: expect.stringContaining('kindred.include') });
  expect(refused.host.statuses.some(({ progress }) => progress !== undefined)).toBe(false);
  const budget = new Budget();
  for (let files = 0; files <= 50_000; files++) budget.addFile('a.md', 1);
  expect(budget.isLarge).toBe(true);
});

test('the guard weighs the text and the largest file against the memory, and names the cause', () => {
  const check = (count, size, total) => {
    const budget = new Budget();
    for (let nth = 0; nth < count; nth++) budget.addFile(`${nth}.csv`, size);
    return () => budget.checkMemory({ total: total * MB, heap: Infinity });
  };
  expect(check(60, MB, 600)).not.toThrow();
  expect(check(60, MB, 400)).toThrow(/60 MB of text.*only 400 MB.*kindred\.exclude/);
  expect(check(1, 60 * MB, 600)).toThrow(/“0\.csv” \(60 MB\)/);
  expect(check(1, 60 * MB, 1200)).not.toThrow();
});

const cli = (folder) => [`${dist}/cli.js`, 'index', '--no-cache', '--root', folder];
const REFUSED = { status: 2, stderr: expect.stringMatching(/papers-0\.csv.*memory.*--exclude/) };

test('under a cap on the heap, the command line refuses and names the file', () => {
  expect(
    spawnSync(process.execPath, ['--max-old-space-size=128', ...cli(sparse(1))], { encoding: 'utf8' }),
  ).toMatchObject(REFUSED);
});

test.runIf(process.platform === 'linux').each(['-d 500000', '-v 2000000'])(
  'under ulimit %s, it refuses a large file and still indexes a small workspace',
  (limit) => {
    const under = (folder) =>
      spawnSync('sh', ['-c', `ulimit ${limit} && exec "$@"`, 'sh', process.execPath, ...cli(folder)], {
        encoding: 'utf8',
      });
    expect(under(sparse(1))).toMatchObject(REFUSED);
    expect(under(folderWith({ 'a.md': 'The boat has a keel.\n'.repeat(220_000) }))).toMatchObject({
      status: 0,
      stderr: '',
    });
  },
);
