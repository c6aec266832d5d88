import { commands, EventEmitter, ProgressLocation, Uri, window, workspace, type CancellationToken } from 'vscode';
import type { Report } from '../../protocol/answers';
import { counted } from '../../protocol/wording';
import { signalOf } from '../cancellation';
import { inMarkdown } from '../escaping';
import type { Kindred } from '../kindred';
import { folders, shownPath } from '../roots';

const URI = Uri.from({ scheme: 'kindred', path: '/Workspace Analysis.md' });
const SKIPPED_SHOWN = 25;

function markdownOf({ files, bytes, articles, terms, tokens, keyTerms, skipped, skippedCounts }: Report): string {
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const reasons = Object.entries(skippedCounts).flatMap(([reason, count]) => {
    const paths = skipped.filter((file) => file.reason === reason).map((file) => `- ${inMarkdown(shownPath(file))}`);
    return [
      `### ${inMarkdown(reason[0].toUpperCase() + reason.slice(1))} (${count})`,
      [...paths, ...(count > paths.length ? [`- and ${count - paths.length} more`] : [])].join('\n'),
    ];
  });
  return [
    '# Workspace analysis',
    `Kindred read ${counted(files, 'file')} (${size}, ${counted(tokens, 'word')}), cut them into ${counted(articles, 'passage')} and learned ${counted(terms, 'term')}.`,
    '## Key terms',
    keyTerms.map(inMarkdown).join(' · ') || 'There is no text to learn from.',
    '## Skipped',
    reasons.length > 0
      ? 'The settings `kindred.include` and `kindred.exclude` narrow what is read.'
      : 'Nothing was skipped.',
    ...reasons,
  ].join('\n\n');
}

export function report(kindred: Kindred): void {
  const changed = new EventEmitter<Uri>();
  // The page is made when the editor asks for it, so one that was open before a reload fills again.
  const provideTextDocumentContent = (_: Uri, token: CancellationToken): Thenable<string> =>
    window.withProgress({ location: ProgressLocation.Window, title: 'Analyzing the workspace' }, () =>
      kindred
        .ask(signalOf(token))
        .report(SKIPPED_SHOWN)
        .then(markdownOf, (error: Error) => `# Workspace analysis\n\n${inMarkdown(error.message)}`),
    );
  kindred.own(
    changed,
    workspace.registerTextDocumentContentProvider(URI.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent,
    }),
  );
  kindred.command('analyzeWorkspace', async () => {
    if (folders().length === 0) return void window.showInformationMessage('Open a folder for Kindred to analyze.');
    changed.fire(URI);
    await workspace.openTextDocument(URI);
    await commands.executeCommand('markdown.showPreview', URI);
  });
}
