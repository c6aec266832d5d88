import assert from 'node:assert/strict';
import { commands, workspace } from 'vscode';
import { TOPICS } from '../../fixtures/notes';
import { eventually, hoverOn, open, set } from './helpers';

const shown = (document, word) =>
  eventually(async () => (await hoverOn(document, word)) ?? assert.fail(`no hover on ${word}`));

export async function hoverListsRelatedTermsOnTheRightWord() {
  const { terms, text } = await shown(await open('md', 'First line\r\n👩‍👩‍👧 كَتَبَ boats, and more'), 'boats');
  assert.equal(text, 'boats');
  assert.equal(terms.slice(0, 8).filter((term) => TOPICS.sailing.includes(term)).length, 8);
}

export async function hoverIsSilentOnKeywordsStopWordsAndUnknownWords() {
  const document = await open('js', 'return raiseAnchor(); // the zeppelin');
  assert.equal((await shown(document, 'raiseAnchor')).text, 'raiseAnchor');
  for (const word of ['return', 'the', 'zeppelin']) assert.equal(await hoverOn(document, word), undefined);
}

export async function hoverFollowsItsSettingAndToggle() {
  const document = await open('js', 'anchor(); // a boat');
  await set('hover', 'prose');
  await shown(document, 'boat');
  assert.equal(await hoverOn(document, 'anchor'), undefined);
  await commands.executeCommand('kindred.toggleHover');
  assert.equal(await hoverOn(document, 'boat'), undefined);
  await commands.executeCommand('kindred.toggleHover');
  assert.equal(workspace.getConfiguration('kindred').get('hover'), 'prose');
  await set('hover', undefined);
}

export async function hoverUsesTheChosenMeasure(kindred) {
  const document = await open('md', 'A boat.');
  await commands.executeCommand('kindred.chooseMeasure', 'prox');
  assert.deepEqual(
    (await shown(document, 'boat')).terms,
    (await kindred.api.related('boat', 'prox', 10)).related.map(({ term }) => term),
  );
  await set('measure', undefined);
}

export async function hoverComesBackAfterTheWorkerDies(kindred) {
  await kindred.engine.kill();
  assert.equal((await shown(await open('md', 'A boat.'), 'boat')).terms.length, 10);
}
