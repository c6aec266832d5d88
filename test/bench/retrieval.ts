// Search beside two peers, on the same files. KINDRED_PYTHON names a Python that has peers/requirements.txt.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { cli, dist, mean, percentile } from './figures';
import { ndcg, readSearches } from './searches';
import { argument, folder, indexed } from './workspaces';

const PEERS = process.env.KINDRED_PYTHON ? ['bm25', 'minilm'] : [];

function peerOn(name, job) {
  const script = join(dist, '..', 'test', 'bench', 'peers', 'search.py');
  const options = { input: JSON.stringify(job), stdio: ['pipe', 'pipe', 'inherit'] };
  return JSON.parse(execFileSync(process.env.KINDRED_PYTHON, [script, name], options));
}

/** Ten rows for each query. The first answer is timed through the command line, with its start and without a cache. */
async function kindredOn(location, queries) {
  const started = performance.now();
  spawnSync(process.execPath, [cli, '--no-cache', '--root', location, 'search', '--', queries[0]]);
  const seconds = (performance.now() - started) / 1000;
  const service = await indexed(location);
  const [rankings, times] = [[], []];
  for (const query of queries) {
    const asked = performance.now();
    rankings.push((await service.search(query, 10)).passages.map(({ path }) => path));
    times.push(performance.now() - asked);
  }
  const paths = (await service.search('path:*', 1e6)).passages.map(({ path }) => path);
  return { seconds, rankings, p95ms: percentile(times, 0.95), paths: [...new Set(paths)] };
}

/** For each system, NDCG@10 by kind of search, and the seconds from the files to the first answer. */
async function compare(location, searches, scored) {
  const queries = searches.map(({ query }) => query);
  const { paths, ...kindred } = await kindredOn(location, queries);
  const systems = [
    ['kindred', kindred],
    ...PEERS.map((name) => [name, peerOn(name, { folder: location, paths, queries })]),
  ];
  return Object.fromEntries(
    systems.map(([name, { rankings, ...times }]) => {
      const scores = searches.map(({ right }, nth) => ndcg(scored(rankings[nth]), right));
      const kinds = [...new Set(searches.map(({ kind }) => kind))];
      const byKind = kinds.map((kind) => [kind, mean(scores.filter((_, nth) => searches[nth].kind === kind))]);
      return [name, { ...Object.fromEntries(byKind), all: mean(scores), ...times }];
    }),
  );
}

export const RETRIEVAL_CHECKS = {
  /** A table of searches in one folder. Files are ranked, so a file's further rows take no place. */
  retrieval: () => compare(folder, readSearches(argument), (paths) => [...new Set(paths)]),

  /**
   * The table's lines are `name TAB repository TAB revision TAB folder to index`. FOLDER holds a checkout under each name,
   * and the searches are in `code/NAME.tsv` beside the table. Every row takes a place.
   */
  async code() {
    const each = {};
    for (const line of readFileSync(argument, 'utf8').trim().split('\n')) {
      const [name, , , inner] = line.split('\t');
      const searches = readSearches(join(dirname(argument), 'code', `${name}.tsv`));
      const fromTop = (paths) => paths.map((path) => posix.join(inner, path));
      const systems = await compare(join(folder, name, inner), searches, fromTop);
      each[name] = Object.fromEntries(Object.entries(systems).map(([system, { all }]) => [system, all]));
    }
    const means = ['kindred', ...PEERS].map((system) => [system, mean(Object.values(each).map((of) => of[system]))]);
    return { ...each, mean: Object.fromEntries(means) };
  },
};
