import type { Command } from 'commander';
import { denseCounts } from '../corpus/count-matrix';
import { finish } from '../math/steps';
import { OF_COUNTS } from '../measures/of-counts';
import { MalformedRow } from '../text/rows';
import { readCountTable, type CountTable } from './count-table';
import { readNamedFile } from './named-file';
import { answer, decimal, table } from './output';
import { options } from './workspace';

function read(path: string): CountTable {
  try {
    return readCountTable(readNamedFile(path, options().encoding));
  } catch (error) {
    throw error instanceof MalformedRow ? new Error(`${path}, ${error.message}`) : error;
  }
}

export function addMatrixCommand(program: Command): void {
  program
    .command('matrix')
    .description('apply prox, logsim (the default) or coals to co-occurrence counts of your own')
    .argument('<file>', 'CSV with the terms in its first row and column')
    .action((path: string) => {
      const { measure = 'logsim' } = options();
      if (!(measure in OF_COUNTS))
        throw new Error(`${measure} needs text. For a matrix, choose prox, logsim or coals.`);
      const { terms, rows: counts } = read(path);
      const { scores } = finish(OF_COUNTS[measure as keyof typeof OF_COUNTS](denseCounts(counts)));
      const rows = terms.map((_, term) => [...scores(term)]);
      answer({ terms, rows }, () =>
        table([['', ...terms], ...rows.map((row, nth) => [terms[nth], ...row.map(decimal)])]),
      );
    });
}
