import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeFiles } from '../../fixtures/folders';
import { indexed } from '../../fixtures/indexing';
import { madeUpTopics, notes } from '../../fixtures/notes';

const marked = ({ excerpt, highlights }) => highlights.map(([from, to]) => excerpt.slice(from, to));
const pathsIn = async (index, text, count) => [...new Set((await index.found(text, count)).map(({ path }) => path))];

const VAULT = {
  ...notes(),
  'Sourdough starter.md': 'Feed it twice a day, and keep it warm.',
  'Kombucha.md': '',
  'Travel/Lisbon/Monday.md': 'We rode the tram up the hill.',
  'nyc.md': '---\naliases: [Big Apple]\ntags: [city/usa, todo]\n---\nA week of museums and bagels.',
  'paris.md': '# Paris\n\nMuseums and croissants. #city/france',
  'clinic.md': '# Visit\n\nThe physician prescribed antibiotics for the infection, and rest until the fever passes.',
  'garage.md': '# Repairs\n\nThe mechanic replaced the brakes and the tyres of my automobile.',
  'pt.md': 'O orçamento da casa não foi aprovado para este ano.',
  'plain.md': 'Typed without the accent: orcamento.',
  'de.md': 'Die Straße ist nicht weit von dem Bahnhof und der Kirche.',
  'ko.md': '도서관에서 책을 빌렸습니다.',
  'ar.md': 'ذهب الولد إلى المدرسة صباحا.',
  'raft.md': '# Raft\n\nA leader reaches consensus with its followers.',
  'release.md': '# Upgrades\n\nWe moved to v4.12.7 after the crash.\n\n```\n0x80070005\n```\n',
  'older.md': '# Earlier\n\nWe stayed on 4.12.8 and 7.12.4.',
  'Café/Blade Runner.md':
    '---\ndirector:\n  - "[[Ridley Scott]]"\ndescription: On replicants\n---\nRain, and an android.',
  'shell.md': 'Unpack it with `tar -xzf a.tgz`, or see ORA-00942 in 3.12.0rc1.',
  'hamlet.md': 'To be or not to be, that is the question.',
  'gecko.md': 'The green gecko climbs; the lizard sleeps.',
  'geckos.md': 'Geckos are green, and so are frogs.',
};

describe('in notes', () => {
  let index;
  beforeAll(async () => void (index = await indexed(VAULT)));

  test.each([
    ['sourdough', 'Sourdough starter.md'],
    ['kombucha', 'Kombucha.md'],
    ['lisbon', 'Travel/Lisbon/Monday.md'],
    ['big apple', 'nyc.md'],
    ['Strasse', 'de.md'],
    ['도서관', 'ko.md'],
    ['مدرسة', 'ar.md'],
    ['consesus', 'raft.md'],
    ['conesnsus', 'raft.md'],
    ['Blade Runer', 'Café/Blade Runner.md'],
    ['"Ridley Scott"', 'Café/Blade Runner.md'],
    ['path:cafe', 'Café/Blade Runner.md'],
    ['tar -xzf', 'shell.md'],
    ['00942', 'shell.md'],
    ['3.12.0', 'shell.md'],
    ['pt.md', 'pt.md'],
    ['consen', 'raft.md'],
    ['prescription', 'clinic.md'],
    ['4.12.7', 'release.md'],
    ['v4.12.7', 'release.md'],
    ['0x80070005', 'release.md'],
    ['"to be or not to be"', 'hamlet.md'],
    ['doctor gave me medicine', 'clinic.md'],
    ['getting the car fixed', 'garage.md'],
  ])('%s finds %s first', async (text, path) => expect((await pathsIn(index, text))[0]).toBe(path));

  test('the spelling that was typed comes before the other', async () => {
    expect(await pathsIn(index, 'orcamento')).toEqual(['plain.md', 'pt.md']);
    expect(await pathsIn(index, 'orçamento')).toEqual(['pt.md', 'plain.md']);
  });

  test('a row tells which words matched and through which, and marks them', async () => {
    const [row] = await index.found('doctor fever zeppelin');
    expect(row.matched).toEqual([{ word: 'doctor', through: 'physician' }, { word: 'fever' }]);
    expect(marked(row)).toEqual(expect.arrayContaining(['physician', 'fever']));
    expect((await index.found('0x80070005'))[0]).toMatchObject({ line: 6, excerpt: expect.stringContaining('0x8007') });
  });

  test.each([
    ['"green gecko"', ['gecko.md']],
    ['“green gecko”', ['gecko.md']],
    ['"gecko green"', []],
    ['"moved to v4.12.7"', ['release.md']],
    ['"stayed on 7.12.4 and 4.12.9"', []],
    ['"green" -frog', ['gecko.md']],
    ['"green" -"the lizard"', ['geckos.md']],
    ['museums path:NYC', ['nyc.md']],
    ['"museums" -path:nyc', ['paris.md']],
    ['path:travel/**/*.md', ['Travel/Lisbon/Monday.md']],
    ['path:"sourdough st" path:kombu', ['Kombucha.md', 'Sourdough starter.md']],
    ['tag:city', ['nyc.md', 'paris.md']],
    ['tag:cit', []],
    ['museums tag:#City/France', ['paris.md']],
    ['tag:city -tag:todo', ['paris.md']],
  ])('%s leaves %j', async (text, paths) => expect(await pathsIn(index, text)).toEqual(paths));

  test.each([
    '"consensus',
    'consensus"',
    'consensus -',
    '- consensus',
    '-consensus',
    '--consensus',
    'consensus ""',
    'consensus path:',
  ])('a stray sign in %s is passed over', async (text) => expect((await pathsIn(index, text))[0]).toBe('raft.md'));

  test.each([
    ['xqzzv wkkjp', 'Nothing matches.'],
    ['quantum chromodynamics', 'Nothing matches.'],
    ['of the', expect.stringContaining('too common')],
    ['boat tag:nope', 'No file has the tag “nope”.'],
    ['kombucha -kombucha', 'Nothing matches in the files without “kombucha”.'],
    ['tag:todo path:paris', 'No file meets all the conditions.'],
    ['  ', undefined],
  ])('%j gets a message and no rows', async (text, note) =>
    expect(await index.search(text, 5)).toEqual({ passages: [], note }),
  );

  test('a match on one stray word is not passed off as good, and a real one has no note', async () => {
    expect((await index.search('quarterly mortgage refinancing paperwork tram', 5)).note).toMatch(/^Nothing matches/);
    expect((await index.search('tram up the hill', 5)).note).toBeUndefined();
  });

  test('any text gets rows in falling order, with scores above 0 and marks inside their excerpts', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(
          fc.oneof(
            fc.constantFrom(...'" - path: tag: * [ { \\ boat gecko 4.12 the ß 도 \ud83d'.split(' '), ' '),
            fc.string({ maxLength: 3 }),
          ),
        ),
        async (pieces) => {
          const rows = await index.found(pieces.join(''));
          rows.forEach(({ score, excerpt, highlights }, nth) => {
            expect(score).toSatisfy(() => score > 0 && score <= (rows[nth - 1]?.score ?? 1));
            expect(highlights.flat()).toSatisfy((ends) =>
              ends.every((end, at) => end >= (ends[at - 1] ?? 0) && end <= excerpt.length),
            );
          });
        },
      ),
      { seed: 1, numRuns: 200 },
    ));
});

test('what the workspace taught finds a note without the word, after those with it', async () => {
  const topics = madeUpTopics(4, 10);
  const [word, ...company] = topics.topic0;
  const files = { ...notes({ topics }), 'lone.md': company.join(', ') };
  const paths = await pathsIn(await indexed(files), word, 40);
  expect(paths).toContain('lone.md');
  expect(paths.slice(0, paths.indexOf('lone.md'))).toEqual(
    expect.arrayContaining(paths.filter((path) => files[path].includes(word))),
  );
  expect(paths.filter((path) => /^topic[^0]/.test(path))).toEqual([]);
});

test('a group finds each of its members', async () => {
  const terms = JSON.stringify({ version: 1, groups: [['sign on', 'login']] });
  const index = await indexed({
    ...notes(),
    'kindred.terms.json': terms,
    'a.md': 'The login fails.',
    'b.md': 'Sign on first.',
  });
  for (const text of ['sign on', 'login'])
    expect((await pathsIn(index, text)).slice(0, 2).sort()).toEqual(['a.md', 'b.md']);
});

test('each row of a table is found and left out by itself', async () => {
  const index = await indexed({
    'papers.csv':
      'title,abstract\nOwls,The owls hunt mice at night\nHawks,The hawks hunt mice by day\nCarp,The carp live in ponds\n',
  });
  const lines = async (text) => (await index.found(text)).map(({ line }) => line).sort();
  expect([await lines('"hunt mice"'), await lines('"hunt mice" -night')]).toEqual([[2, 3], [3]]);
});

test('a patched index finds what was saved, and no longer what was deleted', async () => {
  const index = await indexed(
    { ...notes(), 'a.md': 'A sextant, model 77.' },
    { updates: { minTokensToPatch: 0, quietMs: 60_000 } },
  );
  writeFiles(index.folder, { 'a.md': 'An astrolabe, model 78.' });
  index.refresh();
  await index.updated();
  expect(index.host.logs.at(-1)).toMatch(/^Patched/);
  const found = (text) => pathsIn(index, `"${text}"`);
  expect(await Promise.all(['astrolabe', '78', 'sextant', '77'].map(found))).toEqual([['a.md'], ['a.md'], [], []]);
  index.stopIndexing();
});

describe('in code', () => {
  const uses = (count) =>
    'const queue = new RetryQueue();\nqueue.drainAll(); // The retry queue is drained.\n'.repeat(count);
  let index;
  beforeAll(async () => {
    index = await indexed({
      'src/util/index.ts': `import { x } from './x';\n\nexport class RetryQueue {\n  /** Sends what is waiting, with exponential backoff. */\n  drainAll(): void {\n    const other = require('./x');\n  }\n}\n`,
      'src/app.ts': `export function start() {\n${uses(6)}}\n`,
      'src/billing/invoice.py':
        'class Invoice:\n    def total(self):\n        # Adds the tax to the amount.\n        return 1\n\ng = Invoice()\n',
      'src/store.go':
        'package store\n\nfunc (s *Store) Compact() error {\n\t// Merges the tombstones.\n\treturn nil\n}\n',
      'test/queue.test.ts': `// Exponential backoff, and exponential backoff again.\n${uses(9)}`,
      'examples/backoff.ts': `// Shows exponential backoff.\n${uses(3)}`,
      'docs/queue.md': '# RetryQueue\n\nA `RetryQueue` retries. Make a `RetryQueue` and call `drainAll`.',
      'docs/api.md': `# API\n\n${'Call `flushAll` and then `flushAll`. '.repeat(40)}\n\n## flushAll()\n\n${'Empties it at once. '.repeat(20)}`,
      'src/fill.rs':
        'impl Reader {\n    fn fill(&self) { fill(Buffer::new()) }\n}\n\nimpl Buffer {\n    fn fill(&self) {}\n}\n',
      'src/Foo.java':
        'class Foo {\n\tvoid first() {\n\t}\n    /**\nAt the margin.\n     */\n    void second() {\n        aardvark();\n    }\n}\n',
      'api/v1/cursor.ts': '// Pages through results.\nexport class Cursor {}\n',
      'api/v2/cursor.ts': '// Pages through results.\nexport class Cursor {}\n',
    });
  });

  test.each([
    ['RetryQueue', { path: 'src/util/index.ts', line: 3, title: 'RetryQueue' }],
    ['RetryQueue.drainAll', { path: 'src/util/index.ts', line: 5 }],
    ['Buffer::fill', { title: 'Buffer.fill' }],
    ['aardvark', { title: 'Foo.second' }],
    ['store.go', { path: 'src/store.go', line: 1 }],
    ['drainAll', { path: 'src/util/index.ts', line: 5, title: 'RetryQueue.drainAll' }],
    ['flushAll', { path: 'docs/api.md', title: 'flushAll()' }],
    ['g', { path: 'src/billing/invoice.py', line: 6 }],
    ['exponential backoff', { path: 'src/util/index.ts', title: 'RetryQueue.drainAll' }],
    ['exponential backoff test', { path: 'test/queue.test.ts' }],
    ['exponential backoff example', { path: 'examples/backoff.ts' }],
    ['billing', { path: 'src/billing/invoice.py' }],
    ['adding tax', { title: 'Invoice.total', line: 3 }],
    ['tombstones', { title: 'Store.Compact' }],
    ['Cursor', { path: 'api/v2/cursor.ts' }],
    ['v1 cursor', { path: 'api/v1/cursor.ts' }],
  ])('%s leads with %j', async (text, row) => expect((await index.found(text))[0]).toMatchObject(row));

  test('an excerpt is the code as written', async () =>
    expect((await index.found('"const other"'))[0].excerpt).toContain("require('./x')"));
});

test.each([
  [
    'a.md',
    '---\ntitle: Cartoons\ndate: 2020-01-01\n---\nWe watched Tom &amp; Jerry with a **zebra**.',
    'We watched Tom & Jerry with a zebra.',
  ],
  ['a.md', 'A [[Animals/Horse|horse]], a [[zebra]] and [a mule](http://x.test/y).', 'A horse, a zebra and a mule.'],
  ['a.md', '[[Zebra]] runs\n```js\nrun(1)\n```\n`zebra` ran', 'Zebra runs run(1) zebra ran'],
  ['a.md', '![[Stripes]] of a %%tame%% zebra', 'of a tame zebra'],
  ['a.md', '---\ndescription: On the zebra\n---\nA giraffe and a horse.', 'On the zebra'],
  ['a.md', '- [ ] Call `zebra("**")` today', 'Call zebra("**") today'],
  [
    'a.html',
    '<p>The <b>zebra</b> &lt; the lion</p><script>x()</script>',
    expect.stringMatching(/^The zebra < the lion/),
  ],
])('an excerpt of %s shows %j as it is rendered', async (path, text, excerpt) => {
  const [row] = await (await indexed({ [path]: text })).found('zebra');
  expect([row.excerpt, marked(row)]).toEqual([excerpt, expect.arrayContaining(['zebra'])]);
});

test.each([
  ['behaviour', ['behavior', 'Behaviours'], ['misbehavior']],
  ['open source', ['open-source', 'open source', 'opensource', 'isOpenSource'], ['open door']],
  ['play', ['_play_', 'plays'], ['display']],
  ['bind', ['bindPopup', 'map.bind(x)'], ['bindweed']],
  ['C++', ['C++'], ['C']],
])("the editor's search for %s finds %j and not %j", async (term, found, missed) => {
  const index = await indexed({ 'a.md': [...found, ...missed].join(', ') });
  const pattern = new RegExp(index.patternOf([term]), 'iu');
  expect([...found, ...missed].filter((text) => pattern.test(text))).toEqual(found);
});
