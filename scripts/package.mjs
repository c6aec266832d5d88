// Builds kindred.vsix.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createVSIX } from '@vscode/vsce';
import { buildAll, root } from './build.mjs';
import { extensionPage } from './extension-page.mjs';

export const vsix = join(root, 'kindred.vsix');

export async function packageAll() {
  await buildAll();
  writeFileSync(join(root, 'dist', 'README.md'), extensionPage(readFileSync(join(root, 'README.md'), 'utf8')));
  await createVSIX({
    cwd: root,
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    readmePath: 'dist/README.md',
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await packageAll();
