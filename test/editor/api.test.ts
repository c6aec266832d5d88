// Runs test/editor/suite inside a real editor: desktop VS Code where it can be had, and code-server elsewhere.
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { forNode, root } from '../../scripts/build.mjs';
import { canDownloadDesktop, DESKTOP_VERSION } from '../../scripts/programs.mjs';
import { launchWorkbench } from '../../scripts/workbench.mjs';
import { folderWith, removeFolders } from '../fixtures/folders';
import { notes } from '../fixtures/notes';

afterAll(removeFolders);

const extension = resolve(root);
const suite = join(extension, '.vscode-test', 'suite.js');

function workspaceFile() {
  const folder = folderWith({
    ...Object.fromEntries(Object.entries(notes()).map(([path, text]) => [`one/docs/${path}`, text])),
    'one/docs/.gitignore': 'ignored/\n',
    'two/docs/other.md': 'A xylophone and a quagga.',
    'test.code-workspace': JSON.stringify({ folders: [{ path: 'one/docs' }, { path: 'two/docs' }] }),
  });
  return join(folder, 'test.code-workspace');
}

async function inCodeServer(workspace) {
  const { page, address, close } = await launchWorkbench();
  onTestFinished(close);
  const lines = [];
  page.on(
    'console',
    (message) => message.text().includes('suite:') && lines.push(message.text().replace(/^[^]*?suite: /, '')),
  );
  let exit;
  const exited = new Promise((done) => (exit = done));
  await page.exposeFunction('codeAutomationExit', exit);
  const remote = (path) => `vscode-remote://${new URL(address).host}${path}`;
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', remote(extension)],
    ['extensionTestsPath', remote(suite)],
  ]);
  await page.goto(`${address}/?workspace=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(payload)}`);
  const code = await exited;
  console.log(lines.join('\n'));
  expect(lines.join('\n')).toMatch(/^[1-9]\d* passed, 0 failed/m);
  return code;
}

test('the API suite passes in a real editor', async () => {
  await build({ ...forNode(), entryPoints: ['test/editor/suite/index.ts'], outfile: suite });
  const workspace = workspaceFile();
  const launchArgs = [workspace, '--disable-workspace-trust', '--user-data-dir', folderWith()];
  const code = (await canDownloadDesktop())
    ? await runTests({
        version: DESKTOP_VERSION,
        extensionDevelopmentPath: extension,
        extensionTestsPath: suite,
        launchArgs,
      })
    : await inCodeServer(workspace);
  expect(code).toBe(0);
});
