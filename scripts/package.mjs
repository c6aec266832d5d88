// Builds kindred.vsix.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createVSIX } from '@vscode/vsce';
import { buildAll, root } from './build.mjs';

export const vsix = join(root, 'kindred.vsix');

export async function packageAll() {
  await buildAll();
  await createVSIX({
    cwd: root,
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await packageAll();
