import { readRows } from '../text/rows';
import { readNamedFile } from './named-file';

const PAIR_HEADER = /^(?:a,b|(?:word|term)[ _]?[1a],(?:word|term)[ _]?[2b]|source,target|first,second)$/i;

/** The first two columns of a table. Ratings are often published with spaces between the columns. */
export function readPairs(path: string, encoding?: string): string[][] {
  const rows = readRows(readNamedFile(path, encoding)).filter(({ cells }) => !cells[0].startsWith('#'));
  const isSpaced = rows.every(({ cells }) => cells.length === 1);
  const split = rows.map(({ cells, line }) => ({ cells: isSpaced ? cells[0].split(/\s+/) : cells, line }));
  const header = split.slice(0, 5).findIndex(({ cells }) => PAIR_HEADER.test(cells.slice(0, 2).join()));
  if (split.length === header + 1) throw new Error(`${path} holds no pairs`);
  return split.slice(header + 1).map(({ cells, line }) => {
    if (!cells[0] || !cells[1]) throw new Error(`${path}, line ${line + 1}: expected two terms`);
    return cells;
  });
}
