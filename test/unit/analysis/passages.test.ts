import { expect, test } from 'vitest';
import { Links } from '../../../src/analysis/links/link-graph';
import { finish } from '../../../src/math/steps';
import { focusOn } from '../../fixtures/engine';
import { indexed } from '../../fixtures/indexing';
import { madeUpWords, notes, TOPICS } from '../../fixtures/notes';

const marked = ({ excerpt, highlights }) => highlights.map(([from, to]) => excerpt.slice(from, to));

test('an explanation gives contexts, both directions of LogSim, and lines with both terms', async () => {
  const index = await indexed(notes());
  const found = await index.explain('boats', 'keel', 3);
  expect([found.aInB, found.bInA]).toEqual(
    (
      await index.similarity(
        [
          ['boat', 'keel'],
          ['keel', 'boat'],
        ],
        'logsim',
      )
    ).map((score) => expect.closeTo(score, 10)),
  );
  expect(TOPICS.sailing).toContain(found.sharedContexts[0].term);
  expect(new Set(marked(found.sharedArticles[0]))).toEqual(new Set(['boat', 'keel']));
});

test('a context of one term alone is listed under that term', async () => {
  const index = await indexed(notes());
  const { onlyA, onlyB } = await index.explain('boat', 'oven', 3);
  expect(onlyA[0]).toEqual({ term: expect.toBeOneOf(TOPICS.sailing), a: expect.toSatisfy((a) => a > 0), b: 0 });
  expect(onlyB[0]).toEqual({ term: expect.toBeOneOf(TOPICS.baking), a: 0, b: expect.toSatisfy((b) => b > 0) });
});

test('a comparison gives the true reason for what it cannot explain, and names a part that stands in', async () => {
  const index = await indexed({ ...notes(), 'a.md': 'In 2024 you sailed.' });
  const explained = async (text) =>
    (({ isExplained, note }) => [isExplained, note])(await index.explain('boat', text, 1));
  expect(await explained('you')).toEqual([false, expect.stringMatching(/common/)]);
  expect(await explained('2024')).toEqual([false, expect.stringMatching(/number/i)]);
  expect(await explained('zeppelin')).toEqual([false, expect.stringMatching(/not in this workspace/i)]);
  expect(await explained('zeppelin keel')).toEqual([true, expect.stringMatching(/“zeppelin keel”.*“keel”/)]);
  expect(await explained('boats')).toEqual([false, 'Both count as the one term “boat”.']);
  expect(await explained('keel')).toEqual([true, undefined]);
});

test('the term that keeps the company of the other and more is the broader', async () => {
  const contexts = madeUpWords(12);
  const files = contexts.flatMap((word, nth) => [`animal, ${word}`, ...(nth < 3 ? [`poodle, ${word}`] : [])]);
  const index = await indexed(Object.fromEntries(files.map((text, nth) => [`${nth}.md`, text])));
  expect([
    (await index.explain('poodle', 'animal', 1)).broader,
    (await index.explain('animal', 'poodle', 1)).broader,
  ]).toEqual(['animal', 'animal']);
});

test('a concordance keeps rare words and repeated lines, and points at the match', async () => {
  const line = 'Permission is granted to every person who has a zeppelin at home.';
  const index = await indexed({ ...notes(), 'a.md': `# First\n\n👍 ${line}`, 'b.md': `👍 ${line}` });
  expect((await index.concordance('zeppelin', 1))[0]).toMatchObject({
    path: 'a.md',
    title: 'First',
    line: 3,
    column: 3 + line.indexOf('zeppelin'),
  });
});

test('related passages follow unsaved text, and mark the files that it links to', async () => {
  const index = await indexed(notes());
  const text = '[A note](../baking/note-1.md)\n\nThe dough and the yeast, flour, crust, loaf and oven.';
  const passages = await index.relatedPassages(
    focusOn(index, { name: 'a.md', text, from: 31, file: { root: 0, path: 'sailing/note-0.md' } }),
    10,
  );
  expect(passages.map(({ path }) => path.split('/')[0])).toEqual(Array(10).fill('baking'));
  expect(passages.filter(({ linked }) => linked).map(({ path }) => path)).toEqual(['baking/note-1.md']);
});

test('related files share a topic, or failing that, links', async () => {
  const index = await indexed({ ...notes(), 'a.md': 'xylophone [[note-1]]', 'b.md': 'quagga [x](baking/note-1.md)' });
  const paths = async (path) => (await index.relatedFiles({ root: 0, path }, 5)).map((file) => file.path);
  expect((await paths('sailing/note-0.md')).map((path) => path.split('/')[0])).toEqual(Array(5).fill('sailing'));
  expect(await paths('b.md')).toEqual(['a.md']);
});

test('a copy of a file is its nearest', async () => {
  const files = notes();
  const index = await indexed({ ...files, 'z.md': files['baking/note-5.md'] });
  expect((await index.relatedFiles({ root: 0, path: 'z.md' }, 1))[0].path).toBe('baking/note-5.md');
});

const linksOf = (files) =>
  finish(
    new Links(
      Object.entries(files).map(([path, links]) => ({ root: 0, path, stream: { links: links.join('\n') } })),
    ).connect(),
  );

test('Markdown links, wiki links and imports are resolved', () => {
  const files = {
    'src/a.ts': ['./b.js', './lib', '../docs/My%20Note.md', '[[other', '/guide/intro', './gone', '%E0'],
    'src/b.ts': [],
    'src/lib/index.ts': [],
    'docs/My Note.md': [],
    'x/Other.md': [],
    'site/guide/intro.md': [],
  };
  expect(linksOf(files).from[0]).toEqual([1, 2, 3, 4, 5]);
});

test('WLM is the mean of its outlink and inlink parts', () => {
  const links = linksOf({ a: ['c', 'd'], b: ['c'], c: [], d: [], e: ['a', 'b'], f: ['a'], g: [], h: [] });
  const outward = Math.log(8 / 2) / Math.hypot(Math.log(8 / 2), Math.log(8 / 1));
  const inward = 1 - (Math.log(2) - Math.log(1)) / (Math.log(8) - Math.log(1));
  expect(links.wlm(0)[1]).toBeCloseTo((outward + inward) / 2, 12);
  expect(links.wlm(0)[6]).toBe(0);
});
