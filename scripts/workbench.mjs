// Drives code-server's interface in Chromium, for the editor tests and the screenshots.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { startCodeServer } from './code-server.mjs';
import { browser } from './programs.mjs';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export async function launchWorkbench({ viewport = { width: 1400, height: 860 }, ...options } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'kindred-editor-'));
  const executablePath = browser();
  const server = await startCodeServer({ home, flags: ['--disable-workspace-trust'], ...options });
  // Webviews need a service worker, which sometimes fails to start in a context that is not persistent.
  const context = await chromium.launchPersistentContext(join(home, 'browser'), {
    executablePath,
    args: FLAGS,
    viewport,
  });
  const page = context.pages()[0];
  page.setDefaultTimeout(45_000);
  const quickInput = page.locator('.quick-input-widget');
  const rows = quickInput.locator('.quick-input-list .monaco-list-row');

  const workbench = {
    page,
    home,
    address: server.address,
    rows,
    async close() {
      await context.close();
      await server.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
    async openFolder(folder) {
      await page.goto(`${server.address}/?folder=${encodeURIComponent(folder)}`);
      await workbench.ready();
    },
    ready: () =>
      page
        .locator('.statusbar-item[id$="kindred.status"]')
        .filter({ hasText: /^\s*Kindred\s*$/ })
        .waitFor(),
    type: (text) => quickInput.locator('.quick-input-box input').fill(text),
    pick: (text) => rows.filter({ hasText: text }).first().click(),
    /** A webview that is still loading can take the focus and so close the palette, hence the tries. */
    async palette(text, row) {
      for (let tries = 3; ; tries--) {
        try {
          await page.locator('.command-center-center').click({ timeout: 5000 });
          await quickInput.locator('.quick-input-box input').fill(text, { timeout: 5000 });
          return await rows.filter({ hasText: row }).first().click({ timeout: 10_000 });
        } catch (error) {
          if (tries === 0) throw error;
          await page.keyboard.press('Escape');
        }
      }
    },
    command: (title) => workbench.palette(`>${title}`, title),
    async openFile(path, line = 1, column = 1) {
      const name = path.split('/').at(-1);
      await workbench.palette(`${path}:${line}:${column}`, name);
      await page.locator('.tab.active', { hasText: name }).first().waitFor();
      await page.locator('.statusbar-item', { hasText: `Ln ${line}, Col ${column}` }).waitFor();
    },
    async theme(name) {
      await workbench.palette('>Preferences: Color Theme', /Preferences: Color Theme/);
      await rows
        .filter({ hasText: /Browse|Install/ })
        .or(rows.filter({ hasText: 'Light' }))
        .first()
        .waitFor();
      await workbench.type(name);
      await workbench.pick(name);
    },
    /** The rows of a view in the sidebar. */
    view: (title) => page.locator('.pane', { has: page.locator('.pane-header', { hasText: title }) }),
    /** The content of the only webview that is open. */
    webview: () => page.frameLocator('iframe.webview').frameLocator('#active-frame'),
  };
  return workbench;
}
