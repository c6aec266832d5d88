import type { Command } from 'commander';
import { MalformedRow } from '../text/rows';
import { readCountTable, type CountTable } from './count-table';
import { readNamedFile } from './named-file';
import { answer, decimal, table } from './output';
import { options, startEngine } from './workspace';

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
    .action(async (path: string) => {
      const { terms, rows: counts } = read(path);
      const rows = await startEngine()
        .ask()
        .scoreCounts(counts, options().measure ?? 'logsim');
      answer({ terms, rows }, () =>
        table([['', ...terms], ...rows.map((row, nth) => [terms[nth], ...row.map(decimal)])]),
      );
    });
}
