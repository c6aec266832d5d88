import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from '../../../src/text/formats';
import { wordsIn } from '../../../src/text/words-in';
import { madeUpWords } from '../../fixtures/notes';
import { isTorn, proseRead, renderedProse, without, wordsOf } from '../../fixtures/rendering';

/** Each W becomes a word of its own. The signs of dialects are left to the examples below, as CommonMark has none. */
const PIECES = [
  ...['W', 'W', 'W', 'W ', ' W ', ' ', ' ', '\n', '\n', '\n\n', '\n\n', '\n    ', '\n  ', '\n\t'],
  ...[
    '\n> ',
    '> ',
    '\n- ',
    '- ',
    '\n1. ',
    '2) ',
    '\n# ',
    '\n---\n',
    '\n===\n',
    '\n```\n',
    '\n```js\n',
    '\n~~~\n',
    '\n|-|-|\n',
  ],
  ...['[W](W)', ' ![W](W)', '[ref]', '\n[ref]: ', '<b ', '<span>', '</span>', '<div>', '</div>', '<pre>', '</pre>'],
  ...['<!--', '-->', '\n\n<script>W</script>\n', ' &eacute;W ', '&amp;', ' ($$) '],
  ...'``` `` ` ** * __ _ [ ] ]( ( ) " \' < > \\ & ; | : ='.split(' '),
];
const WORDS = madeUpWords(200);

test('no word that CommonMark renders as prose is missing from a random page', () => {
  let compared = 0;
  const holds = (pieces) => {
    let nth = 0;
    const page = `Start\n\n${pieces.join('').replaceAll('W', () => WORDS[nth++])}`;
    fc.pre(!isTorn(page));
    const rendered = wordsOf(renderedProse(page));
    compared += rendered.length;
    expect(without(rendered, proseRead(page)), JSON.stringify(page)).toEqual([]);
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }), holds), {
    seed: 1,
    numRuns: 3000,
  });
  expect(compared).toBeGreaterThan(6000);
});

/** The words of a page, with those of code in backticks. */
const read = (name, text) =>
  wordsIn(readText(name, text))
    .map(({ spelling, inCode }) => (inCode ? `\`${spelling}\`` : spelling))
    .join(' ');

test.each([
  ['boat <!-- keel\n\nmast <!-- splash --> deck', 'boat keel mast deck'],
  ['<!-- boat\n\nkeel', 'boat keel'],
  ['<!-- splash\n\nsplash -->\nkeel', 'keel'],
  ['boat ($$) keel_one\n\nmast ($$) deck ($$)', 'boat keel_one mast deck'],
  ['boat $$\n\nkeel = one\n\nmast $$ deck', 'boat keel one mast deck'],
  ['boat\n$$\n\\frac{splash}{2}\n=\n- splash_2\n\n\\splash\n$$\nkeel $\\alpha$', 'boat keel'],
  ['boat <b\n\nkeel> mast', 'boat b keel mast'],
  ['boat <b and so, keel> mast', 'boat b and so keel mast'],
  ['| boat <b | keel> mast |\n|-|-|\n| `a | b` | deck |', 'boat b keel mast `a` `b` deck'],
  ['<script src="a.js" />\n\nboat\n\n<script>splash</script>\nkeel', 'boat keel'],
  ['<style>\n\nboat', 'boat'],
  ['1. ```js\n   anchor()\n   ```\n2. boat\n\nkeel', '`anchor` boat keel'],
  ['> ```\n> anchor\n\nboat', '`anchor` boat'],
  ['- boat\n\n    keel\n\n        anchor', 'boat keel `anchor`'],
  ['---\n# Boat\n\nKeel: the mast\nand deck\n\n---\ntide', 'Boat Keel the mast and deck tide'],
  ['---\nNote: the boat sails.\n\n---\ntide', 'Note the boat sails tide'],
  ['---\nHere is the plan: sail\n---\ntide', 'Here is the plan sail tide'],
  ['---\n# splash\ndate created: splash\ntitle: Boat\n\ntags: [keel]\n---\ntide', 'Boat keel tide'],
  ['```{note} Boat\n:class: splash\n\nkeel\n```\n```{python}\nanchor\n```\nmast', 'Boat keel `anchor` mast'],
  ['````{admonition} Boat\n```js\nanchor\n```\nkeel\n````', 'Boat `anchor` keel'],
  [
    '??? note "Boat"\n\n    keel\n\n    === "Mast"\n\n        deck\n\n            anchor',
    'Boat keel Mast deck `anchor`',
  ],
  ['boat[^splash]\n\n[^splash]: keel\n\n    mast', 'boat keel mast'],
  [
    '(splash)=\n# Boat\n:::{note}\n:class: splash\n{ref}`the keel <splash>` ^splash\n:::\n```{math}\nsplash\n```',
    'Boat the keel',
  ],
  ['[TOC]\n\n/// note | Boat\nkeel :material-splash:\n///', 'Boat keel'],
  ['::: warning Set keel = 1\nboat\n:::', 'Set keel boat'],
  [
    '[boat][keel] [mast][splash] deck](tide)\n\n[splash]: a.md\n[Note]: the wind',
    'boat keel mast deck tide Note the wind',
  ],
  ['C:\\Boat\\keel costs $5, R&Deck; and $6', 'C Boat keel costs R Deck and'],
  ['**R**andom _two\nlines_ size\\_t C\\+\\+ __init__', 'Random two lines size_t C++ __init__'],
  ['{{ splash }} {{c1::boat}} {{fill the keel}} {{< splash caption="mast" >}}', 'c1 boat fill the keel mast'],
])('Markdown %j reads as %j', (text, words) => expect(read('a.md', text)).toBe(words));

test.each([
  [
    'a.mdx',
    'import X from "./x"\n\nimport duties rise\n\n<Card title="Boat" on={() => splash}>\n    keel\n</Card>',
    'import duties rise Boat keel',
  ],
  ['a.adoc', '```ruby\nanchor\n```\n\nboat\n\n```\nkeel\n```\nmast', '`anchor` boat `keel` mast'],
  [
    'a.adoc',
    'Boat\n----\n\nkeel\n\n----\nanchor\n-----\ndeck\n----\nmast\n\n////\ntide',
    'Boat keel `anchor` `deck` mast tide',
  ],
  ['a.adoc', '[source]\n[.lead]#Boat# keel, see xref:splash.adoc[mast]', 'Boat keel see mast'],
  ['a.tex', 'boat \\newline keel', 'boat keel'],
  ['a.html', 'R&Deck; &lt;boat&gt; ke<wbr>el', 'R Deck boat keel'],
])('%s %j reads as %j', (name, text, words) => expect(read(name, text)).toBe(words));

test('only links that may lead to a file are kept', () => {
  const data = `data:image/png;base64,${'QUJD'.repeat(100)}`;
  const text = `![][image1] ![](${data}) <a href="${data}">x</a> [a](https://example.com) [b](<my note.md#top>) [[c|d]]\n\n[image1]: <${data}>`;
  expect(readText('a.md', text).links.map(({ target }) => target)).toEqual(['my note.md', '[[c']);
});

// At this size, a reader that goes back over the text for each character would take hours.
test.each([
  ['a.md', '[a](', ' '],
  ['a.md', '', '[a]('],
  ['a.md', '', '<!--'],
  ['a.md', '', '- '],
  ['a.md', '', '*a _b '],
  ['a.md', '', '<script>\n'],
  ['a.md', '', '$$ \\('],
  ['a.adoc', '[source,', 'a'],
  ['a.adoc', '', '\n----a\n'],
  ['a.py', 'password', ' '],
  ['a.csv', 'title,abstract\n', '"a" b,c\n'],
])('%s that starts %j and goes on with 2 MB of %j is read to its end', (name, start, filler) => {
  expect(wordsIn(readText(name, `${start}${filler.repeat(2e6 / filler.length)}\n\nkeel`)).at(-1).spelling).toBe('keel');
});
