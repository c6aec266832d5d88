import { expect, test } from 'vitest';
import { indexed } from '../../fixtures/indexing';
import { notes } from '../../fixtures/notes';

/** Every third note calls the harbour a harbor, the telescope a tlscp and the dough a pastry. */
const files = Object.fromEntries(
  Object.entries(notes({ count: 120, sentences: 10 })).map(([path, text], nth) => [
    path,
    nth % 3
      ? `${text}\nLogin ${nth}.`
      : `${text.replaceAll('harbour', 'harbor').replaceAll('telescope', 'tlscp').replaceAll('dough', 'pastry')}\n${nth % 2 ? 'Log in' : 'A log-in'} ${nth}.`,
  ]),
);
const named = (pairs) =>
  pairs.map(
    ({ kind, a, b }) =>
      `${kind}: ${[a, b]
        .map((text) => text.toLowerCase())
        .sort()
        .join(' / ')}`,
  );

test('spellings, abbreviations and synonyms are found, and little else', async () => {
  const index = await indexed(files);
  const pairs = named(await index.competing());
  expect(pairs.slice(0, 5).sort()).toEqual([
    'abbreviation: telescope / tlscp',
    'spelling: harbor / harbour',
    'spelling: log in / login',
    'spelling: log-in / login',
    'synonym: dough / pastry',
  ]);
  const [example] = await index.examples('log in', 1);
  expect(example.excerpt.slice(...example.highlights[0])).toBe('Log in');
});

test('a pair that is dismissed, grouped or decided is not reported again', async () => {
  const lists = {
    dismissed: [['pastry', 'dough']],
    groups: [['telescope', 'tlscp']],
    preferred: [{ use: 'harbor', insteadOf: ['harbours'] }],
  };
  const pairs = named(await (await indexed({ ...files, 'kindred.terms.json': JSON.stringify(lists) })).competing());
  expect(pairs.filter((pair) => /dough \/ pastry|tlscp|harbor \/ harbour/.test(pair))).toEqual([]);
  expect(pairs).toContain('spelling: log in / login');
});
