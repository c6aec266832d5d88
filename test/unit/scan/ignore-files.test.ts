import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { folderWith, writeFiles } from '../../fixtures/folders';
import { indexed, listed } from '../../fixtures/indexing';

let home;
beforeEach(() => {
  home = folderWith();
  for (const [name, value] of Object.entries({ HOME: home, XDG_CONFIG_HOME: '', GIT_CONFIG_NOSYSTEM: '1' }))
    vi.stubEnv(name, value);
  vi.stubEnv('GIT_CONFIG_GLOBAL', undefined);
  return vi.unstubAllEnvs;
});

const git = (cwd, ...given) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...given], { cwd, stdio: 'pipe' });

function repository(files, ...inner) {
  const folder = folderWith(files);
  for (const path of ['', ...inner]) git(join(folder, path), 'init', '--template=');
  return folder;
}

const notes = (...paths) => Object.fromEntries(paths.map((path) => [path, 'boat']));

const FOLDERS = ['a', 'b', 'ab', 'a b', '[a]', 'é'];
const FILES = ['a.md', 'b.md', 'ab.txt', 'a b.md', '#a.md', '!a.md', 'é.md'];
const path = fc
  .tuple(fc.array(fc.constantFrom(...FOLDERS), { maxLength: 3 }), fc.constantFrom(...FILES))
  .map(([folders, file]) => [...folders, file].join('/'));
const segment = fc.constantFrom(
  ...FOLDERS,
  ...FILES,
  ...String.raw`* * ** ** *.md a* *b* ? ?.md [ab] [!a]* [^b].md [a-b]* \[a\] \#a.md \!a.md a\ b a.* A.md {a,b}`.split(
    /(?<!\\) /,
  ),
);
const rule = fc
  .tuple(
    fc.constantFrom('', '', '!', '/', '!/'),
    fc.array(segment, { minLength: 1, maxLength: 3, size: 'xsmall' }),
    fc.constantFrom('', '', '/', ' ', '\r'),
  )
  .map(([start, segments, end]) => start + segments.join('/') + end);
const rules = fc.array(rule, { maxLength: 4 }).map((lines) => `${lines.join('\n')}\n`);

test('on random trees and rules, the files that are read are those that git check-ignore passes', async () => {
  const places = ['.gitignore', 'a/.gitignore', 'a/b/.gitignore', 'b/.gitignore', '.git/info/exclude'];
  let [passed, ignored] = [0, 0];
  const agrees = async (paths, global, texts, top) => {
    const folder = repository({
      ...notes(...paths, 'a/b.md'),
      ...Object.fromEntries(places.map((place, nth) => [place, texts[nth]])),
    });
    writeFiles(home, { '.config/git/ignore': global });
    const all = [...new Set([...paths, 'a/b.md'])];
    const byGit = (asked) =>
      spawnSync('git', ['check-ignore', '--stdin', '-z'], {
        cwd: folder,
        input: asked.join('\0'),
        encoding: 'utf8',
      }).stdout.split('\0');
    const gone = byGit(all);
    // A root that its repository ignores as a whole is read all the same; there is a test for that below.
    fc.pre(!top || !byGit(['a']).includes('a'));
    const expected = all
      .filter((each) => each.startsWith(top) && !gone.includes(each))
      .map((each) => each.slice(top.length));
    expect(await listed(join(folder, top))).toEqual(expected.sort());
    passed += expected.length;
    ignored += gone.length - 1;
  };
  const trees = fc.array(path, { minLength: 15, maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(trees, rules, fc.tuple(...places.map(() => rules)), fc.constantFrom('', '', 'a/'), agrees),
    { seed: 1, numRuns: 150 },
  );
  expect(Math.min(passed, ignored)).toBeGreaterThan(300);
});

test.each([
  ['its usual place', () => ({ '.config/git/ignore': 'a.md' })],
  [
    'core.excludesFile',
    () => ({ '.gitconfig': '[Core]\r\n\texcludesFile = "~/my ignore" ; mine\r\n', 'my ignore': 'a.md' }),
  ],
  [
    'an included file',
    () => ({ '.gitconfig': '[include]\npath = more', more: '[core] excludesfile=~/list', list: 'a.md' }),
  ],
  [
    'a file that is included for this repository',
    (folder) => ({
      '.gitconfig': `[includeIf "gitdir:${folder.replaceAll('\\', '/')}/"]\npath = yes\n[includeIf "gitdir:elsewhere/"]\npath = no`,
      yes: '[core]\nexcludesfile = ~/list',
      no: '[core]\nexcludesfile = ~/none',
      list: 'a.md',
    }),
  ],
])("Git's global ignore file is found in %s", async (_, files) => {
  const folder = repository(notes('a.md', 'b.md'));
  writeFiles(home, files(folder));
  expect(String(git(folder, 'check-ignore', 'a.md', 'b.md')).trim()).toBe('a.md');
  expect(await (await indexed(folder)).skipped()).toMatchObject({ 'a.md': "ignored by Git's global ignore file" });
  expect(await listed(folder)).toEqual(['b.md']);
});

test("a linked worktree follows its repository's info/exclude", async () => {
  const main = repository({ '.git/info/exclude': 'a.md' });
  git(main, 'commit', '--allow-empty', '-m', 'Start');
  const linked = join(folderWith(), 'linked');
  git(main, 'worktree', 'add', linked);
  writeFiles(linked, notes('a.md', 'b.md'));
  expect(await listed(linked)).toEqual(['b.md']);
});

test("outside a repository only the root's own ignore files apply, unless the editor's search is told to look further", async () => {
  writeFiles(home, { '.config/git/ignore': 'd.md' });
  const outer = folderWith({
    '.gitignore': 'a.md',
    '.ignore': 'b.md',
    'root/.gitignore': 'c.md',
    ...notes('root/a.md', 'root/b.md', 'root/c.md', 'root/d.md'),
  });
  const root = join(outer, 'root');
  expect(await listed(root)).toEqual(['a.md', 'b.md', 'd.md']);
  expect(await listed(root, { 'search.useParentIgnoreFiles': true })).toEqual(['d.md']);
  expect(await listed(root, { 'search.useGlobalIgnoreFiles': true })).toEqual(['a.md', 'b.md']);
  expect(await listed(root, { 'search.useIgnoreFiles': false })).toEqual(['a.md', 'b.md', 'c.md', 'd.md']);
});

test("an outer repository's rules end where a nested one starts", async () => {
  const files = {
    '.gitignore': 'a.md\ngone/',
    'inner/.git/info/exclude': 'b.md',
    ...notes('a.md', 'b.md', 'inner/a.md', 'inner/b.md', 'gone/c.md'),
  };
  const folder = repository(files, 'inner', 'gone');
  expect(await listed(folder)).toEqual(['b.md', 'inner/a.md']);
  expect(await listed(join(folder, 'inner'))).toEqual(['a.md']);
});

test('.ignore comes before .gitignore at any depth, and a change to either is followed', async () => {
  const index = await indexed(
    repository({
      '.ignore': 'a.md\n!b.md',
      'x/.gitignore': '!a.md\nb.md',
      'x/a.md': 'boat',
      'x/b.md': 'keel',
      'x/c.md': 'mast',
    }),
  );
  expect([index.terms().sort(), (await index.skipped())['x/a.md']]).toEqual([['keel', 'mast'], 'ignored by .ignore']);
  for (const [path, terms] of [
    ['.git/info/exclude', ['keel']],
    ['.ignore', ['boat']],
  ]) {
    writeFiles(index.folder, { [path]: 'c.md' });
    index.refresh([{ root: 0, path }]);
    await index.idle();
    expect(index.terms()).toEqual(terms);
  }
});

test.each([
  ['*\n', ['a.md', 'b.md']],
  ['notes/\nb.md\n', ['a.md']],
])('a root that its repository ignores with %j is read, since the user opened it', async (rules, read) => {
  expect(
    await listed(join(repository({ '.gitignore': rules, ...notes('notes/a.md', 'notes/b.md') }), 'notes')),
  ).toEqual(read);
});
