// Installs the packaged extension in a clean profile, and uses it as a person would.
import { appendFileSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { vsix } from '../../scripts/package.mjs';
import { launchWorkbench } from '../../scripts/workbench.mjs';
import { folderWith, removeFolders } from '../fixtures/folders';
import { madeUpWords, notes, TOPICS } from '../fixtures/notes';

const VIEWPORT = { width: 1400, height: 1100 };
const HOSTILE = '$(bug) [x](command:y) =SUM( & .*';
const LONG = ['Registration', 'Cancellation'].map((word) => `abstractServiceWorker${word}StrategyFactoryProvider`);
const folder = folderWith({
  ...notes(),
  'start.md': 'A boat.\n\nAn oven with dough, yeast and flour. See [this](baking/note-1.md).\n\nA zeppelin.\n',
  'hostile.txt': `<script>alert(1)</script> ${HOSTILE}\n\nA sextant, a sextant and a boat.`,
  'american.md': 'A harbor, the harbor, every harbor and that harbor.',
  'picture.png': '',
  'book.ipynb': JSON.stringify({
    nbformat: 4,
    nbformat_minor: 2,
    metadata: {},
    cells: [
      { cell_type: 'markdown', metadata: {}, source: 'An observatory: a comet, a planet, an orbit, a telescope.' },
    ],
  }),
  'long.ts': `${LONG[0]}(${LONG[1]}, anchorChain);\n`.repeat(3),
});

let workbench, page;
const problems = [];
const texts = (locator) => () => locator.allInnerTexts();
const text = (locator) => () => locator.innerText();
const rowsOf = (view) => workbench.view(view).locator('.monaco-list-row');
const reload = async () => {
  await Promise.all([page.waitForEvent('load'), workbench.command('Developer: Reload Window')]);
  await workbench.ready();
};
const status = () => page.locator('.statusbar-item[id$="kindred.status"]').getAttribute('aria-label');
const act = async (row, name) => {
  await row.hover();
  await row.getByRole('button', { name }).click();
};
const termFile = (root = folder) => readFileSync(join(root, 'kindred.terms.json'), 'utf8');
const toast = (message) => page.locator('.notification-toast', { hasText: message });
const undo = (message) => toast(message).getByRole('button', { name: 'Undo' }).click();

beforeAll(async () => {
  workbench = await launchWorkbench({
    vsix,
    viewport: VIEWPORT,
    settings: { 'workbench.view.alwaysShowHeaderActions': true },
  });
  page = workbench.page;
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
  await workbench.openFolder(folder);
});

beforeEach(async ({ task, onTestFailed }) => {
  onTestFailed(() => page.screenshot({ path: join('.vscode-test', `${task.name.replace(/\W+/g, '-')}.png`) }));
  await page.keyboard.press('Escape');
  await workbench.command('View: Close All Editors');
  await expect.poll(() => page.locator('.tab, iframe.webview').count()).toBe(0);
});

afterAll(async () => {
  await workbench?.close();
  removeFolders();
});

test('a term in the hover opens in the panel', async () => {
  await workbench.openFile('start.md', 1, 4);
  const links = page.locator('.monaco-hover:not(.hidden) a');
  // The first hover may be dropped for being late, on a busy machine.
  await expect
    .poll(() =>
      workbench
        .command('Show or Focus Hover')
        .then(() => links.first().waitFor({ timeout: 3000 }))
        .then(texts(links)),
    )
    .toHaveLength(TOPICS.sailing.length - 1);
  const term = await links.first().innerText();
  expect(TOPICS.sailing).toContain(term);
  await links.first().click();
  await expect.poll(text(workbench.webview().locator('h1'))).toBe(term);
});

test('the sidebar follows the cursor, can be pinned, switches measure and opens a line', async () => {
  await workbench.openFile('start.md', 1, 4);
  await workbench.command('Focus on Related Terms View');
  const [view, rows] = [workbench.view('Related Terms'), rowsOf('Related Terms')];
  await expect.poll(text(rows.first())).toMatch(/^boat\s*\d+ uses in \d+ documents/);
  await expect.poll(text(rows.nth(1))).toMatch(/^\w+\s*0\.\d\d/);
  await workbench.openFile('start.md', 5, 4);
  await expect.poll(text(view)).toContain('zeppelin');
  await workbench.openFile('start.md', 3, 5);
  await expect.poll(text(rows.first())).toMatch(/^oven/);

  await view.getByRole('button', { name: 'Pin Term' }).click();
  await workbench.openFile('start.md', 1, 4);
  await view.getByRole('button', { name: 'Choose Measure' }).click();
  await workbench.pick('Terms that stand in the same passages');
  await expect.poll(text(view.locator('.pane-header'))).toContain('ESA, pinned');
  expect(await rows.first().innerText()).toMatch(/^oven/);
  await reload();
  await expect.poll(text(rows.first())).toMatch(/^oven/);
  await rows.last().click();
  await expect.poll(text(page.locator('.tab.active'))).toMatch(/^note-\d+\.md/);
  await view.getByRole('button', { name: 'Unpin Term' }).click();
  await workbench.command('Kindred: Choose Measure');
  await workbench.pick('The best general list');
});

test('related passages mark what is linked, and open beside', async () => {
  await workbench.openFile('start.md', 3, 5);
  await workbench.command('Focus on Related Passages View');
  const rows = rowsOf('Related Passages');
  await expect.poll(text(rows.nth(1))).toMatch(/dough|yeast|flour|oven/);
  await expect.poll(() => rows.filter({ hasText: 'linked' }).count()).toBeGreaterThan(0);
  await act(rows.nth(1), 'Open to the Side');
  await expect
    .poll(texts(page.locator('.tab.active')))
    .toEqual([expect.stringContaining('start.md'), expect.stringContaining('note-')]);
});

test('rows follow the index when no tab is open', async () => {
  await workbench.openFile('start.md', 3, 5);
  await workbench.command('Focus on Related Passages View');
  const files = rowsOf('Related Passages').filter({ hasText: /note-\d+\.md/ });
  await expect.poll(text(rowsOf('Related Passages').nth(1))).toMatch(/dough|yeast|flour|oven/);
  const [name] = /note-\d+\.md/.exec(await files.first().innerText());
  await workbench.command('View: Close All Editors');
  renameSync(join(folder, 'baking', name), join(folder, 'baking', 'note-99.md'));
  await files.filter({ hasText: 'note-99.md' }).waitFor();
  expect(await files.filter({ hasText: name }).count()).toBe(0);
  renameSync(join(folder, 'baking', 'note-99.md'), join(folder, 'baking', name));
  await files.filter({ hasText: name }).waitFor();

  renameSync(join(folder, 'start.md'), join(folder, 'moved.md'));
  await expect.poll(() => rowsOf('Related Passages').count()).toBe(0);
  expect(await workbench.view('Related Passages').innerText()).not.toContain('Nothing else');
  renameSync(join(folder, 'moved.md'), join(folder, 'start.md'));
  await files.first().waitFor();
});

test("related passages follow a notebook's selected cell, which is not related to itself", async () => {
  await workbench.command('Focus on Related Passages View');
  await workbench.command('Kindred: Search by Meaning');
  await workbench.type('observatory');
  await workbench.pick('book.ipynb');
  const rows = rowsOf('Related Passages');
  await expect.poll(text(rows.first())).toBe('Close to this cell');
  expect(await rows.nth(1).innerText()).toMatch(/comet|planet|orbit|telescope/);
  expect(await rows.filter({ hasText: 'observatory' }).count()).toBe(0);
});

test('the panel follows, completes, compares, goes back, and survives a reload', async () => {
  await workbench.openFile('start.md', 1, 4);
  await workbench.command('Kindred: Show Related Terms');
  const panel = workbench.webview();
  const heading = text(panel.locator('h1'));
  await expect.poll(heading).toBe('boat');
  await workbench.openFile('start.md', 3, 5);
  await expect.poll(heading).toBe('oven');

  await panel.locator('.search input').pressSequentially('tele');
  await expect
    .poll(texts(panel.getByRole('listbox', { name: 'Completions' }).getByRole('option')))
    .toEqual(['telescope']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect.poll(heading).toBe('telescope');
  await expect
    .poll(() => panel.locator('.graph .node').first().innerText())
    .toSatisfy((term) => TOPICS.astronomy.includes(term));
  const neighbour = await panel.locator('.graph .node').first().innerText();
  await panel.locator('.graph .node').first().press('Enter');
  await expect.poll(heading).toBe(neighbour);
  await panel.getByTitle('Back').click();
  await expect.poll(heading).toBe('telescope');

  await panel.getByRole('tab', { name: 'Measures' }).click();
  await expect.poll(() => panel.locator('.measures .ranked').count()).toBe(6);
  await reload();
  await expect.poll(heading).toBe('telescope');
  await panel.getByTitle('Forward').click();
  await expect.poll(heading).toBe(neighbour);
  expect(problems).toEqual([]);
});

test('Compare Terms shows why, with links to the lines', async () => {
  await workbench.openFile('start.md', 1, 4);
  await workbench.command('Kindred: Compare Terms');
  await workbench.rows.filter({ hasText: /^keel$/ }).click();
  const panel = workbench.webview();
  await expect.poll(() => panel.locator('.contexts tr').count()).toBeGreaterThan(3);
  expect(new Set(await panel.locator('#why-view .passages li').first().locator('mark').allInnerTexts())).toEqual(
    new Set(['boat', 'keel']),
  );
  await panel.locator('#why-view .passages button').first().click();
  await expect.poll(text(page.locator('.tab.active').first())).toMatch(/^note-\d+\.md/);
  // Had the panel followed its own jump, Back would lead to the term there.
  await page.waitForTimeout(1000);
  await workbench.openFile('start.md', 3, 5);
  await expect.poll(text(panel.locator('h1'))).toBe('oven');
  await panel.getByTitle('Back').click();
  await expect.poll(text(panel.locator('.pair'))).toBe('boat and keel');
});

test('a narrow panel keeps long names readable, and starts at the top for a new term', async () => {
  await page.setViewportSize({ width: 950, height: 500 });
  onTestFinished(() => page.setViewportSize(VIEWPORT));
  await workbench.openFile('long.ts', 1, 4);
  await workbench.command('Kindred: Show Related Terms');
  const panel = workbench.webview();
  const root = panel.locator('html');
  const overflow = () => root.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  const label = panel.locator('.graph .node', { hasText: LONG[1] });
  expect(await label.evaluate((node) => parseFloat(getComputedStyle(node).fontSize))).toBeGreaterThan(11);
  expect(await overflow()).toBe(0);
  await panel.getByTitle(`Why is ${LONG[1]} related?`).click();
  await panel.locator('.contexts').waitFor();
  expect(await overflow()).toBe(0);

  await root.evaluate((node) => node.scrollTo(0, 200));
  expect(await root.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await workbench.command('View: Focus First Editor Group');
  await workbench.openFile('start.md', 1, 4);
  await expect.poll(text(panel.locator('h1'))).toBe('boat');
  expect(await root.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test('Look Up Term opens the panel, where hostile text stays text', async () => {
  await workbench.command('Kindred: Look Up Term');
  await workbench.rows.first().waitFor();
  await workbench.type('sext');
  await workbench.pick('sextant');
  await expect
    .poll(text(workbench.webview().locator('.passages button').first()))
    .toBe(`<script>alert(1)</script> ${HOSTILE}`);
});

test('a live list keeps the order of the engine, whatever its labels', async () => {
  await workbench.command('Kindred: Look Up Term');
  await workbench.rows.first().waitFor();
  await workbench.type('telesc');
  await expect.poll(texts(workbench.rows)).toEqual(['telescope', 'telesc']);
});

test('a screen reader gets plain words from the status bar', async () => {
  expect(await status()).toMatch(/^Kindred\. \d+ terms from \d+ files\.$/);
});

test('Search by Meaning ranks as you type, and opens the passage', async () => {
  await workbench.command('Kindred: Search by Meaning');
  await page.getByPlaceholder('Describe it').fill('sextant');
  await expect.poll(text(workbench.rows.first())).toContain(HOSTILE);
  await workbench.type('comets and nebulas');
  await expect.poll(text(workbench.rows.first())).toContain('astronomy/');

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  const placeOf = async (row) => /\S+\.md/.exec(await row.innerText())[0];
  const active = workbench.rows.and(page.locator('.focused'));
  const place = await placeOf(active);
  appendFileSync(join(folder, 'american.md'), '\n\nComets and nebulas, comets and nebulas.');
  await workbench.rows.filter({ hasText: 'american.md' }).waitFor();
  expect(await placeOf(active)).toBe(place);
  await page.keyboard.press('Enter');
  await expect.poll(text(page.locator('.tab.active'))).toMatch(/^note-\d+\.md/);
});

test('Search by Meaning previews the highlighted row, and leaves the editors as they were', async () => {
  await workbench.command('View: Close All Editors');
  for (const path of ['american.md', 'note-2.md', 'start.md']) {
    await workbench.openFile(path, 1, 4);
    await workbench.command('View: Keep Editor');
  }
  const [tabs, active] = [page.locator('.tab'), page.locator('.tab.active')];
  const before = await texts(tabs)();
  expect(before).toHaveLength(3);
  await workbench.command('Kindred: Search by Meaning');
  await workbench.type('vessel');
  await expect.poll(text(workbench.rows.filter({ hasText: 'vessel → ' }).first())).toContain('sailing/');
  await workbench.type('telescope path:astronomy');
  await expect.poll(text(workbench.rows.first())).toContain('astronomy/');
  await page.keyboard.press('ArrowDown');
  const [name] = /note-\d+\.md/.exec(await workbench.rows.nth(1).innerText());
  await expect.poll(text(active)).toContain(name);

  await workbench.type('xqzzv');
  await expect.poll(texts(workbench.rows)).toEqual([expect.stringContaining('Nothing matches.')]);
  await page.keyboard.press('Enter');
  expect(await workbench.rows.first().isVisible()).toBe(true);
  await page.keyboard.press('Escape');
  await expect.poll(texts(tabs)).toEqual(before);
  expect(await text(active)()).toContain('start.md');
  await expect.poll(text(page.locator('[id="status.editor.selection"]'))).toContain('Ln 1, Col 4');
});

test("Search with Related Terms opens the editor's own search, without an earlier one's filter", async () => {
  await workbench.command('Search: Find in Files');
  await page.keyboard.press('ControlOrMeta+Shift+J');
  await page.locator('.search-view .file-types.includes input').fill('nowhere/**');
  await workbench.openFile('start.md', 1, 4);
  await workbench.command('Kindred: Search with Related Terms');
  await workbench.rows
    .filter({ hasText: /0\.\d\d/ })
    .first()
    .waitFor();
  await page.keyboard.press('Enter');
  await expect
    .poll(() => page.locator('.search-view .search-container textarea').inputValue())
    .toMatch(/^\(\?:\\b\|_\)\(\?:boat(\|\w+){3}\)/);
  await expect.poll(text(page.locator('.search-view .messages').first())).toMatch(/\d+ results in \d+ files/);
});

test('Analyze Workspace tells the size, the key terms and what was skipped', async () => {
  await workbench.command('Kindred: Analyze Workspace');
  await expect
    .poll(text(workbench.webview().locator('body')))
    .toMatch(/read 45 files[^]*Key terms[^]*dough[^]*Skipped[^]*picture\.png/);
  await reload();
  await expect.poll(text(workbench.webview().locator('body'))).toContain('read 45 files');
});

test('the map can be searched, filtered and clicked, and its labels do not overlap', async () => {
  await workbench.command('Kindred: Show Term Map');
  const map = workbench.webview();
  await expect.poll(() => map.locator('.topic').count()).toBeGreaterThanOrEqual(4);
  const boxes = await map
    .locator('.labels text:not(.crowded)')
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(10);
  expect(
    boxes.filter((a) =>
      boxes.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    ),
  ).toEqual([]);
  await map.locator('.topic').first().press('Enter');
  await expect.poll(() => map.locator('circle.dimmed').count()).toBeGreaterThan(10);
  await page.keyboard.press('Escape');
  await map.locator('.search input').pressSequentially('comet');
  await map.getByRole('button', { name: 'comet', exact: true }).click();
  await expect
    .poll(text(map.locator('.details')))
    .toMatch(/comet[^]*Neighbours[^]*(orbit|planet|moon|star|galaxy)[^]*Sources[^]*astronomy\//);
  await map.locator('.topic').first().click();
  await map.getByRole('button', { name: 'comet', exact: true }).click();
  await map.locator('.details h1').waitFor();
  await reload();
  await expect.poll(text(map.locator('.details h1'))).toBe('comet');
  await map.locator('.search input').fill('');
  await expect.poll(() => map.locator('.topic[aria-expanded="true"]').count()).toBe(1);
  expect(await map.locator('circle.dimmed').count()).toBeGreaterThan(10);
});

async function findPair() {
  await workbench.command('Kindred: Find Competing Terms');
  const pair = rowsOf('Competing Terms').filter({ hasText: 'harbour / harbor' });
  await pair.waitFor();
  return pair;
}

test('a competing pair shows a line for each side in its tooltip, and examples under each spelling', async () => {
  const pair = await findPair();
  await reload();
  await pair.locator('.label-name').hover();
  await expect
    .poll(texts(page.locator('.workbench-hover')))
    .toEqual([expect.stringMatching(/^harbour: \d+ uses[^]*harbour[^]*note-[^]*harbor: 4 uses\s*A harbor, the/)]);
  await pair.click();
  const view = text(workbench.view('Competing Terms'));
  await expect.poll(view).toMatch(/^harbour\s*\d+ uses\n.*harbour.*note-\d+\.md:\d+$/m);
  // The view may be too short for both sides, and draws only the rows in sight.
  await rowsOf('Competing Terms')
    .filter({ hasText: /^harbour\s*\d+ uses/ })
    .click();
  await expect.poll(view).toMatch(/^harbour\s*\d+ uses\nharbor\s*4 uses\nA harbor.*american\.md:1$/m);
});

test('grouping and dismissing a pair are named, and Undo brings the pair back', async () => {
  const pair = await findPair();
  for (const [action, message, list] of [
    ['Group as One Term', '“harbor” counts as “harbour”', 'groups'],
    ['Dismiss', '“harbour” and “harbor” do not compete', 'dismissed'],
  ]) {
    await act(pair, action);
    await expect.poll(() => pair.count()).toBe(0);
    expect(JSON.parse(termFile())[list]).toEqual([['harbour', 'harbor']]);
    await undo(message);
    await pair.waitFor();
    expect(JSON.parse(termFile())[list] ?? []).toEqual([]);
  }
});

test('a preferred term can be respelled, cancelled and undone, and the other gets a hint', async () => {
  const pair = await findPair();
  const prefer = async (spelling, key) => {
    await act(pair, 'Pick Preferred Term');
    await workbench.pick('instead of harbor');
    await page.locator('.quick-input-title', { hasText: 'Spell the Preferred Term' }).waitFor();
    expect(await page.locator('.quick-input-box input').inputValue()).toBe('harbour');
    await workbench.type(spelling);
    await page.keyboard.press(key);
  };
  await prefer('cancelled', 'Escape');
  for (const [use, insteadOf] of [
    ['haven', ['harbor', 'harbour']],
    ['harbor', ['harbour']],
    ['Harbour', ['harbor']],
  ]) {
    await prefer(use, 'Enter');
    await expect.poll(() => pair.count()).toBe(0);
    expect(JSON.parse(termFile()).preferred).toEqual([{ use, insteadOf }]);
    await undo(`“${use}” is preferred to “${insteadOf[0]}”`);
    await pair.waitFor();
  }
  await prefer('harbour', 'Enter');
  await workbench.openFile('american.md');
  await expect.poll(() => page.locator('.squiggly-info').count()).toBe(4);
});

test('Hide Term and Group Terms name their terms, and Undo takes out just that entry', async () => {
  const typed = '{\n  // ours\n  "stop": ["tide"]\n}\n';
  const root = folderWith({ ...notes(), 'start.md': 'A boat and a keel.', 'kindred.terms.json': typed });
  await workbench.openFolder(root);
  await workbench.openFile('start.md', 1, 4);
  await workbench.command('Kindred: Hide Term');
  await toast('“boat” is hidden').waitFor();
  expect(termFile(root)).toContain('"boat"');
  await undo('“boat” is hidden');
  await expect.poll(() => termFile(root)).toBe(typed);

  await workbench.command('Kindred: Group Terms');
  await workbench.rows.filter({ hasText: /^keel$/ }).click();
  await toast('“keel” counts as “boat”').waitFor();
  await workbench.openFile('start.md', 1, 15);
  await workbench.command('Kindred: Hide Term');
  await toast('“keel” is hidden').waitFor();
  await undo('“keel” counts as “boat”');
  await expect
    .poll(() => termFile(root).replace(/\s+/g, ' '))
    .toBe('{ // ours "stop": ["tide", "keel" ], "groups": [ ] } ');

  await workbench.command('Kindred: Hide Term');
  await toast('already').waitFor();
  expect(await toast('already').getByRole('button', { name: 'Undo' }).count()).toBe(0);
});

test('every competing pair of a kind can be reached', async () => {
  const lines = madeUpWords(60).map((word) => `A ${word}-line, the ${word}line, a ${word}-line and the ${word}line.`);
  await workbench.openFolder(folderWith({ ...notes(), 'lines.md': lines.join('\n\n') }));
  await workbench.command('Kindred: Find Competing Terms');
  const rows = rowsOf('Competing Terms');
  await expect.poll(text(rows.first())).toMatch(/^Spellings\s*60 pairs/);
  expect(await rows.nth(1).getAttribute('aria-setsize')).toBe('60');
});

test('an empty folder gets a plain message', async () => {
  await workbench.openFolder(folderWith());
  await workbench.command('Focus on Related Terms View');
  await expect.poll(text(workbench.view('Related Terms'))).toContain('There is no text here');
});

test('the preferred terms are put in through the refactor preview, in saved and unsaved text', async () => {
  const lists = '{ "preferred": [{ "use": "extension", "insteadOf": ["plugin"] }] }';
  const root = folderWith({
    'a.md': '\ufeffA plugin.\r\n`plugin`\r\n',
    'b.md': '# The plugin\n\nNone yet.',
    'kindred.terms.json': lists,
  });
  await workbench.openFolder(root);
  await workbench.openFile('b.md', 3, 1);
  await page.keyboard.type('Two plugins. ');
  await workbench.command('Kindred: Use Preferred Terms in All Files');
  const preview = page.locator('.bulk-edit-panel');
  await expect.poll(text(preview)).toMatch(/a\.md[^]*An extension/);
  expect(readFileSync(join(root, 'a.md'), 'utf8')).toContain('A plugin');
  await preview.getByRole('button', { name: 'Apply' }).click();
  await workbench.command('File: Save All Files');
  const saved = () => ['a.md', 'b.md'].map((name) => readFileSync(join(root, name), 'utf8'));
  await expect
    .poll(saved)
    .toEqual(['\ufeffAn extension.\r\n`plugin`\r\n', '# The plugin\n\nTwo extensions. None yet.']);
});
