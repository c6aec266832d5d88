import Papa from 'papaparse';
import { UndirectedGraph } from 'graphology';
import { parse } from 'graphology-gexf';
import { expect, test } from 'vitest';
import { writeFiles } from '../../fixtures/folders';
import { indexed } from '../../fixtures/indexing';
import { madeUpTopics, notes, TOPICS } from '../../fixtures/notes';

test.each(['logsim', 'blend'])('a map by %s finds the topics', async (measure) => {
  const { terms, topics } = await (await indexed(notes({ count: 80 }))).map({ terms: 40, measure });
  const found = topics.map((_, topic) =>
    terms
      .filter((term) => term.topic === topic)
      .map(({ term }) => term)
      .sort()
      .join(),
  );
  expect(found.sort()).toEqual(
    Object.values(TOPICS)
      .map((words) => words.toSorted().join())
      .sort(),
  );
});

test("a folder's map holds that folder's terms", async () => {
  const { terms } = await (await indexed(notes())).map({ folder: { root: 0, path: 'baking' } });
  expect(terms.map(({ term }) => term)).toContain('dough');
  expect(terms.map(({ term }) => term)).not.toContain('boat');
});

test('the same input draws the same map, on which no labels overlap at any zoom', async () => {
  const files = notes({ count: 200, topics: madeUpTopics(10, 20) });
  const map = await (await indexed(files)).map({ terms: 200 });
  expect(await (await indexed(files)).map({ terms: 200 })).toEqual(map);
  for (const zoom of [0.3, 1, 4]) {
    const shown = map.terms.filter(({ labelZoom }) => labelZoom <= zoom);
    const overlap = (a, b) =>
      zoom * Math.abs(a.y - b.y) < map.fontSize &&
      zoom * Math.abs(a.x - b.x) < 0.3 * map.fontSize * (a.term.length + b.term.length);
    expect(shown.length).toBeGreaterThan(5);
    expect(shown.filter((a) => shown.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  }
});

test('a hostile term stays text in every export', async () => {
  const hostile = '=SUM(<script>&"boat")';
  const lists = { groups: [[hostile, 'keel']], preferred: [{ use: 'a: "b"', insteadOf: ['c++ .*'] }] };
  const index = await indexed({ ...notes(), 'kindred.terms.json': JSON.stringify(lists) });
  const map = await index.map({});
  const exported = async (kind) => String(await index.export({ kind, measure: 'esa', count: 5 }));
  expect(parse(UndirectedGraph, await index.formatMap(map, 'gexf')).mapNodes((_, { label }) => label)).toContain(
    hostile,
  );
  expect(await index.formatMap(map, 'svg')).toContain('=SUM(&lt;script&gt;&amp;');
  for (const csv of [await index.formatMap(map, 'csv'), await exported('neighbours'), await exported('matrix')]) {
    const cells = Papa.parse(csv).data.flat();
    expect([cells.includes(`'${hostile}`), cells.some((cell) => cell.startsWith('='))]).toEqual([true, false]);
  }
  expect(await exported('vale')).toContain(String.raw`c\\+\\+\\s+\\.\\*"${'\n'}  : "a: \"b\""`);
});

test("exported vectors give COALS-SVD's cosines, and no export is indexed", async () => {
  const index = await indexed(notes());
  const exported = async (kind) => String(await index.export({ kind, measure: 'esa', count: 5 }));
  const [head, ...lines] = (await exported('vectors'))
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' '));
  expect(head.map(Number)).toEqual([lines.length, lines[0].length - 1]);
  const [a, b] = ['boat', 'keel'].map((term) => lines.find(([name]) => name === term).slice(1));
  expect(a.reduce((dot, value, k) => dot + value * b[k], 0)).toBeCloseTo(
    (await index.similarity([['boat', 'keel']], 'coals-svd'))[0],
    3,
  );
  const map = await index.map({});
  writeFiles(index.folder, {
    'v.txt': await exported('vectors'),
    'n.csv': await exported('neighbours'),
    'm.csv': await exported('matrix'),
    'map.csv': await index.formatMap(map, 'csv'),
    'map.svg': await index.formatMap(map, 'svg'),
  });
  index.refresh();
  expect((await index.idle()).files).toBe(40);
});

test("GEXF's positions, sizes and colours are in the namespace of its version", async () => {
  const index = await indexed(notes());
  const gexf = await index.formatMap(await index.map({}), 'gexf');
  expect(/xmlns:viz="(.*?)"/.exec(gexf)[1]).toBe(`${/xmlns="(.*?)"/.exec(gexf)[1]}/viz`);
  expect(gexf).toMatch(/<viz:color [^]*<viz:size [^]*<viz:position /);
});
