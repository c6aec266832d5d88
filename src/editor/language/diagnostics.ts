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
import type { Violation } from '../../protocol/answers';
import { inOneLine } from '../../protocol/wording';
import type { Kindred } from '../kindred';
import { fileOf } from '../roots';

const TYPING_PAUSE_MS = 400;

type Marked = Diagnostic & Omit<Violation, 'from' | 'to'>;

/** Marks the uses of rejected terms in open documents, each with a quick fix if one is sure to be right. */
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
      const { found, replacement, whyNoFix } = violation;
      const message = `Use “${inOneLine(replacement)}” instead of “${inOneLine(found)}”.${whyNoFix ? ` There is no automatic fix, as ${whyNoFix}.` : ''}`;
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
      (violation) => !violation.whyNoFix && document.getText(violation.range) === violation.found,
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
    const fixes = here.map((violation) => fix(`Replace with “${inOneLine(violation.replacement)}”`, [violation]));
    if (here.length === 0) return [];
    const title = 'Use the preferred terms throughout the workspace…';
    const everywhere = Object.assign(new CodeAction(title, CodeActionKind.QuickFix), {
      command: { title, command: 'kindred.usePreferredTerms' },
    });
    return [
      ...fixes,
      ...(all.length > 1 ? [fix('Use the preferred terms throughout this file', all)] : []),
      everywhere,
    ];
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
