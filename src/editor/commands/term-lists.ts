import {
  Diagnostic,
  FileSystemError,
  languages,
  Range,
  window,
  workspace,
  WorkspaceEdit,
  type TextDocument,
  type Uri,
} from 'vscode';
import { TERM_FILE, type TermLists } from '../../protocol/term-lists';
import { termFor } from '../cursor';
import { counted } from '../../protocol/wording';
import { inMessage } from '../escaping';
import type { Kindred } from '../kindred';
import { pickTerm } from './look-up';
import { openPlace } from './opening';
import { fileOf, folders, uriOf } from '../roots';

const LARGEST_IMPORT = 16 * 1024 * 1024;

async function exists(uri: Uri): Promise<boolean> {
  try {
    return Boolean(await workspace.fs.stat(uri));
  } catch (error) {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return false;
    throw error;
  }
}

/** The first root's that has one, or else a new one in the first root. */
async function termFile(): Promise<Uri> {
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

/** Edits the file as a document, so that unsaved typing is kept and the change can be undone. */
export async function addToLists(kindred: Kindred, additions: Partial<TermLists>): Promise<Uri> {
  const document = await workspace.openTextDocument(await termFile());
  const encoding = workspace.getConfiguration('files', document).get('encoding', 'utf8');
  await checkEncoding(kindred, document, encoding);
  const { version } = document;
  const text = await kindred.ask().addToTermFile(document.getText(), additions, !encoding.startsWith('utf'));
  if (text === document.getText()) return document.uri;
  const edit = new WorkspaceEdit();
  edit.replace(document.uri, new Range(0, 0, document.lineCount, 0), text);
  const isSaved =
    document.version === version && (await workspace.applyEdit(edit)) && ((await document.save()) || !document.isDirty);
  if (!isSaved) throw new Error(`${TERM_FILE} could not be changed.`);
  await kindred.engine.commands.refresh([fileOf(document.uri)!]);
  return document.uri;
}

export function termLists(kindred: Kindred): void {
  const done = (what: string): void => void window.setStatusBarMessage(`Kindred: ${what} in ${TERM_FILE}`, 4000);

  kindred.command('hideTerm', async (given: unknown) => {
    const term = (await termFor(kindred, given)) ?? (await pickTerm(kindred, 'Hide Term'));
    if (!term) return;
    await addToLists(kindred, { stop: [term] });
    done('added a stop term');
  });

  kindred.command('groupTerms', async (given?: unknown, second?: unknown) => {
    const term = (await termFor(kindred, given)) ?? (await pickTerm(kindred, 'Group Terms'));
    // In the sidebar, a related term joins the term that the list is about.
    const query = (given as { listedFor?: string } | undefined)?.listedFor;
    const other =
      term &&
      (query ??
        (typeof second === 'string' ? second : await pickTerm(kindred, `Count as one term with “${term}”`, term)));
    if (!term || !other) return;
    await addToLists(kindred, { groups: [query ? [query, term] : [term, other]] });
    done('added a group');
  });

  kindred.command('editTermLists', async () => {
    const document = await workspace.openTextDocument(await termFile());
    await window.showTextDocument(document);
    if (!document.getText().trim()) await addToLists(kindred, {});
  });

  kindred.command('importTermList', async (given?: Uri) => {
    const uri =
      given ??
      (
        await window.showOpenDialog({
          title: 'Import a GarganText Term List',
          filters: { 'Term lists': ['tsv', 'csv', 'txt', 'json'] },
        })
      )?.[0];
    if (!uri) return;
    if ((await workspace.fs.stat(uri)).size > LARGEST_IMPORT) throw new Error('A term list may be 16 MB at most.');
    const lists = await kindred
      .ask()
      .readGarganText(await workspace.fs.readFile(uri), workspace.getConfiguration('files', uri).get('encoding'));
    await window.showTextDocument(await addToLists(kindred, lists));
    done(
      `imported ${counted(lists.stop.length, 'stop term')}, ${counted(lists.groups.length, 'group')} and ${counted(lists.phrases.length, 'phrase')}`,
    );
  });

  const problems = languages.createDiagnosticCollection('kindred-term-lists');
  let last: string | undefined;
  kindred.own(
    problems,
    kindred.onStatus(async ({ diagnostic }) => {
      if (diagnostic?.message === last) return;
      last = diagnostic?.message;
      problems.clear();
      if (!diagnostic) return;
      problems.set(uriOf(diagnostic), [
        Object.assign(
          new Diagnostic(new Range(diagnostic.line - 1, 0, diagnostic.line - 1, 1000), diagnostic.message),
          {
            source: 'Kindred',
          },
        ),
      ]);
      // Someone who is typing in the file sees the squiggle.
      if (window.activeTextEditor?.document.uri.toString() === uriOf(diagnostic).toString()) return;
      if (await window.showWarningMessage(inMessage(`Kindred: ${diagnostic.message}`), 'Open'))
        await kindred.quietly(openPlace(kindred, diagnostic));
    }),
  );
}
