// The folder that `npm run quality` is given, and changed copies of it. KINDRED_BACKGROUND sets the background.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { seededRandom } from '../../src/math/random';
import { recordingHost, serviceOf, workspaceOf } from '../fixtures/engine';
import { dist } from './figures';

export const [check, folder, argument] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'kindred-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const random = seededRandom(Number(argument) || 1);

export function shuffled(items) {
  const keys = items.map(random);
  return [...items.keys()].sort((a, b) => keys[a] - keys[b]).map((nth) => items[nth]);
}

export const readAll = () =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(?:md|txt)$/.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(join(folder, path), 'utf8') }));

export async function indexed(location) {
  const service = serviceOf(recordingHost(), dist);
  service.open(workspaceOf(resolve(location), { settings: { 'kindred.background': process.env.KINDRED_BACKGROUND } }));
  await service.idle();
  return { ...service, location };
}

export async function indexedCopy(files) {
  const copy = mkdtempSync(join(scratch, 'copy-'));
  for (const { path, text } of files) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text);
  }
  return indexed(copy);
}
