import assert from 'node:assert/strict';
import { commands, languages, window, workspace } from 'vscode';
import { eventually, hoverOn, open, read, uriOf, write } from './helpers';

const LISTS = 'kindred.terms.json';

/** Replaces the term lists, and waits until the editor and the engine have both seen it. */
async function withLists(kindred, text) {
  await write(LISTS, text);
  await kindred.engine.commands.refresh();
  await kindred.engine.commands.idle();
  const document = await workspace.openTextDocument(uriOf(LISTS));
  await window.showTextDocument(document);
  await commands.executeCommand('workbench.action.files.revert');
  await eventually(() => assert.equal(document.getText(), text));
}

const neighbours = async (kindred, term) =>
  (await kindred.ask().related(term, 'esa', 9)).related.map((each) => each.term);

export async function hidingAndGroupingKeepWhatWasTyped(kindred) {
  await withLists(kindred, '{\n  // ours\n  "version": 1\n}\n');
  assert.ok((await neighbours(kindred, 'boat')).includes('keel'));
  await commands.executeCommand('kindred.hideTerm', 'keel');
  await commands.executeCommand('kindred.groupTerms', 'mast', 'rudder');
  await eventually(async () =>
    assert.deepEqual(
      (await neighbours(kindred, 'boat')).filter((term) => ['keel', 'mast', 'rudder'].includes(term)),
      ['mast'],
    ),
  );
  assert.match(await read(LISTS), /\/\/ ours[^]*"keel"[^]*\["mast", "rudder"\]/);
}

export async function aMistakeIsShownAndNeverOverwritten(kindred) {
  const broken = '{\n  "stop": ["keel"\n  "mast"]\n}';
  await withLists(kindred, broken);
  await eventually(() =>
    assert.equal(languages.getDiagnostics(uriOf(LISTS)).find(({ source }) => source === 'Kindred').range.start.line, 2),
  );
  await commands.executeCommand('kindred.hideTerm', 'boat');
  assert.equal(await read(LISTS), broken);
}

async function withBytes(kindred, bytes) {
  await withLists(kindred, '{}');
  await workspace.fs.writeFile(uriOf(LISTS), bytes);
  await commands.executeCommand('workbench.action.files.revert');
  await eventually(() => assert.match(window.activeTextEditor.document.getText(), /caf/));
}

const LATIN_1 = Buffer.from('{ "stop": ["café"] }', 'latin1');
const savedBytes = async () => Buffer.from(await workspace.fs.readFile(uriOf(LISTS)));

export async function aFileInAnotherEncodingIsNeverOverwritten(kindred) {
  await withBytes(kindred, LATIN_1);
  await commands.executeCommand('kindred.hideTerm', 'boat');
  assert.deepEqual(await savedBytes(), LATIN_1);
  assert.equal(window.activeTextEditor.document.isDirty, false);
}

export async function aBrokenFileIsNotExportedAsAnEmptyRule(kindred) {
  await withLists(kindred, '{ "preferred": [');
  await commands.executeCommand('kindred.export', 'vale', uriOf('ignored/rule.yml'));
  await assert.rejects(read('ignored/rule.yml'));
}

export async function garganTextListsAreImported(kindred) {
  await withLists(kindred, '{}');
  await write('list.tsv', 'status\tlabel\tforms\nmap\tvessel\tboat|&|ship\n');
  await commands.executeCommand('kindred.importTermList', uriOf('list.tsv'));
  await eventually(async () => assert.equal((await kindred.ask().related('boat', 'esa', 1)).label, 'vessel'));
}

export async function aRejectedTermGetsAHintWithAQuickFix(kindred) {
  await withLists(kindred, '{ "preferred": [{ "use": "harbor", "insteadOf": ["harbour"] }] }');
  await write('hint.md', 'Two Harbours and a `harbour`.');
  const document = await workspace.openTextDocument(uriOf('hint.md'));
  const hints = () => languages.getDiagnostics(document.uri).filter(({ source }) => source === 'Kindred');
  await eventually(() => assert.equal(hints().length, 1));
  const actions = await commands.executeCommand(
    'vscode.executeCodeActionProvider',
    document.uri,
    hints()[0].range,
    'quickfix',
  );
  await workspace.applyEdit(actions.find(({ title }) => title.startsWith('Replace')).edit);
  assert.equal(document.getText(), 'Two Harbors and a `harbour`.');
  await eventually(() => assert.equal(hints().length, 0));
  await document.save();
}

export async function aHostileTermStaysTextInTheHover(kindred) {
  const hostile = '](command:evil) $(bug) <b>%22';
  await withLists(kindred, JSON.stringify({ groups: [[hostile, 'keel']] }));
  const document = await open('md', 'A boat.');
  await eventually(async () => {
    const { terms, markdown } = await hoverOn(document, 'boat');
    assert.ok(terms.includes(hostile));
    assert.doesNotMatch(markdown, /\]\(command:evil|\$\(|<b>/);
  });
  await withLists(kindred, '{}');
}
