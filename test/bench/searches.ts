// Labelled searches, and how a ranking is scored against them.
import { readFileSync } from 'node:fs';

/** Each line is `query TAB [kind TAB] right paths joined by |`. A line that starts with `>` names the corpus. */
export const readSearches = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('>'))
    .map((line) => line.split('\t'))
    .map((cells) => ({ query: cells[0], kind: cells.length > 2 ? cells[1] : 'all', right: cells.at(-1).split('|') }));

const gain = (ranks) =>
  ranks.reduce((total, rank) => total + (rank >= 0 && rank < 10 ? 1 / Math.log2(rank + 2) : 0), 0);

/** NDCG@10. A right file counts at its first row. */
export const ndcg = (paths, right) => gain(right.map((path) => paths.indexOf(path))) / gain([...right.keys()]);
