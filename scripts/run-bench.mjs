// Runs a script of test/bench. It is bundled first, so that it can import the TypeScript source.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { forNode, root } from './build.mjs';

const [name, ...given] = process.argv.slice(2);
const outfile = join(root, '.vscode-test', 'bench', `${name}.cjs`);
await build({ ...forNode(), entryPoints: [`test/bench/${name}.ts`], outfile });
const env = { ...process.env, KINDRED_DIST: join(root, 'dist') };
// npm runs scripts in the package's folder, but paths are given from where the user is.
const { status } = spawnSync(process.execPath, [outfile, ...given], {
  stdio: 'inherit',
  env,
  cwd: process.env.INIT_CWD,
});
process.exitCode = status ?? 1;
