import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/math/arrays';
import { seededRandom } from '../../../src/math/random';
import { focusOn, MEASURE_NAMES } from '../../fixtures/engine';
import { englishWords } from '../../fixtures/english';
import { dist, indexed } from '../../fixtures/indexing';
import { notes, sentence, TOPICS } from '../../fixtures/notes';

const OFF = { settings: { 'kindred.background': 'off' } };
const mapText = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text], nth) => [path, change(text, path, nth)]));
const scoreOf = async (index, a, b, measure = 'blend') => (await index.similarity([[a, b]], measure))[0];

/** `doctor` and `nurse` have no passage, and no other word, in common. */
const APART = {
  ...notes(),
  'a.md': 'The doctor is at the clinic with a stethoscope.\n\nA doctor gave the diagnosis of the illness.',
  'b.md': 'A nurse is on the ward with a bandage.\n\nThe nurse has the syringe for the vaccine.',
};

describe('general knowledge', () => {
  test('relates words that the workspace never brings together, and says so', async () => {
    const [index, without] = [await indexed(APART), await indexed(APART, OFF)];
    expect((await index.related('doctor', 'blend', 5)).related).toContainEqual({
      term: 'nurse',
      score: expect.any(Number),
      isGeneral: true,
    });
    expect(await without.neighbours('doctor')).not.toContain('nurse');

    const { score, general, workspace, sharedArticles, separateArticles } = await index.explain('doctor', 'nurse', 5);
    expect(general).toBeGreaterThan(0.8 * score);
    expect(general + workspace).toBeCloseTo(score, 10);
    expect([sharedArticles, separateArticles.map(({ path }) => path)]).toEqual([[], ['a.md', 'b.md']]);
    expect(await without.explain('doctor', 'nurse', 5)).toMatchObject({ general: 0 });
  });

  test("brings only the workspace's own terms", async () => {
    const index = await indexed(APART);
    for (const word of ['doctor', 'boat', 'bread'])
      expect(index.terms()).toEqual(expect.arrayContaining(await index.neighbours(word, 'blend', 100)));
    expect(await index.related('physician', 'blend', 5)).toMatchObject({ evidence: 'unknown', related: [] });
  });

  test.each(MEASURE_NAMES.slice(1))('is never used by %s, nor is the context', async (measure) => {
    const [index, without] = [await indexed(APART), await indexed(APART, OFF)];
    for (const word of ['doctor', 'boat'])
      expect(await index.related(word, measure, 10, 'the oven')).toEqual(await without.related(word, measure, 10));
    expect(await scoreOf(index, 'doctor', 'nurse', measure)).toBe(await scoreOf(without, 'doctor', 'nurse', measure));
  });

  test('is silent where the words stand in no order', async () => {
    const words = englishWords(readFileSync(join(dist, 'english.bin'))).slice(500, 1500);
    const random = seededRandom(1);
    const text = () =>
      range(60)
        .map(() => words[Math.floor(1000 * random())])
        .join(' and the ');
    const index = await indexed(Object.fromEntries(range(200).map((nth) => [`${nth}.md`, text()])));
    const lists = await Promise.all(words.slice(0, 200).map((word) => index.neighbours(word)));
    expect(lists.filter((list) => list.length > 0).length).toBeLessThan(15);
  });

  test('leaves text in another language as it is', async () => {
    const topics = {
      a: 'pain four farine levure croûte beurre sucre pâte'.split(' '),
      b: 'chat chien patte queue niche laisse museau poil'.split(' '),
    };
    const random = seededRandom(1);
    const line = (words) =>
      `Le ${range(5)
        .map(() => words[Math.floor(8 * random())])
        .join(' est dans la ')} et les.`;
    const files = Object.fromEntries(
      range(40).map((nth) => [
        `${nth}.md`,
        range(5)
          .map(() => line(nth % 2 ? topics.a : topics.b))
          .join('\n'),
      ]),
    );
    const [index, without] = [await indexed(files), await indexed(files, OFF)];
    for (const word of ['pain', 'chat', 'queue']) {
      const answer = await index.related(word, 'blend', 5);
      expect(answer.related).toHaveLength(5);
      expect(answer).toEqual(await without.related(word, 'blend', 5));
    }
    expect(await scoreOf(index, 'chat', 'queue')).toBe(await scoreOf(without, 'chat', 'queue'));
  });
});

describe('the workspace has the last word', () => {
  const renamed = {
    ...mapText(APART, (text) => text.replaceAll('comet', 'surgeon')),
    'c.md': 'The hospital has a patient.',
  };

  test('a word that it uses in its own way gets the list of that use', async () => {
    const index = await indexed(renamed);
    const found = await index.neighbours('surgeon');
    expect(found.length).toBeGreaterThan(6);
    expect(TOPICS.astronomy).toEqual(expect.arrayContaining(found));
    expect(await index.neighbours('doctor')).not.toContain('surgeon');
  });

  test('and its scores and explanations follow', async () => {
    const index = await indexed(renamed);
    expect(await scoreOf(index, 'surgeon', 'orbit')).toBeGreaterThan(2 * (await scoreOf(index, 'surgeon', 'doctor')));
    const { ownMeanings, general, workspace } = await index.explain('surgeon', 'orbit', 3);
    expect([ownMeanings, workspace > 5 * general]).toEqual([['surgeon'], true]);
  });

  test.each([
    ['english', ['zorbak', 'quillet']],
    ['english', ['walrus', 'trombone']],
    ['off', ['zorbak', 'quillet']],
  ])('with the background %s, one note puts the new words %s first for each other', async (name, [a, b]) => {
    const note = `The ${a} of the boat leaks, so we checked the ${b} first. A spare ${b} lay under the chart table, rusty
      and bent. Once the ${a} was drained, the skipper greased the ${b}. Never store the ${a} wet, says the manual.`;
    const index = await indexed({ ...notes(), 'new.md': note }, { settings: { 'kindred.background': name } });
    expect([(await index.neighbours(a))[0], (await index.neighbours(b))[0]]).toEqual([b, a]);
  });
});

describe('a word with two meanings', () => {
  const merged = mapText(notes({ count: 60 }), (text) => text.replace(/keel|yeast/g, 'zorbak'));
  const CASES = [
    ['The zorbak is by the rudder, under the deck.', 'sailing'],
    ['Add the zorbak to the flour, and knead the dough.', 'baking'],
  ];

  test.each(['english', 'off'])('gets the list and the places of its context, with the background %s', async (name) => {
    const index = await indexed(merged, { settings: { 'kindred.background': name } });
    for (const [context, topic] of CASES) {
      const { related, uses, usesInSense } = await index.related('zorbak', 'blend', 6, context);
      expect(TOPICS[topic]).toEqual(expect.arrayContaining(related.map(({ term }) => term)));
      expect([related.length, usesInSense > 0.3 * uses && usesInSense < 0.7 * uses]).toEqual([6, true]);
      for (const { path } of await index.concordance('zorbak', 5, context)) expect(path).toMatch(topic);
    }
  });

  test('needs only one note for each', async () => {
    const index = await indexed({
      ...notes(),
      'car.md': 'The mechanic at the garage said that the battery was fine, but the starter of the engine was worn.',
      'bread.md': 'Feed the starter with flour. The dough rises once the starter has yeast.',
    });
    const listIn = async (context) =>
      (await index.related('starter', 'blend', 10, context)).related.map(({ term }) => term);
    const [car, bread] = [
      await listIn('The starter of the car and its battery'),
      await listIn('Add the starter to the flour'),
    ];
    expect([car.includes('battery'), bread.includes('dough'), car.filter((term) => bread.includes(term))]).toEqual([
      true,
      true,
      [],
    ]);
  });

  test('is read in its own paragraph by the hover', async () => {
    const index = await indexed(merged);
    const random = seededRandom(3);
    const paragraphs = CASES.map(
      ([line, topic]) =>
        `${line} ${range(3)
          .map(() => sentence(TOPICS[topic], random))
          .join(' ')}`,
    );
    const { uri } = focusOn(index, { name: 'draft.md', text: paragraphs.join('\n\n') });
    for (const [nth, [line, topic]] of CASES.entries()) {
      const position = { line: 2 * nth, character: line.indexOf('zorbak') };
      const { answer } = await index.hover(uri, position, { measure: 'blend', count: 1 });
      expect(TOPICS[topic]).toContain(answer.related[0].term);
    }
  });

  test('is not looked for within one short note', async () => {
    const random = seededRandom(2);
    const paragraphs = ['sailing', 'baking'].map(
      (topic) =>
        `A zorbak, the quillet, the zorbak and a quillet. ${range(12)
          .map(() => sentence(TOPICS[topic], random))
          .join(' ')}`,
    );
    const index = await indexed({ ...notes(), 'new.md': paragraphs.join('\n\n') });
    const { related, usesInSense } = await index.related('zorbak', 'blend', 3, paragraphs[0]);
    expect([related[0].term, usesInSense]).toEqual(['quillet', undefined]);
  });

  test('is not made up from one odd paragraph', async () => {
    const odd = 'A boat, a zeppelin, a tractor and a violin.';
    const index = await indexed({ ...notes(), 'odd.md': odd });
    expect(await index.related('boat', 'blend', 8, odd)).toEqual(await index.related('boat', 'blend', 8));
  });

  test('but one with a single meaning, or with a context that says nothing, keeps its list', async () => {
    const index = await indexed(merged);
    for (const [word, context] of [
      ['boat', CASES[0][0]],
      ['zorbak', 'It is the zorbak of which we spoke.'],
    ])
      expect(await index.related(word, 'blend', 8, context)).toEqual(await index.related(word, 'blend', 8));
  });
});

describe('lists hold concepts', () => {
  const inSailing = (line) =>
    mapText(notes(), (text, path, nth) => (path.startsWith('sailing') ? `${text}\n${line(nth)}` : text));

  test.each([
    [
      'vague words',
      'thing',
      (nth) => `We get a thing and make a thing for the ${TOPICS.sailing[(nth / 4) % 10]} of the boat.`,
      /get|make|thing/,
    ],
    ['tags of status', 'seedling', () => '#seedling', /seedling/],
    ['keys of citations', 'slocum', (nth) => `See [@slocumSailingAlone1900] on the boat ${nth}.`, /1900/],
  ])('and no %s', async (_, word, line, unwanted) => {
    const files = inSailing(line);
    expect((await (await indexed(files, OFF)).neighbours('boat', 'blend', 30)).join()).toContain(word);
    const found = await (await indexed(files)).neighbours('boat', 'blend', 30);
    expect(found).toContain('keel');
    expect(found.filter((term) => unwanted.test(term))).toEqual([]);
  });

  test('and no piece of a phrase beside the phrase', async () => {
    const files = inSailing(
      (nth) => `A boat has a bilge pump, and the bilge pump is by the ${TOPICS.sailing[(nth / 4) % 10]}.`,
    );
    const found = await (
      await indexed({ ...files, 'x.md': 'A pump for a tyre, a pump for a well. The bilge is wet.' })
    ).neighbours('boat', 'blend', 30);
    expect(found.filter((term) => /bilge|pump/.test(term))).toEqual(['bilge pump']);
  });

  test('and nothing that only tests say', async () => {
    const code = (nth) => `raiseAnchor(windlass${nth}, anchorChain);\nlowerAnchor(anchorChain, depth${nth});`;
    const files = range(8).flatMap((nth) => [
      [`src/boat${nth}.js`, code(nth)],
      [`test/boat${nth}.test.js`, `beforeEach(() => stubHarbour(${nth}));\nexpectAnchor(raiseAnchor(fixture${nth}));`],
    ]);
    const index = await indexed({ ...notes(), ...Object.fromEntries(files) });
    const found = await index.neighbours('raiseAnchor');
    expect(found).toContain('lowerAnchor');
    expect(found.filter((term) => /before|stub|expect|fixture/.test(term))).toEqual([]);
    expect(await index.neighbours('stubHarbour')).toContain('expectAnchor');
  });
});
