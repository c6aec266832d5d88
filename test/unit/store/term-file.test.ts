import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importGarganText } from '../../../src/store/gargantext';
import { addToTermFile, parseTermFile, removeFromTermFile, TermFileError } from '../../../src/store/term-file';
import { writeFiles } from '../../fixtures/folders';
import { indexed } from '../../fixtures/indexing';

const TYPED = `// Our words.
{
\t"version": 1,
\t"stop": [
\t\t"foo" // a placeholder
\t],
\t"groups": [["boat",   "ship"],], /* loose */
\t"preferred": [{ "use": "sign in", "insteadOf": ["log in"] }] // last
}
`;

test('adding keeps every character that was typed, in order', () => {
  const text = addToTermFile(TYPED, { stop: ['bar', 'foo'], groups: [['a "b"', 'c']], dismissed: [['x', 'y']] });
  expect(parseTermFile(text)).toMatchObject({
    stop: ['foo', 'bar'],
    groups: [
      ['boat', 'ship'],
      ['a "b"', 'c'],
    ],
    dismissed: [['x', 'y']],
  });
  expect(text).toContain('"foo", // a placeholder\n\t\t"bar"');
  let at = 0;
  for (const character of TYPED.replace(/\s/g, '')) expect((at = text.indexOf(character, at) + 1)).toBeGreaterThan(0);
});

test.each([
  ['[\n  "a", // ours\n  "x"\n]', '[\n  "a" // ours\n]'],
  ['[\r\n  "a",\r\n  "x",\r\n  "later"\r\n]', '[\r\n  "a",\r\n  "later"\r\n]'],
  ['[\n  "x", // why, though\n  "later"\n]', '[\n   // why, though\n  "later"\n]'],
  ['["a", "x", "b"]', '["a", "b"]'],
  ['["a", "x"]', '["a"]'],
  ['["a" /* , */, "x"]', '["a" /* , */]'],
  ['["\\u0078",]', '[]'],
  ['["x y", "X"]', '["x y", "X"]'],
])('removing an entry from %j keeps the rest as it was typed', (before, after) => {
  const file = (list) => `// "x"\n{ "phrases": ["x"], "stop": ${list} }`;
  expect(removeFromTermFile(file(before), { stop: ['x'] })).toBe(file(after));
});

test('an entry is found in any layout, and the comments inside it stay', () => {
  const text = '{ "preferred": [{ "insteadOf": ["b"], // agreed\n "use": "a" }, { "use": "a", "insteadOf": ["c"] }] }';
  expect(removeFromTermFile(text, { preferred: [{ use: 'a', insteadOf: ['b'] }] })).toBe(
    '{ "preferred": [// agreed\n{ "use": "a", "insteadOf": ["c"] }] }',
  );
});

test('a new file is versioned and readable', () => {
  expect(addToTermFile('', { stop: ['foo'], preferred: [{ use: 'color', insteadOf: ['colour'] }] })).toBe(
    '{\n  "version": 1,\n  "stop": [\n    "foo"\n  ],\n  "preferred": [\n    { "use": "color", "insteadOf": ["colour"] }\n  ]\n}\n',
  );
});

test.each([
  ['{\n"stop": ["a" "b"]\n}', 'line 2: comma expected'],
  ['{\n\n"stops": []\n}', 'line 3: unknown field "stops"'],
  ['{\n"stop": "a"\n}', 'line 2: expected a list'],
  ['{\n"stop": [],\n"stop": []}', 'line 3: "stop" is given twice'],
  ['{ "preferred": [\n{ "use": "a" }] }', 'line 2: a preferred term needs both'],
  ['{ "version": 2, "new": 1 }', 'line 1: this Kindred reads version 1'],
])('a mistake is named with its line, and nothing is added to %j', (text, message) => {
  expect(() => parseTermFile(text)).toThrow(message);
  expect(() => addToTermFile(text, { stop: ['x'] })).toThrow(message);
  expect(() => removeFromTermFile(text, { stop: ['a'] })).toThrow(message);
});

test('any damage to a file gives either lists that can be added to or a line', () => {
  const holds = (from, length, inserted) => {
    const text = TYPED.slice(0, from) + inserted + TYPED.slice(from + length);
    try {
      parseTermFile(text);
    } catch (error) {
      return error instanceof TermFileError;
    }
    expect(parseTermFile(addToTermFile(text, { stop: ['new'], phrases: ['a b'] })).stop).toEqual([
      ...parseTermFile(text).stop,
      'new',
    ]);
    const entries = { stop: ['new'], groups: [['a', 'b']] };
    expect(parseTermFile(removeFromTermFile(addToTermFile(text, entries), entries))).toEqual(parseTermFile(text));
  };
  fc.assert(
    fc.property(
      fc.nat(TYPED.length),
      fc.nat(30),
      fc.string({ unit: fc.constantFrom(...',"[]{}/* \n'), maxLength: 2 }),
      holds,
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test('while the file has a mistake, the last good lists stay in force', async () => {
  const index = await indexed({ 'a.md': 'boat, keel', 'kindred.terms.json': '\ufeff{ "stop": ["keel"] }' });
  writeFiles(index.folder, { 'kindred.terms.json': '{\n"stop": [' });
  index.refresh([{ root: 0, path: 'kindred.terms.json' }]);
  expect((await index.idle()).diagnostic).toMatchObject({ line: 2 });
  expect(index.terms()).toEqual(['boat']);
});

test("GarganText's lists are imported", () => {
  const text =
    'status\tlabel\tforms\nmap\tboat\tship|&|sailing vessel\ncandidate\tevent loop\t\nstop\tpaper\tpapers\nmap\tkeel\t\n';
  expect(importGarganText(text)).toEqual({
    stop: ['paper', 'papers'],
    groups: [['boat', 'ship', 'sailing vessel']],
    phrases: ['event loop'],
  });
  expect(() => importGarganText('status\tlabel\tforms\nmaybe\tboat\t')).toThrow('line 2');
});

test("GarganText's status `main` and its JSON form are imported", () => {
  const lists = { stop: ['paper', 'papers'], groups: [['boat', 'ship', 'vessel']], phrases: ['event loop'] };
  const table = 'status\tlabel\tforms\nmain\tboat\tship|&|vessel\nmain\tevent loop\t\nstop\tpaper\tpapers\n';
  expect(importGarganText(table)).toEqual(lists);
  const data = {
    boat: { size: 1, list: 'MapTerm', children: ['ship'] },
    ship: { size: 1, list: 'MapTerm', root: 'boat', parent: 'boat', children: [] },
    vessel: { size: 1, list: 'CandidateTerm', parent: 'ship', children: [] },
    'event loop': { size: 2, list: 'CandidateTerm', children: [] },
    paper: { size: 1, list: 'StopTerm', children: ['papers'] },
  };
  const authors = { version: 1, data: { 'Ada Lovelace': { size: 2, list: 'MapTerm', children: [] } } };
  expect(importGarganText(JSON.stringify({ Authors: authors, NgramsTerms: { version: 1, data } }))).toEqual(lists);
  expect(() => importGarganText('{"version": 1}')).toThrow('NgramsTerms');
});

test('the Vale rule is refused while the term file has a mistake, though the last good lists answer', async () => {
  const index = await indexed({ 'a.md': 'boat', 'kindred.terms.json': TYPED });
  expect(String(await index.export({ kind: 'vale' }))).toContain('sign in');
  writeFiles(index.folder, { 'kindred.terms.json': TYPED.replace('"foo"', 'foo') });
  await expect(index.export({ kind: 'vale' })).rejects.toThrow('kindred.terms.json, line 5');
});

test('letters that an encoding may lack are added as escapes', () => {
  const text = addToTermFile('{ "stop": ["café"] }', { stop: ['数据'] }, true);
  expect([text.match(/[^\s -~]/g), parseTermFile(text).stop]).toEqual([['é'], ['café', '数据']]);
});
