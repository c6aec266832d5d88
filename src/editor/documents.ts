import { Disposable, workspace, type NotebookDocument, type Position, type Range, type TextDocument } from 'vscode';
import type { Engine } from '../engine/threads/client';
import type * as protocol from '../protocol/requests';
import { fileOf, isCell } from './roots';

export const isReadable = (document: TextDocument): boolean => document.uri.scheme !== 'output';

/** A cell or an untitled document has no extension to go by, but its language's id serves as one. */
const nameOf = ({ uri, isUntitled, languageId }: TextDocument): string =>
  isUntitled || isCell(uri) ? `text.${languageId}` : uri.path;

/** Places count a notebook's lines through all its cells, so a cell alone says nothing of them. */
const isAhead = ({ uri, isDirty }: TextDocument): boolean => isDirty && !isCell(uri) && fileOf(uri) !== undefined;

// The editor's own classes keep their fields private, and a message would carry those.
export const plainPosition = ({ line, character }: Position): protocol.Position => ({ line, character });
export const plainRange = ({ start, end }: Range): protocol.Range => ({
  start: plainPosition(start),
  end: plainPosition(end),
});

/**
 * Keeps the engine's copies of documents up to date, as a language client does. Other extensions open documents by the
 * hundred, so one is sent only when it is asked about or has unsaved edits. From then on, only its edits are.
 */
export class Documents {
  private readonly sent = new Set<string>();
  private readonly listeners = Disposable.from(
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const uri = document.uri.toString();
      // A new thread is sent the edited text, and must not get the edit as well.
      if (!this.engine.isRunning) return undefined;
      if (!this.sent.has(uri)) return isAhead(document) && this.share(document);
      const edits = contentChanges.map(({ range, text }) => ({ range: plainRange(range), text }));
      return this.tell(this.engine.commands.editDocument(uri, edits, isAhead(document)));
    }),
    workspace.onDidChangeNotebookDocument(
      ({ notebook, contentChanges, cellChanges }) =>
        (contentChanges.length > 0 || cellChanges.some(({ document }) => document)) && this.shareNotebook(notebook),
    ),
    workspace.onDidCloseTextDocument(({ uri }) => this.close(uri.toString())),
    workspace.onDidSaveNotebookDocument(({ uri }) => this.close(uri.toString())),
    workspace.onDidCloseNotebookDocument(({ uri }) => this.close(uri.toString())),
    // A file is named by the number of its root.
    workspace.onDidChangeWorkspaceFolders(() => this.engine.isRunning && this.startOver()),
  );

  constructor(
    private readonly engine: Engine,
    private readonly tell: (command: Promise<void>) => void,
  ) {}

  /** The URI by which questions can name the document. */
  share(document: TextDocument): string {
    const uri = document.uri.toString();
    if (!this.sent.has(uri) && !document.isClosed) {
      const [name, text, file] = [nameOf(document), document.getText(), fileOf(document.uri)];
      this.open({ uri, name, text, file, isAhead: isAhead(document) });
    }
    return uri;
  }

  startOver(): void {
    for (const uri of this.sent) this.close(uri);
    for (const document of workspace.textDocuments.filter(isAhead)) this.share(document);
    for (const notebook of workspace.notebookDocuments.filter(({ isDirty }) => isDirty)) this.shareNotebook(notebook);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** As the index reads a notebook: its cells, with an empty line after each. */
  private shareNotebook(notebook: NotebookDocument): void {
    const file = fileOf(notebook.uri);
    if (!file || !this.engine.isRunning) return;
    const text = notebook.getCells().map(({ document }) => `${document.getText()}\n\n`);
    this.open({ uri: notebook.uri.toString(), name: 'cells.txt', text: text.join(''), file, isAhead: true });
  }

  private open(document: protocol.OpenDocument): void {
    this.tell(this.engine.commands.openDocument(document));
    this.sent.add(document.uri);
  }

  private close(uri: string): void {
    if (this.sent.delete(uri) && this.engine.isRunning) this.tell(this.engine.commands.closeDocument(uri));
  }
}
