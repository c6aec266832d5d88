import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ConfigurationTarget, RelativePattern, workspace } from 'vscode';
import { globMatcher, tidyGlob } from '../../../src/text/globs';
import { foldPath } from '../../../src/text/paths';
import { eventually, placesOf, uriOf, write } from './helpers';

// No name is one accented letter: the editor's explorer takes `?` for a character, but its search for a byte.
const FOLDERS = ['a', 'b', 'Archive (old)', 'c++', '[a]', '!a', '@(a)', 'a,b', 'été'];
const FILES = ['a.md', 'b.md', 'ab.txt', 'a b.md', '(a).md', '$a^.md'];
const WILD = '* ** ** *.md a* ? ?.md [ab] [!a]* [a-b].md [[]a] {a,b} *.{md,txt} {a,b/a}.md *(old) @(a) (a).*'.split(
  ' ',
);

export async function globsExcludeWhatTheEditorsSearchDoes() {
  const segments = (choices, maxLength) => fc.array(fc.constantFrom(...choices), { minLength: 1, maxLength });
  const samples = (arbitrary, numRuns) => [
    ...new Set(fc.sample(arbitrary, { seed: 1, numRuns }).map((each) => each.flat().join('/'))),
  ];
  const paths = [...FILES, ...samples(fc.tuple(segments(FOLDERS, 2), fc.constantFrom(...FILES)), 80)];
  await Promise.all(paths.map((path) => write(`ignored/globs/${path}`, '')));
  const folder = uriOf('ignored/globs');
  let telling = 0;
  for (const glob of ['Archive (old)/**', ...samples(segments([...FOLDERS, ...FILES, ...WILD, ...WILD], 3), 200)]) {
    const found = await workspace.findFiles(new RelativePattern(folder, '**'), new RelativePattern(folder, glob));
    const isExcluded = globMatcher([tidyGlob(glob, folder.fsPath)]);
    assert.deepEqual(
      [glob, paths.filter((path) => !isExcluded(foldPath(path))).sort()],
      [glob, found.map(({ path }) => path.slice(folder.path.length + 1).normalize()).sort()],
    );
    if (found.length > 0 && found.length < paths.length) telling++;
  }
  assert.ok(telling > 40, `only ${telling} globs told files apart`);
}

export async function anExcludeWithAConditionAgreesWithTheEditorsSearch(kindred) {
  const settings = workspace.getConfiguration('files');
  await Promise.all(['built/a.js', 'built/a.ts', 'built/b.js'].map((path) => write(path, 'dinghy')));
  await settings.update('exclude', { '**/*.js': { when: '$(basename).ts' } }, ConfigurationTarget.Global);
  await eventually(async () =>
    assert.deepEqual((await placesOf(kindred, 'dinghy')).sort(), ['built/a.ts', 'built/b.js']),
  );
  const found = await workspace.findFiles('built/*');
  assert.deepEqual(found.map(({ path }) => path.slice(-4)).sort(), ['a.ts', 'b.js']);
  await settings.update('exclude', undefined, ConfigurationTarget.Global);
  await workspace.fs.delete(uriOf('built'), { recursive: true });
}

export async function anEncodingForOneLanguageIsFollowed(kindred) {
  const set = (value) =>
    workspace
      .getConfiguration('files', { languageId: 'plaintext' })
      .update('encoding', value, ConfigurationTarget.Global, true);
  await workspace.fs.writeFile(uriOf('old.txt'), Buffer.from('Une goélette.', 'latin1'));
  await write('new.md', 'Une goélette.');
  await eventually(async () => assert.deepEqual(await placesOf(kindred, 'goélette'), ['new.md']));
  await set('windows1252');
  await eventually(async () => assert.deepEqual((await placesOf(kindred, 'goélette')).sort(), ['new.md', 'old.txt']));
  await set(undefined);
}
