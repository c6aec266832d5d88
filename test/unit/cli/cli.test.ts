import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../fixtures/folders';
import { kindred } from '../../fixtures/indexing';
import expected from '../../fixtures/measures.json';
import { notes, TOPICS } from '../../fixtures/notes';

const root = folderWith({ ...notes(), 'picture.png': '' });
const ask = (...given) => kindred('--root', root, ...given);
const fileWith = (text) => join(folderWith({ 'input.csv': text }), 'input.csv');

test('related answers in the order asked, with an empty list for an unknown term', () => {
  const { status, json } = ask('related', 'zeppelin', 'boat', '--json', '--top', '3');
  expect([status, json.map(({ term, related }) => [term, related.length])]).toEqual([
    0,
    [
      ['zeppelin', 0],
      ['boat', 3],
    ],
  ]);
  expect(TOPICS.sailing).toContain(json[1].related[0].term);
  expect(ask('related', 'boat').stdout).toMatch(/^boat\n {2}0\.\d{3} {2}\w+\n/);
  expect(ask('related', 'zeppelin')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('not in this workspace'),
    stderr: '',
  });
});

test.each([
  'boat\tkeel\t9\nboat\tzeppelin\t1\n',
  '\ufeffword1;word2\r\n"boat";keel\r\n\r\nboat; zeppelin\r\n',
  'boat keel 9\nboat zeppelin 1',
])('similarity reads the pairs in %j', (text) => {
  const [{ score }] = ask('similarity', 'boat', 'keel', '--json').json;
  expect(score).toBeGreaterThan(0.3);
  expect(ask('similarity', '--pairs', fileWith(text), '--json').json).toEqual([
    { a: 'boat', b: 'keel', score },
    { a: 'boat', b: 'zeppelin', score: null },
  ]);
});

test('index, explain, search, files and map give their documented shapes', () => {
  expect(ask('index', '--json').json).toMatchObject({
    files: 40,
    articles: 40,
    terms: 52,
    tokens: expect.any(Number),
    skipped: [{ path: 'picture.png', reason: expect.any(String) }],
  });
  expect(ask('explain', 'boat', 'keel', '--json').json.sharedContexts.length).toBeGreaterThan(0);
  expect(ask('search', 'dough', 'yeast', '--json').json[0]).toMatchObject({
    path: expect.stringMatching(/^baking\//),
    line: expect.any(Number),
    title: expect.any(String),
    score: expect.any(Number),
  });
  expect(ask('files', './sailing/note-0.md', '--json').json[0]).toMatchObject({
    path: 'sailing/note-0.md',
    related: expect.arrayContaining([expect.objectContaining({ path: 'sailing/note-4.md' })]),
  });
  expect(ask('map', '--terms', '20', '--format', 'json').json.terms).toHaveLength(20);
  expect(ask('export', 'matrix', 'boat', 'keel', '--measure', 'esa').stdout).toMatch(
    /^,boat,keel\nboat,1,0\.\d+\nkeel,0\.\d+,1\n$/,
  );
});

test("the root's editor settings apply, and flags come before them", () => {
  const settings =
    '{ // ours\n "files.exclude": { "b.md": true }, "kindred.exclude": ["c.md"], "files.encoding": "windows1252", }';
  const folder = folderWith({
    '.vscode/settings.json': settings,
    'a.md': Buffer.from('café boat', 'latin1'),
    'b.md': 'oven',
    'c.md': 'star',
    'd.md': 'seed',
  });
  const files = (...flags) => kindred('index', '--root', folder, '--json', ...flags).json.files;
  expect([files(), files('--exclude', 'd.md'), files('--include', 'd.md'), files('--encoding', 'utf-8')]).toEqual([
    2, 1, 1, 1,
  ]);
});

test('competing --check fails on a rejected term, and on a mistake in the lists', () => {
  const check = (lists, text) =>
    kindred(
      'competing',
      '--check',
      '--root',
      folderWith({ 'kindred.terms.json': lists, 'a.md': text, 'b.js': '// colour' }),
    );
  const lists = '{ "preferred": [{ "use": "color", "insteadOf": ["colour"] }] }';
  expect(check(lists, '# Paint\n\nTwo Colours.')).toMatchObject({
    status: 1,
    stdout: 'a.md:3:5: use “Colors” instead of “Colours”\n',
  });
  expect(check(lists, 'A color and a `colour`.').status).toBe(0);
  expect(check('{\n oops }', 'colour')).toMatchObject({ status: 2, stderr: expect.stringContaining('line 2') });
});

test.each([
  [['related']],
  [['related', 'a', '--measure', 'magic']],
  [['related', 'a', '--top', '0']],
  [['similarity', 'a']],
  [['map', '--terms', '2001']],
  [['index', '--root', 'no/such/folder']],
  [['matrix', 'no-such.csv']],
  [['sail']],
])('%j is bad usage', (given) => {
  expect(ask(...given)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^(?:error|kindred): /) });
});

test.each([
  ',a,b,c\na,7,4,0\nb,4,5,3\nc,0,3,4\n',
  '\ufeffCounts\r\n\r\nterm;a;b;c;\r\nc;0;3;4;\r\n"a";7,0; 4 ;0;\r\nb;4;5;3;\r\n;;;;\r\n',
  'a\tb\tc\na\t7\t4\t0\nb\t4\t5\t3\nc\t0\t3\t4',
])('matrix reads %j', (text) => {
  const { terms, rows } = kindred('matrix', fileWith(text), '--measure', 'prox', '--json').json;
  expect([terms, rows]).toEqual([
    ['a', 'b', 'c'],
    expected.cooccurrence[0].prox.map((row) => row.map((score) => expect.closeTo(score, 8))),
  ]);
});

test.each([
  [',a,b\na,1,2\nb,2', 'row 3 (b): expected 2 counts but found 1'],
  [',a,b\na,1,x\nb,2,1', 'row 2 (a), column “b”: “x” is not a number'],
  [',a,b\na,1,-2\nb,-2,1', 'row 2 (a), column “b”: the count -2 is negative'],
  [',a,b\na,1,2\nb,3,1', 'row 3 (b): the matrix is not symmetric'],
  [',a,b\na,1,2\nc,2,1', 'row 3 (c): this term is not in the first row'],
  [',a,b\na,1,2', 'row 3: the row for “b” is missing'],
  [',a,a\na,1,2', 'row 1: the term “a” is given twice'],
  [';a;b\na;1.234;2\nb;2;1', 'could be a fraction or thousands'],
  ['', 'row 1: expected a row of terms'],
])('a malformed matrix names the row and the cause: %j', (text, message) => {
  expect(kindred('matrix', fileWith(text))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
