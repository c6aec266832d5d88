import { expect, test } from 'vitest';
import { range } from '../../../src/math/arrays';
import { seededRandom } from '../../../src/math/random';
import { MEASURE_NAMES } from '../../fixtures/engine';
import { indexed } from '../../fixtures/indexing';
import { madeUpTopics, madeUpWords, notes, TOPICS } from '../../fixtures/notes';

const withLines = (files, line) =>
  Object.fromEntries(Object.entries(files).map(([path, text], nth) => [path, `${text}\n${line(nth) || ''}`]));

test.each(MEASURE_NAMES)('from 20 notes, %s finds words of the same topic', async (measure) => {
  const found = await (await indexed(notes({ count: 20, sentences: 8 }))).neighbours('boat', measure, 3);
  expect(TOPICS.sailing).toEqual(expect.arrayContaining(found));
  expect(found).toHaveLength(3);
});

test.each([16, 30, 60, 400])('%i notes of five words on two broad topics all get answers', async (count) => {
  const index = await indexed(
    notes({ count, sentences: 1, topics: { sailing: TOPICS.sailing, baking: TOPICS.baking } }),
  );
  const lists = await Promise.all(TOPICS.sailing.map((term) => index.related(term, 'blend', 5)));
  expect(lists.filter(({ uses, related }) => uses > 0 && related.length === 0)).toEqual([]);
});

test('the blend cuts its list rather than pad it with other topics', async () => {
  const found = await (await indexed(notes())).neighbours('boat', 'blend', 30);
  expect(found.slice(0, 9).sort()).toEqual(TOPICS.sailing.slice(1).sort());
  expect(found.filter((term) => TOPICS.baking.includes(term))).toEqual([]);
});

test('in 200 short notes, two terms that share just three find each other', async () => {
  const files = notes({ count: 200, topics: madeUpTopics(20, 40) });
  const index = await indexed(
    withLines(files, (nth) => [7, 48, 133].includes(nth) && `A zymurgy ${nth} is of a quillet.`),
  );
  expect([(await index.neighbours('zymurgy'))[0], (await index.neighbours('quillet'))[0]]).toEqual([
    'quillet',
    'zymurgy',
  ]);
});

test('on shuffled words the blend is almost always silent', async () => {
  const [words, random] = [madeUpWords(1500), seededRandom(1)];
  const text = () =>
    range(20 + Math.floor(200 * random()))
      .map(() => words[Math.floor(words.length ** random()) - 1])
      .join(' ');
  const index = await indexed(Object.fromEntries(range(300).map((nth) => [`${nth}.md`, text()])));
  const lists = await Promise.all(words.slice(0, 400).map((word) => index.neighbours(word)));
  expect(lists.filter((list) => list.length > 0).length).toBeLessThan(20);
});

test('a list is not filled with compounds and inflections of the query', async () => {
  const compounds = ['boatHouse', 'boat_shed', 'getBoat', 'boatYard', 'boats', 'boating', 'boatings'];
  const index = await indexed(
    withLines(notes(), (nth) => nth % 4 === 0 && compounds.map((word) => `${word} ${nth}`).join('\n\n')),
  );
  expect((await index.neighbours('boat', 'blend', 8)).filter((term) => /boat/i.test(term))).toHaveLength(1);
});

test('an unseen identifier or phrase is answered from its parts', async () => {
  const index = await indexed(notes());
  for (const text of ['raiseMastAnchor', 'the mast of an anchor']) {
    const { parts, related } = await index.related(text, 'blend', 5);
    expect(parts.sort()).toEqual(['anchor', 'mast']);
    expect(TOPICS.sailing.filter((term) => !parts.includes(term))).toEqual(
      expect.arrayContaining(related.map(({ term }) => term)),
    );
    expect(related).toHaveLength(5);
  }
});

test.each([
  ['no folder', [], 'boat', 'empty'],
  ['an empty folder', {}, 'boat', 'empty'],
  ['one word', { 'a.md': 'boat' }, 'boat', 'weak'],
  [
    'three short files',
    { 'a.md': 'The boat has a keel.', 'b.md': 'A boat and a mast.', 'c.md': 'An oven.' },
    'boat',
    'thin',
  ],
  ['an unknown word', notes(), 'zeppelin', 'unknown'],
  ['a stop word', notes(), 'the', 'stop-word'],
])('%s gets a plain note and no NaN', async (_, files, term, evidence) => {
  const index = await indexed(files);
  expect(await index.related(term, 'blend', 5)).toMatchObject({ evidence, note: expect.any(String) });
  const answers = [
    index.search(term, 5),
    index.explain(term, 'keel', 5),
    index.map({}),
    index.competing(),
    index.report(5),
    index.neighbourhood(term, 'blend', 5),
  ];
  for (const measure of MEASURE_NAMES)
    answers.push(
      index.related(term, measure, 5),
      index.similarity(
        [
          [term, 'keel'],
          [term, term],
        ],
        measure,
      ),
    );
  JSON.stringify(await Promise.all(answers), (key, value) => {
    if (typeof value === 'number') expect(Number.isFinite(value), key).toBe(true);
    return value;
  });
});
