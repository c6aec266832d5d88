// Bundles the extension, its workers, the command line and the webviews into dist/.
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { build } from 'esbuild';
import { notices } from './notices.mjs';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Constants that the source declares and the build fills in. */
export function constants() {
  const hash = createHash('sha256');
  const sources = readdirSync(join(root, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  for (const name of sources.sort()) hash.update(readFileSync(join(root, 'src', name)));
  const manifest = readFileSync(join(root, 'package.json'), 'utf8');
  return {
    SOURCE_HASH: JSON.stringify(hash.update(manifest).digest('hex').slice(0, 16)),
    VERSION: JSON.stringify(JSON.parse(manifest).version),
  };
}

export const forNode = () => ({
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20.18',
  // Several packages ship a CommonJS build that cannot be bundled or shaken, beside a module build that can.
  mainFields: ['module', 'main'],
  external: ['vscode'],
  define: constants(),
  logLevel: 'warning',
});

/** A measure is registered in one place, and the setting's choices follow from that. */
async function writeMeasures() {
  const { outputFiles } = await build({
    ...forNode(),
    entryPoints: ['src/measures/index.ts'],
    format: 'esm',
    write: false,
  });
  const { MEASURES } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const before = readFileSync(join(root, 'package.json'), 'utf8');
  const manifest = JSON.parse(before);
  Object.assign(manifest.contributes.configuration.properties['kindred.measure'], {
    default: MEASURES[0].name,
    enum: MEASURES.map(({ name }) => name),
    enumItemLabels: MEASURES.map(({ title }) => title),
    enumDescriptions: MEASURES.map(({ finds }) => finds),
  });
  if (!isDeepStrictEqual(manifest, JSON.parse(before)))
    writeFileSync(join(root, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

export async function buildAll({ debug = false } = {}) {
  await writeMeasures();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  const output = {
    outdir: 'dist',
    entryNames: '[name]',
    minify: !debug,
    minifySyntax: true,
    sourcemap: debug,
    metafile: true,
  };
  const builds = await Promise.all([
    build({
      ...forNode(),
      ...output,
      entryPoints: ['src/extension.ts', 'src/engine/threads/query-worker.ts', 'src/engine/threads/build-worker.ts'],
    }),
    build({ ...forNode(), ...output, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
    build({ ...forNode(), ...output, entryPoints: { mcp: 'src/mcp/server.ts' } }),
    build({
      ...output,
      absWorkingDir: root,
      bundle: true,
      target: 'es2022',
      entryPoints: { panel: 'webview/panel/main.ts', map: 'webview/map/main.ts' },
      loader: { '.ttf': 'file' },
      logLevel: 'warning',
    }),
  ]);
  copyFileSync(join(root, 'src/measures/background/english.bin'), join(root, 'dist/english.bin'));
  writeFileSync(
    join(root, 'dist', 'NOTICES.txt'),
    notices(
      root,
      builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
    ),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildAll({ debug: process.argv.includes('--debug') });
