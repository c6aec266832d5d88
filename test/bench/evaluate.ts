// npm run evaluate -- FOLDER GOLD.tsv... [--measure NAME] [--background NAME]
// Scores each measure against people's ratings of word pairs (word TAB word TAB rating), through the command line.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { readPairs } from '../../src/cli/pairs';
import { MEASURE_NAMES } from '../fixtures/engine';
import { cli, mean, percentile, rounded, spearman } from './figures';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    measure: { type: 'string', multiple: true },
    cache: { type: 'string' },
    background: { type: 'string', default: 'english' },
  },
});
const [folder, ...golds] = positionals;
if (golds.length === 0) throw new Error('Usage: npm run evaluate -- FOLDER GOLD.tsv... [--measure NAME]');
const cache = values.cache ?? mkdtempSync(join(tmpdir(), 'kindred-'));

function ask(measure, ...words) {
  const options = [
    '--root',
    folder,
    '--cache',
    cache,
    '--measure',
    measure,
    '--background',
    values.background,
    '--json',
  ];
  try {
    return JSON.parse(execFileSync(process.execPath, [cli, ...options, ...words], { maxBuffer: 1 << 30 }));
  } catch (error) {
    if (error.status === 1) return JSON.parse(error.stdout);
    throw error;
  }
}

function judge(measure, gold) {
  const rated = readPairs(gold).map(([a, b, rating]) => ({ a, b, rating: Number(rating?.replace(',', '.')) }));
  const unrated = rated.find(({ rating }) => Number.isNaN(rating));
  if (unrated) throw new Error(`${gold}: the pair ${unrated.a}, ${unrated.b} has no rating in its third column`);
  const scores = ask(measure, 'similarity', '--pairs', gold);
  const known = rated.map((pair, nth) => ({ ...pair, score: scores[nth].score })).filter(({ score }) => score !== null);

  // hit10: how often a pair of the best-rated quarter is among each other's ten neighbours. Unknown terms are misses.
  // usedTwice is the same over the pairs whose words the workspace uses twice or more.
  const floor = percentile(
    rated.map(({ rating }) => rating),
    0.75,
  );
  const close = rated.filter(({ a, b, rating }) => rating >= floor && a.toLowerCase() !== b.toLowerCase());
  const answers = new Map(
    ask(measure, 'related', '--', ...new Set(close.flatMap(({ a, b }) => [a, b]))).map((answer) => [
      answer.term,
      answer,
    ]),
  );
  const finds = (a, b) => answers.get(a).related.some(({ term }) => term === answers.get(b).label);
  const hit10 = (pairs) => rounded(mean(pairs.flatMap(({ a, b }) => [finds(a, b), finds(b, a)])));
  return {
    gold: basename(gold),
    measure,
    spearman: rounded(
      spearman(
        known.map(({ score }) => score),
        known.map(({ rating }) => rating),
      ),
    ),
    coverage: rounded(known.length / rated.length),
    hit10: hit10(close),
    usedTwice: hit10(close.filter(({ a, b }) => answers.get(a).uses > 1 && answers.get(b).uses > 1)),
  };
}

try {
  console.table(golds.flatMap((gold) => (values.measure ?? MEASURE_NAMES).map((measure) => judge(measure, gold))));
} finally {
  if (!values.cache) rmSync(cache, { recursive: true });
}
