import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, indexed, indexedCopy, readAll } from './workspaces';

/** Prefers the rarer side of each suggested pair, and compares the hints with those of the `vale` on the path, file by file. */
export async function vale() {
  const pairs = await (await indexed(folder)).competing();
  const preferred = pairs.map(({ a, b }) => ({ use: b, insteadOf: [a] }));
  const service = await indexedCopy([
    ...readAll(),
    { path: 'kindred.terms.json', text: JSON.stringify({ preferred }) },
  ]);
  const { location } = service;
  mkdirSync(join(location, '.styles', 'Kindred'), { recursive: true });
  writeFileSync(join(location, '.styles', 'Kindred', 'Terms.yml'), await service.export({ kind: 'vale' }));
  writeFileSync(join(location, '.vale.ini'), 'StylesPath = .styles\n[*.md]\nBasedOnStyles = Kindred\n');
  const { stdout, stderr, error } = spawnSync('vale', ['--output=JSON', '.'], {
    cwd: location,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (!stdout) throw error ?? new Error(stderr);

  // A fix may take in the article, which Vale leaves out.
  const idOf = (path, found) =>
    `${path}: ${found
      .toLowerCase()
      .replace(/^an?\s+\W*/, '')
      .replace(/\s+/g, ' ')}`;
  const ours = (await service.check({})).violations.map(({ path, found }) => idOf(path, found));
  const onlyVale = [];
  let both = 0;
  for (const [path, alerts] of Object.entries(JSON.parse(stdout)))
    for (const { Match, Line } of alerts) {
      const at = ours.indexOf(idOf(path, Match));
      if (at < 0) onlyVale.push(`${idOf(path, Match)} (${Line})`);
      else both += ours.splice(at, 1).length;
    }
  return { both, onlyKindred: ours, onlyVale };
}
