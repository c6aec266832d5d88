import { ProgressLocation, Range, window, workspace, WorkspaceEdit, type TextDocument } from 'vscode';
import { counted } from '../../protocol/wording';
import { signalOf } from '../cancellation';
import type { Kindred } from '../kindred';
import { fileOf, uriOf } from '../roots';

/** Each file is checked again as the editor holds it, so the edits fit its unsaved text and its encoding. */
async function fixesOf(kindred: Kindred, signal: AbortSignal) {
  const { violations } = await kindred.ask(signal).check({});
  const documents = new Set<TextDocument>(workspace.textDocuments.filter(({ uri }) => fileOf(uri)));
  for (const uri of new Map(violations.map((each) => [`${each.root}/${each.path}`, uriOf(each)])).values()) {
    if (!uri.path.endsWith('.ipynb')) documents.add(await workspace.openTextDocument(uri));
    else for (const { document } of (await workspace.openNotebookDocument(uri)).getCells()) documents.add(document);
  }
  const all = [];
  for (const document of documents) {
    const { version } = document;
    const found = await kindred.ask(signal).violationsIn(kindred.documents.share(document));
    for (const violation of found) all.push({ document, version, ...violation });
  }
  return all.filter(({ document, version }) => document.version === version);
}

export function fixing(kindred: Kindred): void {
  kindred.command('usePreferredTerms', async () => {
    const all = await window.withProgress(
      { location: ProgressLocation.Notification, title: 'Kindred: finding the rejected terms', cancellable: true },
      (_, token) => fixesOf(kindred, signalOf(token)),
    );
    const fixes = all.filter(({ whyNoFix }) => !whyNoFix);
    const left = all.length - fixes.length;
    const byHand = `${counted(left, 'use')} of rejected terms must be changed by hand, and ${left === 1 ? 'is' : 'are'} listed under Problems.`;
    if (left > 0 || fixes.length === 0)
      void window.showInformationMessage(
        `Kindred: ${left > 0 ? byHand : kindred.status.hasPreferences ? 'No rejected term is in use.' : 'No term is preferred yet. Find Competing Terms suggests some.'}`,
      );
    if (fixes.length === 0) return;
    const edit = new WorkspaceEdit();
    const label = 'Use the preferred terms';
    for (const { document, from, to, replacement } of fixes)
      edit.replace(document.uri, new Range(document.positionAt(from), document.positionAt(to)), replacement, {
        label,
        needsConfirmation: false,
      });
    // The preview opens only for an edit that needs confirming, and leaves such a one unticked. So that one changes nothing.
    const [{ document }] = fixes;
    edit.insert(document.uri, document.positionAt(Infinity), '', { label, needsConfirmation: true });
    await workspace.applyEdit(edit, { isRefactoring: true });
  });
}
