import { expect, test } from 'vitest';
import { indexed } from '../../fixtures/indexing';
import { notes } from '../../fixtures/notes';

async function rows(files, kind, settings?) {
  const pairs = await (await indexed(files, { settings })).competing();
  return pairs.filter((pair) => pair.kind === kind).map(({ a, b }) => `${a} / ${b}`);
}

/** Each sentence is a paragraph, among notes on other things. */
const among = (...sentences) => ({ ...notes(), 'page.md': sentences.join('\n\n') });

test.each([
  ['We support ActiveX controls (formerly OLE controls) here.', 'ActiveX controls / OLE controls'],
  ['Go to Team Hub, formerly known as Project Center, and sign in.', 'Team Hub / Project Center'],
  ['Last year Quill was renamed to Inkwell.', 'Inkwell / Quill'],
  ['The control bars are now called panes.', 'panes / control bars'],
  ['Each lives in a workspace, previously called a project.', 'workspace / project'],
  ['Inkwell used to be called Quill.', 'Inkwell / Quill'],
  ['We renamed Quill to Inkwell in May.', 'Inkwell / Quill'],
  ['The `to_json` method has been renamed to `to_plain`. Call `to_json` first.', 'to_plain / to_json'],
  ['Release it if you have previously called `LockBuffer`.', undefined],
  ['The handler is now called for each message.', undefined],
  ['`flush` is now called automatically.', undefined],
  ['The method was renamed to Open.', undefined],
  ['This feature was previously known as Quill.', undefined],
  ['It replaces the region formerly stored there.', undefined],
  ['Give the port (formerly optional).', undefined],
  ['We met in Leeds, formerly a village.', undefined],
])('a stated rename has the new name first: %s', async (text, row) => {
  expect(await rows(among(text), 'rename')).toEqual(row ? [row] : []);
});

test.each([
  [['Query the database.', 'Sort the data based on age.'], undefined],
  [['Query the database.', 'Back it with two data bases.'], 'data base / database'],
  [['Check the login.', 'Read the log in this case.'], undefined],
  [['It needs a setup.', 'You can set up a host.'], undefined],
  [['You can setup a proxy.', 'You can set up a host.'], 'set up / setup'],
  [['Write server-side code.', 'It runs on the server side.'], undefined],
  [['Write server-side code.', 'Keep server-side state.', 'Read server side logs.'], 'server-side / server side'],
  [['Plug-in one.', 'Plug-in two.', '# Add a Plug-in', 'Add a plug-in.', 'Add a plugin.'], 'plug-in / plugin'],
  [['We run Home Assistant.', 'It talks to Home Assistant.', 'Ask homeassistant.'], 'Home Assistant / homeassistant'],
])('spellings compete only in the same role, and are shown as in mid-sentence: %j', async (sentences, row) => {
  expect(await rows(among(...sentences), 'spelling')).toEqual(row ? [row] : []);
});

/** Every third note has the second word for the first, and the others have the third, if there is one. */
const replacing = (word, rival, usual = word) =>
  Object.fromEntries(
    Object.entries(notes({ count: 120, sentences: 10 })).map(([path, text], nth) => [
      path,
      text.replaceAll(word, nth % 3 ? usual : rival),
    ]),
  );

test.each([
  ['a synonym', 'boat', 'ship', ['boat / ship']],
  ['a coinage', 'boat', 'vorpak', ['boat / vorpak']],
  ['an unrelated word', 'boat', 'tax', []],
  ['an opposite', 'import', 'export', []],
  ['a sibling', 'summer', 'winter', []],
])('in the place of a word, %s', async (_, usual, rival, expected) => {
  expect(await rows(replacing('boat', rival, usual), 'synonym')).toEqual(expected);
});

test('a clear synonym is found with the background off', async () => {
  expect(await rows(replacing('boat', 'ship'), 'synonym', { 'kindred.background': 'off' })).toEqual(['boat / ship']);
});

test('a word that only starts like another is no abbreviation of it', async () => {
  expect(await rows(replacing('boat', 'repo', 'repository'), 'abbreviation')).toEqual(['repository / repo']);
  expect(await rows(replacing('boat', 'car', 'carpet'), 'abbreviation')).toEqual([]);
  expect(await rows(replacing('boat', '`repo`', 'repository'), 'abbreviation')).toEqual([]);
});
