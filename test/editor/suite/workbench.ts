import assert from 'node:assert/strict';
import { commands, extensions, lm, Selection, Uri, window, workspace } from 'vscode';
import { confirmedTool } from '../../../src/editor/commands/agent-tools';
import { TOPICS } from '../../fixtures/notes';
import { read, uriOf, write } from './helpers';

const { contributes } = extensions.getExtension('kindred.kindred').packageJSON;

export async function everyContributedCommandIsRegistered() {
  const registered = await commands.getCommands();
  assert.deepEqual(
    contributes.commands.filter(({ command }) => !registered.includes(command)),
    [],
  );
}

export async function theKeyBindingCollidesWithNothing() {
  const defaults = (await workspace.openTextDocument(Uri.parse('vscode://defaultsettings/keybindings.json'))).getText();
  const [{ key, mac, command }] = contributes.keybindings;
  const bound = [...defaults.matchAll(/"key": "(.*?)",\s+"command": "(.*?)"/g)];
  assert.ok(bound.length > 500);
  assert.deepEqual(
    bound.filter((match) => [key, mac].includes(match[1]) && match[2] !== command),
    [],
  );
}

export async function everyExportIsWritten() {
  const starts = {
    neighbours: 'term,related',
    matrix: ',',
    gexf: '<?xml',
    svg: '<svg',
    vectors: '',
    vale: 'extends: substitution',
  };
  for (const [id, start] of Object.entries(starts)) {
    await commands.executeCommand('kindred.export', id, uriOf(`ignored/${id}`));
    const text = await read(`ignored/${id}`);
    assert.ok(text.startsWith(start) && (id === 'vale' || text.includes('boat')), id);
  }
}

export async function aLinkIsInsertedInTheStyleOfTheDocument() {
  const place = { root: 0, path: 'baking/my (first) loaf.md', title: 'A [good] loaf' };
  for (const [name, before, link] of [
    ['a.md', 'See ', '[A \\[good\\] loaf](../baking/my%20%28first%29%20loaf.md)'],
    ['b.md', '[[other]] ', '[[my (first) loaf]]'],
  ]) {
    await write(`ignored/${name}`, before);
    const editor = await window.showTextDocument(uriOf(`ignored/${name}`));
    editor.selection = new Selection(0, before.length, 0, before.length);
    await commands.executeCommand('kindred.insertLink', { place });
    assert.equal(editor.document.getText(), before + link);
    await editor.document.save();
  }
}

export async function aToolAsksBeforeItAnswers() {
  const { confirmationMessages } = confirmedTool(({ query }) => query, assert.fail).prepareInvocation({
    input: { query: '![x](y)' },
  });
  assert.ok(confirmationMessages.message.value.includes('\\!\\[x\\]\\(y\\)'));
}

export async function theToolsAnswerALanguageModel() {
  const invoke = async (name, input) => JSON.parse((await lm.invokeTool(name, { input })).content[0].value);
  const [{ related }] = await invoke('kindred_relatedTerms', { terms: ['oven'] });
  assert.ok(TOPICS.baking.includes(related[0]));
  const [{ path, excerpt }] = await invoke('kindred_search', { query: 'comet' });
  assert.match(`${path} ${excerpt}`, /astronomy\/.*comet/);
}
