import { NotebookRange, Range, ViewColumn, window, workspace, type Uri } from 'vscode';
import type { Place } from '../../protocol/answers';
import type { Kindred } from '../kindred';
import { uriOf } from '../roots';

/** The index numbers a notebook's lines through its cells, with an empty line after each. */
async function openCell(uri: Uri, line: number, viewColumn?: ViewColumn): Promise<void> {
  const notebook = await workspace.openNotebookDocument(uri);
  let end = 0;
  const cell = Math.max(
    0,
    notebook.getCells().findIndex(({ document }) => line < (end += document.lineCount + 1)),
  );
  const editor = await window.showNotebookDocument(notebook, {
    viewColumn,
    selections: [new NotebookRange(cell, cell + 1)],
  });
  editor.revealRange(editor.selection);
}

export async function openPlace(kindred: Kindred, place: Place, viewColumn?: ViewColumn): Promise<void> {
  const [uri, column] = [uriOf(place), place.column ?? 0];
  const line = (await kindred.ask().lineOf(place)) - 1;
  if (/\.ipynb$/i.test(place.path)) return openCell(uri, line, viewColumn);
  await window.showTextDocument(uri, { viewColumn, selection: new Range(line, column, line, column) });
}

/** Where a webview opens files: beside itself, so that it stays in sight. */
export const columnBeside = (own: ViewColumn | undefined): ViewColumn =>
  own === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;

export function opening(kindred: Kindred): void {
  kindred.command('open', ({ place }: { place: Place }) => openPlace(kindred, place));
  kindred.command('openBeside', ({ place }: { place: Place }) => openPlace(kindred, place, ViewColumn.Beside));
}
