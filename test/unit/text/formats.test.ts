import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { extensionOf, formatOf } from '../../../src/text/formats';
import { Skip } from '../../../src/text/page';
import { readRows } from '../../../src/text/rows';
import { wordsIn } from '../../../src/text/words-in';
import { indexed } from '../../fixtures/indexing';

const notebook = JSON.stringify({
  cells: [
    { cell_type: 'markdown', source: ['# Harbour\n', 'The [boat](other.md)'] },
    { cell_type: 'code', source: 'def anchor():\n  return keel', outputs: [{ text: ['splash'] }] },
  ],
  metadata: { kernelspec: { name: 'kernel', language: 'python' } },
});

/** Each file, and all of its terms. */
const SAMPLES = {
  'front.md': [
    '\ufeff---\r\ntitle: "Harbour"\r\nlayout: splash\r\naliases: [42, boat]\r\ntags:\r\n  - keel\r\nauthor: splash\r\n---\r\nanchor',
    'anchor boat harbour keel',
  ],
  'links.md': [
    '# Harbour {#splash}\n[boat](splash/splash.md "splash") ![keel](splash.png) [[anchor]] <span class="splash">_mast_</span>\n<!-- splash -->\n\n[splash]: splash.md\n> [!NOTE]\n> caf&eacute;&nbsp;deck',
    'anchor boat café deck harbour keel mast',
  ],
  'paths.md': [
    '[[splash/splash/boat]] [[splash/keel.md|mast]] [[anchor#deck]] ![splash-1.png](splash.png) ![harbour](a.png)',
    'anchor boat deck harbour keel mast',
  ],
  'fence.md': [
    '```python splash\ndef anchor(): # keel\n    return boat\n```\n::: tip harbour\n:::',
    'anchor boat harbour keel',
  ],
  'page.mdx': ['import Splash from \'./splash\'\n\n<Splash kind="splash">boat</Splash>', 'boat'],
  'page.html': [
    '<html><head><title>Harbour</title><style>.splash{}</style><script>splash()</script></head><body><nav>splash</nav><p class="splash">boat &amp; <a href="splash.html">keel</a><img alt="mast" src="splash.png">',
    'boat harbour keel mast',
  ],
  'page.rst': [
    '.. _splash:\n\nHarbour\n=======\n\n:author: the\n\n.. note:: boat\n\n.. image:: splash.png\n   :width: splash\n\nThe :ref:`keel <splash>` and `mast <https://example.com>`_.\n\n.. code-block:: python\n\n   def anchor(): pass\n',
    'anchor boat harbour keel mast',
  ],
  'page.adoc': [
    '= Harbour\n:toc: splash\n\n// splash\nNOTE: _boat_ xref:splash.adoc[keel] {splash}\n\n[source,js]\n----\nconst anchor = 1\n----\n',
    'anchor boat harbour keel',
  ],
  'page.tex': [
    "\\documentclass{splash}\\usepackage[splash]{splash}\n\\begin{document}\\section{Harbour}\\label{splash} % splash\n\\emph{boat} \\cite{splash} $splash$ caf\\'e\n\\begin{equation}splash\\end{equation}\\end{document}",
    'boat café harbour',
  ],
  'book.ipynb': [notebook, 'anchor boat harbour keel'],
  'code.ts': [
    "import x from './splash';\n/** @param {Splash} boat */\nexport const anchor = 'keel\\nmast';",
    'anchor boat keel mast',
  ],
  'part.vue': [
    '<template><div class="splash" v-if="boat">keel</div></template><script>const anchor = 1</script><style>.splash{}</style>',
    'anchor boat keel v-if',
  ],
  'rows.csv': [
    'id,title,abstract,authors\n7,Harbour,"The boat is on\nthe keel, and so is it",Splash Splash\n',
    'boat harbour keel',
  ],
  'names.tex': [
    String.raw`M{\"u}ller Garc\'{\i}a Erd\H{o}s \emph{Fran\c cois} stra\ss e hy\-phen`,
    'erdős françois garcía hyphen müller straße',
  ],
  'quote.tsv': ['title\tabstract\n"Big" Boat\tTHE KEEL\nMast\t\n', 'big boat keel mast'],
  README: ['The boat.', 'boat'],
};

test.each(Object.entries(SAMPLES))('%s gives its words and none of its markup', async (name, [text, terms]) => {
  expect((await indexed({ [name]: text })).terms().sort().join(' ')).toBe(terms);
});

test('a setting limits code to comments and strings', async () => {
  const index = await indexed(
    { 'a.py': 'anchor = "boat"  # keel' },
    { settings: { 'kindred.code': 'commentsAndStrings' } },
  );
  expect(index.terms().sort()).toEqual(['boat', 'keel']);
});

test.each([',', ';', '\t'])('a table split by %j is one document a row', async (separator) => {
  const rows = [
    ['Publication Year', 'Title', 'Abstract'],
    ['2001', 'Boats', '"The boat, as we know it, has a keel"'],
    ['2002', 'Ovens', '"An oven, when it is hot, bakes a loaf"'],
    ['2003', 'Keels', 'A keel is what keeps it all upright'],
  ];
  const index = await indexed({
    'papers.csv': `Export of today\n\n${rows.map((row) => row.join(separator)).join('\r\n')}`,
  });
  expect(await index.related('keel', 'esa', 5)).toMatchObject({ documents: 2 });
  expect((await index.found('loaf', 1))[0]).toMatchObject({ line: 5, title: 'Ovens' });
});

test.each([
  ['that is never closed', '"the keel is never closed'],
  ['that ends too soon', '"The" keel is closed too soon'],
  ['that is not doubled', '"the so-called "big, old" keel"'],
  ['before a comma', '"as we know it, keel'],
  ['as an inch sign', 'a 5" keel of it'],
  ['or line breaks as references', '"a&#10;long&#10;keel&#13;&#10;of it"'],
])('a table with a quote %s loses no row', async (_, cell) => {
  const index = await indexed({
    'a.csv': `title,abstract,year\nOne,${cell},2001\nTwo,the mast of it,2002\n"Three, too","the\ndeck of it",2003\n`,
  });
  const found = await Promise.all(['keel', 'mast', 'deck'].map((word) => index.concordance(word, 1)));
  expect(found.flat().map(({ title, line }) => [title, line])).toEqual([
    ['One', 2],
    ['Two', 3],
    ['Three, too', 5],
  ]);
});

test('whatever a spreadsheet writes is read back', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'ab ,"\n') })
    .map((text) => `x${text}x`.slice(text.length % 2).trim());
  const holds = (rows) => {
    const all = [['one', 'two', 'three'], ...rows];
    expect(readRows(Papa.unparse(all, { newline: '\n' })).map(({ cells }) => cells)).toEqual(all);
  };
  fc.assert(fc.property(fc.array(fc.tuple(cell, cell, cell)), holds), { seed: 1, numRuns: 300 });
});

const lines = (line) => Array.from({ length: 400 }, (_, nth) => line(nth)).join('\n');

test.each([
  ['numbers.csv', lines((nth) => `${nth},${nth * 3}.5,x`), /no column of prose/],
  ['people.csv', `name,city\n${lines((nth) => `Ada Lovelace ${nth},New York`)}`, /no column of prose/],
  ['server.txt', lines((nth) => `2026-01-02 10:00:${10 + (nth % 50)} INFO request served to the client`), /log/],
  ['java.txt', lines((nth) => `INFO [main] 2026-01-02 10:00:${10 + (nth % 50)} request served`), /log/],
  ['vectors.txt', lines((nth) => `word 0.12${nth} -0.456 0.789 0.1234`), /numbers/],
  ['names.txt', lines((nth) => `Name${nth} Surname`), /names/],
  ['dump.txt', lines((nth) => `{"name": "some words in a record", "id": "${nth}"}`), /data dump/],
  ['bundle.js', 'function a(b){return b.c(d,e)};'.repeat(200), /minified/],
  ['broken.ipynb', '{"cells": [', /not a valid notebook/],
])('%s is skipped', async (name, text, reason) => {
  expect((await (await indexed({ [name]: text })).skipped())[name]).toMatch(reason);
});

test('a paragraph of 5,000 characters on one line is indexed', async () => {
  const index = await indexed({ 'long.txt': `${'the boat has a keel and a mast, '.repeat(160)}and an anchor.` });
  expect((await index.found('anchor', 1))[0].excerpt).toContain('an anchor');
});

test.each(Object.entries(SAMPLES))('%s, cut up and put together at random, is read or skipped', (name, [text]) => {
  const piece = fc.oneof(
    fc.tuple(fc.nat(text.length), fc.nat(40)).map(([from, length]) => text.slice(from, from + length)),
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('\n', '\n\n    ', '`', '"', '<', '{', '\\'),
  );
  const holds = (pieces) => {
    let page;
    try {
      page = formatOf(name).read(pieces.join(''), { extension: extensionOf(name), commentsOnly: false });
    } catch (error) {
      return error instanceof Skip;
    }
    if (!formatOf(name).unwraps) expect(page.text.length).toBe(pieces.join('').length);
    for (const { from, to } of page.marks) expect(from >= 0 && to <= page.text.length).toBe(true);
    let end = 0;
    for (const { from, to, spelling } of wordsIn(page)) {
      expect(from).toBeGreaterThanOrEqual(end);
      expect(
        page.text
          .slice(from, (end = to))
          .replaceAll('\u00ad', '')
          .normalize(),
      ).toBe(spelling);
    }
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), holds), { seed: 1, numRuns: 200 });
});
