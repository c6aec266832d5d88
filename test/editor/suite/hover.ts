import assert from 'node:assert/strict';
import { commands, ConfigurationTarget, Position, window, workspace } from 'vscode';
import { notes, TOPICS } from '../../fixtures/notes';
import { eventually, hoverOn, open, placesOf, set, uriOf, write } from './helpers';

const shown = (document, word) =>
  eventually(async () => (await hoverOn(document, word)) ?? assert.fail(`no hover on ${word}`));

/** A late hover is dropped too. Hovers are answered in order, so silence counts once one that was asked later shows. */
async function isSilent(document, word, beside, besideIn = document) {
  const [silent] = await eventually(async () => {
    const hovers = await Promise.all([hoverOn(document, word), hoverOn(besideIn, beside)]);
    assert.ok(hovers[1]);
    return hovers;
  });
  assert.equal(silent, undefined, word);
}

export async function hoverListsRelatedTermsOnTheRightWord() {
  const { terms, text } = await shown(await open('md', 'First line\r\n👩‍👩‍👧 كَتَبَ boats, and more'), 'boats');
  assert.equal(text, 'boats');
  assert.equal(terms.slice(0, 8).filter((term) => TOPICS.sailing.includes(term)).length, 8);
}

export async function hoverPicksTheMeaningOfItsParagraph(kindred) {
  const topics = { sailing: [...TOPICS.sailing, 'zorbak'], baking: [...TOPICS.baking, 'zorbak'] };
  await write('merged.md', Object.values(notes({ topics, count: 24, seed: 5 })).join('\n'));
  await eventually(async () => assert.deepEqual([...new Set(await placesOf(kindred, 'zorbak'))], ['merged.md']));
  for (const words of Object.values(topics)) {
    const document = await open('md', `The zorbak, with the ${words[1]}, the ${words[2]} and the ${words[3]}.`);
    await eventually(async () => {
      const { terms } = await shown(document, 'zorbak');
      assert.deepEqual(
        terms.slice(0, 5).filter((term) => !words.includes(term)),
        [],
      );
    });
  }
  await workspace.fs.delete(uriOf('merged.md'));
}

export async function theBackgroundSettingAppliesWithoutAReload(kindred) {
  const general = async () => (await kindred.ask().explain('boat', 'harbour', 1)).general;
  assert.ok((await general()) > 0);
  await set('background', 'off');
  await eventually(async () => assert.equal(await general(), 0));
  await set('background', 'missing.txt');
  await eventually(() => assert.match(kindred.status.backgroundError, /missing\.txt.*no such file/));
  await shown(await open('md', 'A boat.'), 'boat');
  await set('background', undefined);
  await eventually(async () => assert.ok((await general()) > 0));
  assert.equal(kindred.status.backgroundError, undefined);
}

export async function hoverIsSilentOnKeywordsStopWordsAndUnknownWords() {
  const document = await open('js', 'return raiseAnchor(); // the zeppelin');
  assert.equal((await shown(document, 'raiseAnchor')).text, 'raiseAnchor');
  for (const word of ['return', 'the', 'zeppelin']) await isSilent(document, word, 'raiseAnchor');
}

export async function hoverFollowsItsSettingAndToggle() {
  const document = await open('js', 'anchor(); // a boat');
  await set('hover', 'prose');
  await shown(document, 'boat');
  await isSilent(document, 'anchor', 'boat');
  await commands.executeCommand('kindred.toggleHover');
  assert.equal(workspace.getConfiguration('kindred').get('hover'), 'off');
  await commands.executeCommand('kindred.toggleHover');
  assert.equal(workspace.getConfiguration('kindred').get('hover'), 'prose');
  await set('hover', undefined);
}

export async function toggleHoverChangesTheSettingOfTheLanguage() {
  const [markdown, script] = [await open('md', 'A boat.'), await open('js', 'anchor();')];
  const settings = () => workspace.getConfiguration('kindred', markdown);
  await settings().update('hover', 'prose', ConfigurationTarget.Global, true);
  await window.showTextDocument(markdown);
  await shown(markdown, 'boat');
  await commands.executeCommand('kindred.toggleHover');
  await isSilent(markdown, 'boat', 'anchor', script);
  await commands.executeCommand('kindred.toggleHover');
  assert.equal(settings().get('hover'), 'prose');
  await settings().update('hover', undefined, ConfigurationTarget.Global, true);
}

export async function hoverFollowsUnsavedEdits() {
  const document = await open('md', 'A boat.');
  await shown(document, 'boat');
  const editor = await window.showTextDocument(document);
  await editor.edit((edit) => {
    edit.insert(new Position(0, 0), 'First\n\n');
    edit.insert(new Position(0, 7), ' An oven.');
  });
  assert.ok(TOPICS.baking.includes((await shown(document, 'oven')).terms[0]));
}

export async function hoverUsesTheChosenMeasure(kindred) {
  const document = await open('md', 'A boat.');
  await commands.executeCommand('kindred.chooseMeasure', 'prox');
  assert.deepEqual(
    (await shown(document, 'boat')).terms,
    (await kindred.ask().related('boat', 'prox', 10)).related.map(({ term }) => term),
  );
  await set('measure', undefined);
}

export async function hoverComesBackAfterTheWorkerDies(kindred) {
  const document = await open('md', 'A boat.');
  await shown(document, 'boat');
  await kindred.engine.kill();
  assert.deepEqual((await shown(document, 'boat')).terms.sort(), TOPICS.sailing.slice(1).sort());
}
