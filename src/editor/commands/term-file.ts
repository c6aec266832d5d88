import { FileSystemError, Range, window, workspace, WorkspaceEdit, type TextDocument, type Uri } from 'vscode';
import { TERM_FILE, type TermLists } from '../../protocol/term-lists';
import { inMessage } from '../escaping';
import type { Kindred } from '../kindred';
import { fileOf, folders, uriOf } from '../roots';

async function exists(uri: Uri): Promise<boolean> {
  try {
    return Boolean(await workspace.fs.stat(uri));
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return false;
    throw error;
  }
}

/** The first root's that has one, or else a new one in the first root. */
export async function termFile(): Promise<Uri> {
  if (folders().length === 0) throw new Error('Open a folder first.');
  const uris = folders().map(({ index }) => uriOf({ root: index, path: TERM_FILE }));
  const found = uris[(await Promise.all(uris.map(exists))).indexOf(true)];
  if (!found) await workspace.fs.writeFile(uris[0], new Uint8Array(0));
  return found ?? uris[0];
}

/** The editor shows bytes that it cannot decode as replacement characters, and a save would make those the text. */
async function checkEncoding(kindred: Kindred, document: TextDocument, encoding: string): Promise<void> {
  const saved = await kindred.quietly(
    kindred.ask().decodeTermFile(await workspace.fs.readFile(document.uri), encoding),
  );
  if (saved === undefined || (document.getText().includes('\ufffd') && !saved.includes('\ufffd'))) {
    throw new Error(
      `${TERM_FILE} was not changed, because it is not saved as ${encoding}. Run Reopen with Encoding on it, then Save with Encoding.`,
    );
  }
}

interface Change {
  uri: Uri;
  before: string;
  after: string;
}

/** Edits the file as a document, so that unsaved typing is kept and the editor's own undo works. */
async function rewrite(
  kindred: Kindred,
  uri: Uri,
  change: (text: string, encoding: string) => string | Promise<string>,
): Promise<Change> {
  const document = await workspace.openTextDocument(uri);
  const encoding = workspace.getConfiguration('files', document).get('encoding', 'utf8');
  await checkEncoding(kindred, document, encoding);
  const [{ version }, before] = [document, document.getText()];
  const after = await change(before, encoding);
  if (after === before) return { uri, before, after };
  const edit = new WorkspaceEdit();
  edit.replace(uri, new Range(0, 0, document.lineCount, 0), after);
  const isSaved =
    document.version === version && (await workspace.applyEdit(edit)) && ((await document.save()) || !document.isDirty);
  if (!isSaved) throw new Error(`${TERM_FILE} could not be changed.`);
  await kindred.engine.commands.refresh([fileOf(uri)!]);
  return { uri, before, after };
}

export const addToLists = async (kindred: Kindred, additions: Partial<TermLists>): Promise<Change> =>
  rewrite(kindred, await termFile(), (text, encoding) =>
    kindred.ask().addToTermFile(text, additions, !encoding.startsWith('utf')),
  );

async function undo(kindred: Kindred, added: Change, entry: Partial<TermLists>): Promise<void> {
  // Going back also restores the lines that adding had to break. A new file must not be left empty, which is no JSON.
  const { before, after } = await rewrite(kindred, added.uri, (text) =>
    text === added.after && added.before.trim() ? added.before : kindred.ask().removeFromTermFile(text, entry),
  );
  if (after === before) throw new Error(`Nothing was undone, as that entry of ${TERM_FILE} was changed or removed.`);
}

/** Adds one entry, tells its `outcome` and offers to undo it. It does not wait for the user's answer. */
export async function decide(kindred: Kindred, entry: Partial<TermLists>, outcome: string): Promise<void> {
  const added = await addToLists(kindred, entry);
  if (added.after === added.before) {
    void window.showInformationMessage(inMessage(`Kindred: ${outcome}. That was in ${TERM_FILE} already.`));
    return;
  }
  void Promise.resolve(window.showInformationMessage(inMessage(`Kindred: ${outcome}. Saved in ${TERM_FILE}.`), 'Undo'))
    .then((choice) => choice && undo(kindred, added, entry))
    .catch((error: Error) => window.showErrorMessage(inMessage(`Kindred: ${error.message}`)));
}

export const groupTerms = (kindred: Kindred, head: string, member: string): Promise<void> =>
  decide(kindred, { groups: [[head, member]] }, `“${member}” counts as “${head}”`);
