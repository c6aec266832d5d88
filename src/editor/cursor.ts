import { Disposable, window, type Selection, type TextDocument, type TextEditor } from 'vscode';
import type { Subject } from '../protocol/webviews';
import { isReadable, plainPosition } from './documents';
import type { Kindred } from './kindred';

const MAX_SELECTION = 300;
const SETTLE_MS = 150;

function activeEditor(): TextEditor | undefined {
  const editor = window.activeTextEditor;
  return editor && isReadable(editor.document) ? editor : undefined;
}

/** The text that the user is in. A notebook's cell that is selected but not being edited has no cursor. */
export function activeText(): { document: TextDocument; selection?: Selection } | undefined {
  const [editor, notebook] = [activeEditor(), window.activeNotebookEditor];
  const cell = notebook?.notebook.getCells(notebook.selection).at(0);
  return !cell || cell.document === editor?.document ? editor : { document: cell.document };
}

/** A short selection, or else the term at the cursor, with the words around it. */
export async function subjectAtCursor(kindred: Kindred): Promise<Subject | undefined> {
  const editor = activeEditor();
  if (!editor) return undefined;
  const { document, selection } = editor;
  const length = document.offsetAt(selection.end) - document.offsetAt(selection.start);
  const selected = length > MAX_SELECTION ? '' : document.getText(selection).replace(/\s+/g, ' ').trim();
  const place = [kindred.documents.share(document), plainPosition(selection.active)] as const;
  const term = selected || (await kindred.ask().termAt(...place))?.text;
  return term ? { term, context: await kindred.ask().contextAt(...place) } : undefined;
}

/** The term that a command is about: its argument, the tree item that it was run on, or what the cursor is on. */
export async function subjectFor(kindred: Kindred, given: unknown): Promise<Subject | undefined> {
  const term = typeof given === 'string' ? given : (given as { term?: unknown } | undefined)?.term;
  return typeof term === 'string' ? { term } : subjectAtCursor(kindred);
}

export const termFor = async (kindred: Kindred, given: unknown): Promise<string | undefined> =>
  (await subjectFor(kindred, given))?.term;

/** Calls the listener when the cursor comes to rest in a document. */
export function onCursor(listener: () => void): Disposable {
  let timer: NodeJS.Timeout | undefined;
  const moved = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => activeText() && listener(), SETTLE_MS);
  };
  const selected = window.onDidChangeTextEditorSelection(
    ({ textEditor }) => textEditor === window.activeTextEditor && moved(),
  );
  return Disposable.from(
    selected,
    window.onDidChangeActiveTextEditor(moved),
    window.onDidChangeActiveNotebookEditor(moved),
    window.onDidChangeNotebookEditorSelection(moved),
    { dispose: () => clearTimeout(timer) },
  );
}
