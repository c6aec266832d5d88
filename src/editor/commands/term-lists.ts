import { Diagnostic, languages, Range, window, workspace, type Uri } from 'vscode';
import { TERM_FILE } from '../../protocol/term-lists';
import { termFor } from '../cursor';
import { counted } from '../../protocol/wording';
import { inMessage } from '../escaping';
import type { Kindred } from '../kindred';
import { pickTerm } from './look-up';
import { openPlace } from './opening';
import { addToLists, decide, groupTerms, termFile } from './term-file';
import { uriOf } from '../roots';

const LARGEST_IMPORT = 16 * 1024 * 1024;

export function termLists(kindred: Kindred): void {
  kindred.command('hideTerm', async (given: unknown) => {
    const term = ((await termFor(kindred, given)) ?? (await pickTerm(kindred, 'Hide Term')))?.trim();
    if (term) await decide(kindred, { stop: [term] }, `“${term}” is hidden`);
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
    const [head, member] = query ? [query, term] : [term, other];
    await groupTerms(kindred, head.trim(), member.trim());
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
    await window.showTextDocument((await addToLists(kindred, lists)).uri);
    window.setStatusBarMessage(
      `Kindred: imported ${counted(lists.stop.length, 'stop term')}, ${counted(lists.groups.length, 'group')} and ${counted(lists.phrases.length, 'phrase')} in ${TERM_FILE}`,
      4000,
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
