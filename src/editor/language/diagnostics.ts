import {
  CodeAction,
  CodeActionKind,
  Diagnostic,
  DiagnosticSeverity,
  languages,
  Range,
  workspace,
  WorkspaceEdit,
  type TextDocument,
} from 'vscode';
import type { Kindred } from '../kindred';
import { fileOf } from '../roots';

const TYPING_PAUSE_MS = 400;

type Marked = Diagnostic & { found: string; replacement: string };

/** Marks the uses of rejected terms in open documents, each with a quick fix. */
export function diagnostics(kindred: Kindred): void {
  const collection = languages.createDiagnosticCollection('kindred');
  const marked = new Map<TextDocument, Marked[]>();
  const timers = new Map<TextDocument, NodeJS.Timeout>();

  const forget = (document: TextDocument): void => {
    clearTimeout(timers.get(document));
    timers.delete(document);
    if (marked.delete(document)) collection.delete(document.uri);
  };

  async function check(document: TextDocument): Promise<void> {
    const isOurs = kindred.status.hasPreferences && (document.isUntitled || fileOf(document.uri));
    if (!isOurs) return forget(document);
    const { version } = document;
    const found = await kindred.quietly(kindred.ask().violationsIn(kindred.documents.share(document)));
    if (!found || document.isClosed || document.version !== version) return;
    const diagnostics = found.map(({ from, to, ...violation }) => {
      const range = new Range(document.positionAt(from), document.positionAt(to));
      const message = `Use “${violation.replacement}” instead of “${violation.found}”.`;
      return Object.assign(
        new Diagnostic(range, message, DiagnosticSeverity.Information),
        { source: 'Kindred' },
        violation,
      );
    });
    marked.set(document, diagnostics);
    collection.set(document.uri, diagnostics);
  }

  function provideCodeActions(document: TextDocument, range: Range): CodeAction[] {
    // The text may have moved since it was checked.
    const all = (marked.get(document) ?? []).filter(
      (violation) => document.getText(violation.range) === violation.found,
    );
    const fix = (title: string, diagnostics: Marked[]): CodeAction => {
      const edit = new WorkspaceEdit();
      for (const violation of diagnostics) edit.replace(document.uri, violation.range, violation.replacement);
      return Object.assign(new CodeAction(title, CodeActionKind.QuickFix), {
        edit,
        diagnostics,
        isPreferred: diagnostics.length === 1,
      });
    };
    const here = all.filter((violation) => violation.range.intersection(range)).slice(0, 5);
    const fixes = here.map((violation) => fix(`Replace with “${violation.replacement}”`, [violation]));
    return here.length > 0 && all.length > 1
      ? [...fixes, fix('Use the preferred terms throughout this file', all)]
      : fixes;
  }

  kindred.own(
    collection,
    languages.registerCodeActionsProvider(
      '*',
      { provideCodeActions },
      { providedCodeActionKinds: [CodeActionKind.QuickFix] },
    ),
    kindred.onNewAnswers(() => workspace.textDocuments.forEach((document) => void check(document))),
    workspace.onDidOpenTextDocument(check),
    workspace.onDidCloseTextDocument(forget),
    workspace.onDidChangeTextDocument(({ document }) => {
      clearTimeout(timers.get(document));
      if (kindred.status.hasPreferences)
        timers.set(
          document,
          setTimeout(() => void check(document), TYPING_PAUSE_MS),
        );
    }),
    { dispose: () => timers.forEach(clearTimeout) },
  );
}
