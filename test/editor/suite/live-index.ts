import assert from 'node:assert/strict';
import {
  commands,
  NotebookCellData,
  NotebookCellKind,
  NotebookEdit,
  NotebookRange,
  Position,
  EventEmitter,
  FileSystemError,
  FileType,
  Position,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from 'vscode';
import { fileOf } from '../../../src/editor/roots';
import { eventually, placesOf, set, uriOf, write } from './helpers';

const isIn = (kindred, term, paths) => eventually(async () => assert.deepEqual(await placesOf(kindred, term), paths));

async function typeAndSave(uri, text) {
  const document = await workspace.openTextDocument(uri);
  const edit = new WorkspaceEdit();
  edit.insert(uri, new Position(0, 0), text);
  await workspace.applyEdit(edit);
  await document.save();
}

export async function aSaveChangesTheAnswers(kindred) {
  await typeAndSave(uriOf('baking/note-1.md'), 'A brioche.\n');
  await isIn(kindred, 'brioche', ['baking/note-1.md']);
}

export async function createdMovedAndDeletedFoldersAreFollowed(kindred) {
  await write('ignored/a.md', 'A catamaran.');
  await write('new/deep/a.md', 'A catamaran.');
  await isIn(kindred, 'catamaran', ['new/deep/a.md']);
  await workspace.fs.rename(uriOf('new'), uriOf('moved'));
  await isIn(kindred, 'catamaran', ['moved/deep/a.md']);
  await typeAndSave(uriOf('moved/deep/a.md'), 'A trimaran.\n');
  await isIn(kindred, 'trimaran', ['moved/deep/a.md']);
  await workspace.fs.delete(uriOf('moved'), { recursive: true });
  await isIn(kindred, 'catamaran', []);
}

export async function excludeAppliesWithoutAReload(kindred) {
  await set('exclude', ['other.md']);
  await isIn(kindred, 'quagga', []);
  await set('exclude', undefined);
  await isIn(kindred, 'quagga', ['other.md']);
}

export async function rebuildingGivesTheSameAnswers(kindred) {
  const before = await kindred.ask().related('boat', 'logsim', 10);
  const { version } = kindred.status;
  await commands.executeCommand('kindred.rebuildIndex');
  assert.ok(kindred.status.version > version);
  assert.deepEqual(await kindred.ask().related('boat', 'logsim', 10), before);
}

async function opened(kindred, term) {
  const [place] = await kindred.ask().concordance(term, 1);
  await commands.executeCommand('kindred.open', { place });
  return window.activeTextEditor;
}

export async function aPlaceOpensInTheRightOfTwoRootsWithOneName(kindred) {
  const { document, selection } = await opened(kindred, 'quagga');
  assert.equal(document.uri.toString(), uriOf('other.md', 1).toString());
  assert.equal(selection.active.character, 'A xylophone and a '.length);
}

export async function aPlaceFollowsUnsavedLines(kindred) {
  await write('log.md', 'Calm.\n\nA binnacle.\n');
  await isIn(kindred, 'binnacle', ['log.md']);
  const [place] = await kindred.ask().concordance('binnacle', 1);
  const editor = await window.showTextDocument(uriOf('log.md'));
  await editor.edit((edit) => edit.insert(new Position(0, 0), 'New.\n'.repeat(10)));
  await commands.executeCommand('kindred.open', { place });
  await eventually(() => assert.equal(editor.selection.active.line, 12));
}

export async function aPlaceInANotebookOpensItsCell(kindred) {
  const cell = (source) => ({ cell_type: 'markdown', metadata: {}, source });
  await write(
    'book.ipynb',
    JSON.stringify({
      nbformat: 4,
      nbformat_minor: 2,
      metadata: {},
      cells: [cell(['one\n', 'two']), cell(['A sextant.']), cell(['end'])],
    }),
  );
  await isIn(kindred, 'sextant', ['book.ipynb']);
  await opened(kindred, 'sextant');
  await eventually(() => assert.equal(window.activeNotebookEditor.selection.start, 1));

  const { notebook } = window.activeNotebookEditor;
  const [place] = (await kindred.ask().search('sextant', 1)).passages;
  const edit = new WorkspaceEdit();
  edit.set(notebook.uri, [
    NotebookEdit.insertCells(0, [new NotebookCellData(NotebookCellKind.Markup, 'new', 'markdown')]),
  ]);
  await workspace.applyEdit(edit);
  await eventually(async () => assert.equal(await kindred.ask().lineOf(place), place.line + 2));
  window.activeNotebookEditor.selection = new NotebookRange(0, 1);
  await commands.executeCommand('kindred.open', { place });
  await eventually(() => assert.equal(window.activeNotebookEditor.selection.start, 2));
  assert.deepEqual(fileOf(notebook.cellAt(2).document.uri), { root: 0, path: 'book.ipynb' });
}

export async function aVirtualRootIsIndexedAndOpened(kindred) {
  const bytes = Buffer.from('An astrolabe.');
  const missing = (uri) => Promise.reject(FileSystemError.FileNotFound(uri));
  const provider = {
    onDidChangeFile: new EventEmitter().event,
    watch: () => ({ dispose() {} }),
    stat: (uri) =>
      ['/', '/a.md'].includes(uri.path)
        ? { type: uri.path === '/' ? FileType.Directory : FileType.File, ctime: 0, mtime: 0, size: bytes.length }
        : missing(uri),
    ...Object.fromEntries(['createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [name, missing])),
    readDirectory: () => [['a.md', FileType.File]],
    readFile: (uri) => (uri.path === '/a.md' ? bytes : missing(uri)),
  };
  workspace.registerFileSystemProvider('memory', provider, { isReadonly: true });
  workspace.updateWorkspaceFolders(2, 0, { uri: Uri.parse('memory:/') });
  await isIn(kindred, 'astrolabe', ['a.md']);
  assert.equal((await opened(kindred, 'astrolabe')).document.uri.toString(), 'memory:/a.md');
}
