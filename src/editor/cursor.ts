import { Disposable, Range, window, type Position, type TextDocument, type TextEditor } from 'vscode';
import type { OpenText } from '../protocol/host';
import type { Kindred } from './kindred';
import { fileOf } from './roots';

/** A document is sent whole, since whether a line is code depends on those above it. A huge one is sent in part. */
export const LONGEST_DOCUMENT = 400_000;
const AROUND = 20_000;
const LONGEST_SELECTION = 300;
const SETTLE_MS = 150;

export const isReadable = (document: TextDocument): boolean => document.uri.scheme !== 'output';

/** A cell or an untitled document has no extension to go by, but its language's id serves as one. */
export const nameOf = ({ uri, isUntitled, languageId }: TextDocument): string =>
  isUntitled || uri.scheme === 'vscode-notebook-cell' ? `text.${languageId}` : uri.path;

export const lengthOf = (document: TextDocument): number =>
  document.offsetAt(document.lineAt(document.lineCount - 1).range.end);

export function openText(document: TextDocument, range: Range): OpenText & { start: number } {
  const [from, to] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  const isWhole = lengthOf(document) <= LONGEST_DOCUMENT;
  const start = isWhole ? 0 : Math.max(0, from - AROUND);
  const text = document.getText(
    isWhole ? undefined : new Range(document.positionAt(start), document.positionAt(from + AROUND)),
  );
  return {
    name: nameOf(document),
    text,
    start,
    from: from - start,
    to: Math.min(text.length, to - start),
    file: fileOf(document.uri),
  };
}

export interface TermAt {
  text: string;
  range: Range;
  inCode: boolean;
}

/** The phrase, identifier or word at a position, found as the index finds them. */
export async function termAt(
  kindred: Kindred,
  document: TextDocument,
  position: Position,
): Promise<TermAt | undefined> {
  const open = openText(document, new Range(position, position));
  const span = await kindred.api.termAround(open);
  if (!span) return undefined;
  const range = new Range(document.positionAt(open.start + span.from), document.positionAt(open.start + span.to));
  return { text: open.text.slice(span.from, span.to).replace(/\s+/g, ' '), range, inCode: span.inCode };
}

/** A short selection, or else the term at the cursor. */
export async function termAtCursor(kindred: Kindred, editor = window.activeTextEditor): Promise<string | undefined> {
  if (!editor || !isReadable(editor.document)) return undefined;
  const { document, selection } = editor;
  const length = document.offsetAt(selection.end) - document.offsetAt(selection.start);
  const selected = length > LONGEST_SELECTION ? '' : document.getText(selection).replace(/\s+/g, ' ').trim();
  return selected || (await termAt(kindred, document, selection.active))?.text;
}

/** The term that a command is about: its argument, the tree item that it was run on, or what the cursor is on. */
export async function termFor(kindred: Kindred, given: unknown): Promise<string | undefined> {
  const term = typeof given === 'string' ? given : (given as { term?: unknown } | undefined)?.term;
  return typeof term === 'string' ? term : termAtCursor(kindred);
}

/** Calls the listener when the cursor comes to rest in a document. */
export function onCursor(listener: (editor: TextEditor) => void): Disposable {
  let timer: NodeJS.Timeout | undefined;
  const moved = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      () =>
        window.activeTextEditor && isReadable(window.activeTextEditor.document) && listener(window.activeTextEditor),
      SETTLE_MS,
    );
  };
  const selected = window.onDidChangeTextEditorSelection(
    ({ textEditor }) => textEditor === window.activeTextEditor && moved(),
  );
  return Disposable.from(selected, window.onDidChangeActiveTextEditor(moved), { dispose: () => clearTimeout(timer) });
}
