import { expect, test } from 'vitest';
import { findViolations } from '../../../src/analysis/terminology/violations';
import { readOpenText } from '../../../src/text/formats';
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

const PREFERRED = [
  { use: 'color', insteadOf: ['colour'] },
  { use: 'sign in', insteadOf: ['log in', 'login'] },
  { use: 'library', insteadOf: ['package'] },
  { use: 'GitHub', insteadOf: ['git hub'] },
  { use: 'for example', insteadOf: ['e.g.'] },
  { use: 'run', insteadOf: ['execute'] },
  { use: 'child', insteadOf: ['kid'] },
];

test.each([
  ['colour, Colours, COLOUR, coloured, colouring', 'color, Colors, COLOR, colored, coloring'],
  ['Log in. She logs in, logged in and is logging in.', 'Sign in. She signs in, signed in and is signing in.'],
  ['# Log In\nThe packages of git hub.', '# Sign In\nThe libraries of GitHub.'],
  ['Kids, e.g. ours, executed it.', 'Children, for example ours, ran it.'],
  ['log, in a colourful way', 'log, in a colourful way'],
  [
    '`colour` setColour colour_name colour.js a.colour colour() [x](colour.md) [[colour]] https://a.b/colour',
    undefined,
  ],
  ['```\ncolour\n```\n\n    colour\n\n~~~js\n// colour\n~~~', undefined],
])('hints keep case and inflection, and stay out of code: %j', (text, fixed = text) => {
  const hints = findViolations(readOpenText('a.md', text), PREFERRED);
  expect(
    hints.reduceRight(
      (result, { from, to, replacement }) => result.slice(0, from) + replacement + result.slice(to),
      text,
    ),
  ).toBe(fixed);
});
