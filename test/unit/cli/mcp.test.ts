import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folderWith, writeFiles } from '../../fixtures/folders';
import { dist } from '../../fixtures/indexing';
import { notes, TOPICS } from '../../fixtures/notes';

const outside = folderWith({ 'private.md': 'The quagga is a secret.' });
const root = folderWith({ ...notes(), 'src/chart.ts': 'export function plotCourse() {\n  return boat;\n}\n' });
const client = new Client({ name: 'test', version: '1' });

beforeAll(async () => {
  symlinkSync(outside, join(root, 'linked'), 'junction');
  const args = [join(dist, 'cli.js'), 'mcp', '--no-cache', '--root', root];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
});
afterAll(() => client.close());

async function call(name, given) {
  const { content, isError } = await client.callTool({ name, arguments: given });
  return isError ? { error: content[0].text } : { json: JSON.parse(content[0].text), note: content[1]?.text };
}
const paths = async (given) => (await call('search', given)).json.map(({ path }) => path);

test('the tools are listed as read-only', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['search', 'related_terms', 'related_files']);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
});

test('each tool gives a short answer', async () => {
  expect((await call('search', { query: 'plotCourse', top: 1 })).json).toEqual([
    { path: 'src/chart.ts', line: 1, title: 'plotCourse', excerpt: 'export function plotCourse() { return boat; }' },
  ]);
  const [{ term, related }] = (await call('related_terms', { terms: ['boat'] })).json;
  expect([term, related[0]]).toEqual(['boat', expect.toBeOneOf(TOPICS.sailing)]);
  const files = (await call('related_files', { path: join(root, 'baking/note-1.md') })).json;
  expect(files[0]).toEqual({ path: expect.stringMatching(/^baking\//) });
  expect(await call('search', { query: 'xqzzv' })).toEqual({ json: [], note: 'Nothing matches.' });
});

test.each(['src', './src/', 'src/chart.ts', '**/*.ts', join(root, 'src')])(
  'a search can be kept to a path (%#)',
  async (path) => expect(await paths({ query: 'boat', path })).toEqual(['src/chart.ts']),
);

test('the very next answer follows a new, changed or deleted file', async () => {
  writeFiles(root, { 'new.md': 'A sextant.' });
  expect(await paths({ query: '"sextant"' })).toEqual(['new.md']);
  writeFiles(root, { 'new.md': 'An astrolabe.' });
  expect([await paths({ query: '"sextant"' }), await paths({ query: '"astrolabe"' })]).toEqual([[], ['new.md']]);
  rmSync(join(root, 'new.md'));
  expect(await paths({ query: '"astrolabe"' })).toEqual([]);
});

test('nothing outside the root is read', async () => {
  expect(await paths({ query: '"quagga"' })).toEqual([]);
  for (const path of [outside, '..', join(outside, 'private.md')]) {
    expect((await call('search', { query: 'quagga', path })).error).toContain('outside the root');
    expect((await call('related_files', { path })).error).toContain('outside the root');
  }
  expect((await call('related_files', { path: 'linked/private.md' })).error).toContain('not in the index');
});

test('bad input is an error of that call alone', async () => {
  expect((await call('search', { query: 'boat', top: 0 })).error).toContain('top');
  writeFiles(root, { 'kindred.terms.json': '{' });
  expect((await call('search', { query: 'boat' })).error).toContain('kindred.terms.json');
  rmSync(join(root, 'kindred.terms.json'));
  expect(await paths({ query: 'boat', top: 3 })).toHaveLength(3);
});

test('a request is answered though the input ends after it, and the index is saved', () => {
  const cache = folderWith({});
  const request = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'search', arguments: { query: 'plotCourse' } },
  };
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(dist, 'cli.js'), 'mcp', '--cache', cache, '--root', root],
    {
      input: `${JSON.stringify(request)}\n`,
      encoding: 'utf8',
    },
  );
  expect([status, stdout, readdirSync(cache).length]).toEqual([0, expect.stringContaining('src/chart.ts'), 1]);
});
