// npm run bench -- FOLDER [--peers PROGRAM] [--quick]
// Times Kindred on a copy of a folder, through the command line and through the engine thread that the editor uses.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeCommands } from './commands';
import { timeEngine } from './engine';
import { comparePeers } from './peers';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    peers: { type: 'string', default: process.env.KINDRED_PEERS ?? '' },
    quick: { type: 'boolean' },
    'engine-cache': { type: 'string' },
  },
});
if (positionals.length !== 1) throw new Error('Usage: npm run bench -- FOLDER [--peers PROGRAM] [--quick]');

function main(scratch) {
  const folder = join(scratch, 'folder');
  cpSync(positionals[0], folder, { recursive: true, verbatimSymlinks: true });
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
  // A child inherits its parent's peak memory and starts slower from a large one, so this process stays small.
  const engine = JSON.parse(
    execFileSync(process.execPath, [process.argv[1], folder, '--engine-cache', join(scratch, 'engine-cache')]),
  );
  console.log('\nThrough the engine thread, as in the editor (ms)');
  console.table(engine.times);
  console.table(engine.figures);
  const commands = timeCommands(folder, scratch, engine.sample, values.quick ? 1 : 3);
  console.log('\nThrough the command line, whole process');
  console.table(commands.times);
  console.table(commands.figures);
  console.log('\nBeside the peers');
  console.table(comparePeers(folder, { ...values, engine, commands }));
}

if (values['engine-cache'])
  timeEngine(positionals[0], values['engine-cache']).then((figures) => console.log(JSON.stringify(figures)));
else {
  const scratch = mkdtempSync(join(tmpdir(), 'kindred-bench-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  main(scratch);
}
