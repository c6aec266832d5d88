// What the repository and the packages need in order to work on other machines.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { root } from '../../scripts/build.mjs';
import { extensionPage } from '../../scripts/extension-page.mjs';
import { DESKTOP_VERSION } from '../../scripts/programs.mjs';
import { folderWith, removeFolders } from '../fixtures/folders';

afterAll(removeFolders);

const read = (path) => readFileSync(join(root, path), 'utf8');

test('a checkout with autocrlf keeps the line endings that Prettier wants', () => {
  const cwd = folderWith({ '.gitattributes': read('.gitattributes'), 'a.ts': 'one;\ntwo;\n' });
  const git = (...given) => execFileSync('git', ['-c', 'core.autocrlf=true', ...given], { cwd, stdio: 'pipe' });
  git('init');
  git('add', '--force', '.');
  rmSync(join(cwd, 'a.ts'));
  git('checkout', 'a.ts');
  expect(readFileSync(join(cwd, 'a.ts'), 'utf8')).toBe('one;\ntwo;\n');
});

test('the desktop editor is one that Kindred supports and that test-electron can start on macOS', () => {
  const minor = (version) => Number(version.split('.')[1]);
  expect(minor(DESKTOP_VERSION)).toBeGreaterThanOrEqual(minor(JSON.parse(read('package.json')).engines.vscode));
  expect(minor(DESKTOP_VERSION)).toBeLessThan(110);
});

test("the extension's page and changelog have no image or link that would be dead there", () => {
  const page = extensionPage(read('README.md'));
  expect(page).toMatch(/^# Kindred[^]*## Limits/);
  for (const text of [page, read('CHANGELOG.md')]) expect(text).not.toMatch(/\]\((?!https:)|npm start/);
});
