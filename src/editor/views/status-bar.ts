import { commands, MarkdownString, StatusBarAlignment, window } from 'vscode';
import type { Status } from '../../protocol/host';
import { counted } from '../../protocol/wording';
import { commandLink, inMarkdown } from '../escaping';
import type { Kindred } from '../kindred';
import { folders } from '../roots';

function describe({ phase, progress, message = '', files, terms }: Status): { text: string; detail: string } {
  switch (phase) {
    case 'scanning':
      return {
        text: `$(sync~spin) Kindred: reading${progress ? ` ${Math.round(100 * progress)}%` : ''}`,
        detail: 'Reading files.',
      };
    case 'counting':
      return { text: '$(sync~spin) Kindred: counting', detail: 'Counting terms.' };
    case 'fitting':
      return {
        text: '$(sync~spin) Kindred: refining',
        detail: 'ESA, LogSim, prox and COALS answer now. The blend gets better once the SVD is fitted.',
      };
    case 'ready':
      return { text: '$(type-hierarchy) Kindred', detail: `${counted(terms, 'term')} from ${counted(files, 'file')}.` };
    default:
      return { text: '$(debug-pause) Kindred: paused', detail: message };
  }
}

export function statusBar(kindred: Kindred): void {
  const item = window.createStatusBarItem('kindred.status', StatusBarAlignment.Right);
  item.name = 'Kindred';
  const context = new Map<string, unknown>();
  const show = (status: Status): void => {
    const { text, detail } = describe(status);
    const isPaused = status.phase === 'stopped' || status.phase === 'asking';
    const [label, command] = isPaused
      ? ['Resume', 'kindred.resumeIndexing']
      : status.phase === 'ready'
        ? ['Analyze Workspace', 'kindred.analyzeWorkspace']
        : ['Cancel', 'kindred.cancelIndexing'];
    item.text = text;
    // Without it, a screen reader is given the tooltip's Markdown.
    item.accessibilityInformation = { label: `${text.replace(/^\$\S+ /, '')}. ${detail}` };
    item.tooltip = new MarkdownString(
      `${inMarkdown(detail)}\n\n${commandLink(label, command)} · ${commandLink('Show Log', 'kindred.showLog')}`,
    );
    item.tooltip.isTrusted = { enabledCommands: [command, 'kindred.showLog'] };
    item.command = isPaused ? command : 'kindred.similarity.focus';
    if (folders().length > 0) item.show();
    else item.hide();
    const state =
      isPaused && status.version === 0
        ? 'paused'
        : status.version === 0
          ? 'indexing'
          : status.terms === 0
            ? 'empty'
            : 'ready';
    for (const [key, value] of Object.entries({ state, isPaused, isWorking: !isPaused && status.phase !== 'ready' })) {
      if (context.get(key) !== value) void commands.executeCommand('setContext', `kindred.${key}`, value);
      context.set(key, value);
    }
  };
  kindred.own(item, kindred.onStatus(show));
  show(kindred.status);
}
