// npm run screenshots -- FOLDER: retakes media/screenshots in a checkout of the Vue docs (vuejs/docs).
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './build.mjs';
import { vsix } from './package.mjs';
import { launchWorkbench } from './workbench.mjs';

const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '');
const file = readdirSync(folder, { recursive: true }).find((path) => path.endsWith('essentials/watchers.md'));
if (!file) throw new Error('Usage: npm run screenshots -- FOLDER, where FOLDER holds the Vue docs');
const lines = readFileSync(join(folder, file), 'utf8').split('\n');
const line = lines.findIndex((text) => /^[A-Z].* watcher callbacks? /.test(text));

const settings = {
  'workbench.colorTheme': 'Default Dark Modern',
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'markdown.validate.enabled': false,
};
const workbench = await launchWorkbench({ vsix, settings, viewport: { width: 1280, height: 800 } });
const { page } = workbench;

async function take(name) {
  await page.mouse.move(20, 560);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(root, 'media', 'screenshots', `${name}.png`) });
}

try {
  await workbench.openFolder(folder);
  await page.locator('.activitybar a[aria-label^="Kindred"]').click();
  await workbench.openFile(file, line + 1, lines[line].indexOf(' watcher ') + 3);
  await workbench.command('Show or Focus Hover');
  await page.locator('.monaco-hover:not(.hidden) a').first().waitFor();
  await take('hover');

  await page.keyboard.press('Escape');
  await workbench.command('Kindred: Search by Meaning');
  await workbench.type('abort an outdated fetch');
  await take('search');

  await page.keyboard.press('Escape');
  await workbench.command('Kindred: Show Related Terms');
  await workbench.command('View: Toggle Primary Side Bar Visibility');
  await workbench.webview().locator('.graph .node').first().waitFor();
  await take('panel');

  await workbench
    .webview()
    .getByTitle(/Why is callback/)
    .click();
  await workbench.webview().getByText('Shared contexts').waitFor();
  await take('why');

  await workbench.command('View: Close All Editors');
  await workbench.command('Kindred: Show Term Map');
  await workbench.webview().locator('.topic').first().waitFor();
  await take('map');
} finally {
  await workbench.close();
}
