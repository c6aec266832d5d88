import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { Engine } from '../../src/engine/threads/client';
import { focusOn, MEASURE_NAMES, recordingHost, workspaceOf } from '../fixtures/engine';
import { dist, evenlySpaced, percentile, rounded } from './figures';

/** V8 gives memory back within half a minute after a thread goes quiet. */
const SETTLE_MS = 30_000;

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const megabytes = () => process.memoryUsage.rss() / 2 ** 20;

export async function timeEngine(folder, cacheFolder) {
  const times = {};
  const once = async (name, work) => (times[name] = { first: rounded(await timed(work)) });
  const each = async (name, items, work) => {
    const taken = [];
    for (const item of items) taken.push(await timed(() => work(item)));
    times[name] = {
      first: rounded(taken[0]),
      median: rounded(percentile(taken, 0.5)),
      p95: rounded(percentile(taken, 0.95)),
    };
  };

  const baseline = megabytes();
  // One for building and one for asking, so that this script's own reading of files between them does not count.
  const [building, asking] = [1, 2].map(() => monitorEventLoopDelay({ resolution: 1 }));
  building.enable();
  const host = recordingHost();
  let engine = new Engine(host, dist);
  const open = () => engine.open(workspaceOf(folder, { cacheFolder }));
  const started = performance.now();
  await open();
  await engine.commands.available('index');
  times['cold start to ESA'] = { first: rounded(performance.now() - started) };
  const status = await engine.commands.idle();
  if (!status.terms) throw new Error(status.message ?? 'The folder holds no text.');
  times['cold start to blend'] = { first: rounded(performance.now() - started) };
  await engine.commands.save();
  await delay(SETTLE_MS);
  const settled = megabytes() - baseline;

  building.disable();

  // Half are spread over the commonest terms, the very first included, and half over the rest.
  const common = await engine.ask().complete('', 1000);
  const others = (
    await Promise.all([...'abcdefghijklmnopqrstuvwxyz'].map((letter) => engine.ask().complete(letter, 1500)))
  ).flat();
  const terms = [...new Set([...evenlySpaced(common, 100), ...evenlySpaced(others, 100)])];
  const api = engine.ask();
  const skipped = new Set((await api.report(Infinity)).skipped.map(({ path }) => path));
  const paths = readdirSync(folder, { recursive: true }).filter(
    (path) => !/(?:^|\/)\.|node_modules/.test(path) && !skipped.has(path) && statSync(join(folder, path)).isFile(),
  );
  const files = evenlySpaced(paths.sort(), 100).map((path) => ({
    path,
    text: readFileSync(join(folder, path), 'utf8').slice(0, 400_000),
  }));
  const middleOf = ({ path, text }, length) =>
    focusOn(engine.commands, {
      name: path,
      text,
      from: text.length >> 1,
      to: (text.length >> 1) + length,
      file: { root: 0, path },
    });

  asking.enable();
  await each('hover', [...terms.keys()], async (nth) => {
    const { uri, range } = middleOf(files[nth % files.length], 0);
    await api.termAt(uri, range.start);
    await api.related(terms[nth], 'blend', 8, await api.contextAt(uri, range.start));
  });
  const pairs = terms.map((term, nth) => [term, terms[(nth + 1) % terms.length]]);
  await each('where a term weighs most', terms, (term) => api.concordance(term, 6));
  await each('explain', pairs, ([a, b]) => api.explain(a, b, 6));
  await each('search', pairs, (pair) => api.search(pair.join(' '), 12));
  await each('related passages', files, (file) => api.relatedPassages(middleOf(file, 600), 8));
  await each('related files', files, ({ path }) => api.relatedFiles({ root: 0, path }, 10));
  await once('map of 300 terms', () => api.map({}));
  await once('map of 1,000 terms', () => api.map({ terms: 1000 }));
  await once('competing terms', () => api.competing());
  for (const kind of ['neighbours', 'matrix', 'vectors'])
    await once(`export ${kind}`, () => api.export({ kind, measure: 'blend', count: 20 }));
  for (const measure of MEASURE_NAMES)
    await each(`related, ${measure}`, evenlySpaced(terms, 40), (term) => api.related(term, measure, 10));

  // The analyses are asked again and again, so that every hover meets one.
  const busy = new AbortController();
  const analyses = [
    (ask) => ask.map({ terms: 1000 }),
    (ask) => ask.competing(),
    (ask) => ask.export({ kind: 'matrix', measure: 'logsim', count: 20 }),
  ].map(async (analysis) => {
    while (!busy.signal.aborted) await analysis(engine.ask(busy.signal)).catch(() => {});
  });
  await each('hover during three analyses', files, (file) => {
    const { uri, range } = middleOf(file, 0);
    return api.hover(uri, range.start, { measure: 'blend', count: 8 });
  });
  busy.abort();
  await Promise.all(analyses);

  engine.dispose();
  await engine.kill();
  engine = new Engine(host, dist);
  await once('restart to blend', async () => {
    await open();
    await engine.commands.available('embedding');
    await engine.ask().related(terms[0], 'blend', 8);
  });

  const saves = [];
  for (const [nth, { path }] of evenlySpaced(
    files.filter(({ path }) => !/\.(?:csv|tsv|ipynb)$/.test(path)),
    7,
  ).entries()) {
    const word = `zorblat${'abcdefg'[nth]}`;
    appendFileSync(join(folder, path), `\n\n${word}, quimsel; ${word}, quimsel; ${word}, quimsel.\n`);
    saves.push(
      await timed(async () => {
        await engine.commands.refresh([{ root: 0, path }]);
        while ((await engine.ask().related(word, 'esa', 8)).related.length === 0) await delay(2);
      }),
    );
    await engine.commands.idle();
  }
  if (saves.length > 0)
    times['save to ESA'] = {
      first: rounded(saves[0]),
      median: rounded(percentile(saves, 0.5)),
      p95: rounded(percentile(saves, 0.95)),
    };
  asking.disable();

  const switched = paths
    .filter((_, nth) => nth % 4 === 0)
    .map((path) => ({ path: join(folder, path), bytes: readFileSync(join(folder, path)) }));
  for (const { path } of switched) appendFileSync(path, '\nswitched\n');
  await once('branch switch (a quarter of the files) to blend', () =>
    engine.commands.refresh().then(() => engine.commands.idle()),
  );
  for (const { path, bytes } of switched) writeFileSync(path, bytes);
  engine.dispose();

  const figures = {
    files: status.files,
    terms: status.terms,
    'settled memory (MB)': rounded(settled),
    'main thread held at most (ms)': rounded(Math.max(building.max, asking.max) / 1e6),
  };
  return { times, figures, terms, sample: { terms: terms.slice(20, 22), path: files[0].path } };
}
