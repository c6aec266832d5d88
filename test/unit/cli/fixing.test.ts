import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceFile } from '../../../src/scan/rewrite';
import { folderWith } from '../../fixtures/folders';
import { kindred } from '../../fixtures/indexing';

const lists = (use = 'café') => JSON.stringify({ preferred: [{ use, insteadOf: ['coffee shop', 'bistro'] }] });
const rootWith = (files, use) => folderWith({ 'kindred.terms.json': lists(use), ...files });
const competing = (root, ...flags) => kindred('competing', '--root', root, ...flags);
const bytesOf = (root, name = 'a.md') => readFileSync(join(root, name));

const TEXT = 'Été.\r\n\r\nThe bistro is\nopen. `bistro`\rA bistro.';
const FIXED = 'Été.\r\n\r\nThe café is\nopen. `bistro`\rA café.';

test.each([
  ['UTF-8', (text) => Buffer.from(text), []],
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`), []],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), []],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), []],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1'), ['--encoding', 'windows1252']],
])('a file in %s keeps its encoding and line endings, and a second run changes nothing', (_, encode, flags) => {
  const root = rootWith({ 'a.md': encode(TEXT), 'kindred.terms.json': lists().replace('é', '\\u00e9') });
  expect(competing(root, '--fix', '--json', ...flags)).toMatchObject({
    status: 0,
    json: [
      { path: 'a.md', line: 3, column: 5, found: 'bistro', replacement: 'café' },
      { line: 5, column: 3 },
    ],
  });
  expect(bytesOf(root)).toEqual(encode(FIXED));
  expect(competing(root, '--fix', '--json', ...flags).json).toEqual([]);
  expect(readdirSync(root).sort()).toEqual(['a.md', 'kindred.terms.json']);
});

test('a dry run changes nothing, and prints a patch that git applies', () => {
  const text = '\ufeffThe bistro.\r\n\r\nA bistro';
  const root = rootWith({ 'my notes/a.md': text });
  const { stdout } = competing(root, '--fix', '--dry-run');
  expect(String(bytesOf(root, 'my notes/a.md'))).toBe(text);
  expect(spawnSync('git', ['apply'], { cwd: root, input: stdout }).status).toBe(0);
  expect(String(bytesOf(root, 'my notes/a.md'))).toBe(text.replaceAll('bistro', 'café'));
});

test('a patch shows no secret, and a fix keeps it', () => {
  const root = rootWith({ 'a.md': 'The bistro has wifi.\nWifi password: hunter2!x' });
  expect(competing(root, '--fix', '--dry-run').stdout).toMatch(/café[^]*password: •+\n/);
  competing(root, '--fix');
  expect(String(bytesOf(root))).toBe('The café has wifi.\nWifi password: hunter2!x');
});

test('a file that cannot take the fix is named and left as it is, and the rest are fixed', () => {
  const text = 'The bistro is open.';
  const root = rootWith({
    'a.md': text,
    'b.md': `\ufeff${text}`,
    'c.md': `\ufeff${text}`,
    'kindred.terms.json': lists('\u03c0 bar').replace('\u03c0', '\\u03c0'),
  });
  chmodSync(join(root, 'b.md'), 0o444);
  const { status, stderr, json } = competing(root, '--fix', '--json', '--encoding', 'windows1252');
  expect([status, json.map(({ path }) => path)]).toEqual([2, ['c.md']]);
  expect(stderr).toMatch(
    /a\.md was not changed: its text cannot be written as windows-1252\n.*b\.md was not changed: it is read-only/,
  );
  expect([String(bytesOf(root)), String(bytesOf(root, 'b.md'))]).toEqual([text, `\ufeff${text}`]);
});

test('a file keeps its mode and the links to it, and is not written if it changed meanwhile', () => {
  const root = folderWith({ 'a.md': 'old' });
  const [file, link] = [join(root, 'a.md'), join(root, 'link.md')];
  chmodSync(file, 0o660);
  symlinkSync(file, link);
  replaceFile(link, Buffer.from('old'), Buffer.from('new'));
  expect([String(bytesOf(root)), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    0o660,
    true,
  ]);
  writeFileSync(file, 'typed since');
  expect(() => replaceFile(file, Buffer.from('new'), Buffer.from('lost'))).toThrow('changed meanwhile');
  expect([String(bytesOf(root)), readdirSync(root).length]).toEqual(['typed since', 2]);
});

test('what has no fix is counted, and still fails the check', () => {
  const cells = [
    { cell_type: 'markdown', source: 'The bistro is open.' },
    { cell_type: 'code', source: 'the bistro' },
  ];
  const files = { 'a.md': '# The bistro', 'b.ipynb': JSON.stringify({ cells }), 'c.mdx': 'The bistro <Open' };
  const root = rootWith(files);
  expect(competing(root, '--fix')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/c\.mdx was not checked[^]*2 uses must be changed by hand/),
  });
  expect(Object.keys(files).map((name) => String(bytesOf(root, name)))).toEqual(Object.values(files));
  expect(competing(root, '--check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('links may point to the heading'),
  });
});

test('an annotation keeps a hostile path and term as text', () => {
  const root = rootWith({ 'a,b%.md': 'The bistro is open.' }, '100%\n::x');
  expect(competing(root, '--check', '--format', 'github')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^::error file=\S*a%2Cb%25\.md,line=1,col=5,title=Kindred::Use “100%25 ::x” instead of “bistro”[^\n]*\n$/,
    ),
  });
});

test.each([[['--dry-run']], [['--check', '--fix']], [['--fix', '--format', 'github']]])('%j is refused', (flags) =>
  expect(competing(rootWith({}), ...flags).status).toBe(2),
);
