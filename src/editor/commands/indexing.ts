import { commands, ConfigurationTarget, FileType, ProgressLocation, window, workspace } from 'vscode';
import { inMessage, inQuickPick } from '../escaping';
import type { Kindred } from '../kindred';
import { currentRoots, folders, shownPath } from '../roots';
import { backgroundSetting, onSetting } from '../settings';

const SCAN_SETTINGS = [
  'kindred.include',
  'kindred.exclude',
  'kindred.code',
  'kindred.cooccurrence',
  'kindred.background',
  'files.exclude',
  'files.encoding',
  'files.associations',
  'search.exclude',
  'search.useIgnoreFiles',
  'search.useParentIgnoreFiles',
  'search.useGlobalIgnoreFiles',
];
const AGREED = 'agreedToLargeWorkspace';
const DECLINED = 'declinedLargeWorkspace';

async function pickFolders(): Promise<void> {
  const listed = await Promise.all(
    folders().map(async ({ uri, index: root }) => {
      const entries = await workspace.fs.readDirectory(uri);
      return entries
        .filter(([name, type]) => type === FileType.Directory && !name.startsWith('.'))
        .map(([path]) => ({ root, path, label: inQuickPick(shownPath({ root, path })) }));
    }),
  );
  const picked = await window.showQuickPick(listed.flat(), {
    canPickMany: true,
    title: 'Pick the folders for Kindred to learn from',
  });
  if (!picked?.length) return;
  for (const { uri, index } of folders()) {
    // A character in brackets stands for itself in a glob.
    const globs = picked
      .filter(({ root }) => root === index)
      .map(({ path }) => `${path.replace(/[*?[{]/g, '[$&]')}/**`);
    const settings = workspace.getConfiguration('kindred', uri);
    // An empty list would include everything, so a root with no pick gets a glob that no file has.
    await settings.update(
      'include',
      globs.length > 0 ? globs : ['no folder was picked/**'],
      ConfigurationTarget.WorkspaceFolder,
    );
  }
}

async function tellOfBackground(error: string): Promise<void> {
  const message = inMessage(`Kindred: ${error} Meanwhile, lists come from the workspace alone.`);
  if (await window.showErrorMessage(message, 'Open Setting'))
    await commands.executeCommand('workbench.action.openSettings', 'kindred.background');
}

/** Decides what the engine indexes, and when. */
export function indexing(kindred: Kindred): void {
  const { workspaceState, globalStorageUri } = kindred.context;
  const open = (): Promise<void> =>
    kindred.engine.open({
      roots: currentRoots(),
      background: backgroundSetting(),
      cooccurrence: workspace.getConfiguration('kindred').get('cooccurrence') === 'article' ? 'article' : 'window',
      cacheFolder: globalStorageUri.fsPath,
      askIfLarge: !workspaceState.get(AGREED),
      patch: true,
      fit: true,
    });
  const reopen = (): void => void kindred.quietly(open());

  async function ask(): Promise<void> {
    const { phase, message } = kindred.status;
    const choices = phase === 'asking' ? ['Index It All', 'Pick Folders', 'Not Here'] : ['Pick Folders'];
    const choice = await window.showWarningMessage(
      inMessage(
        `Kindred: ${message}${phase === 'asking' ? ' Indexing it all takes a while and a lot of memory.' : ''}`,
      ),
      ...choices,
    );
    if (choice === 'Pick Folders') return pickFolders();
    if (choice === 'Not Here') return workspaceState.update(DECLINED, true);
    if (choice !== 'Index It All') return;
    await workspaceState.update(AGREED, true);
    await open();
  }

  let lastMessage: string | undefined;
  let lastError: string | undefined;
  kindred.own(
    workspace.onDidChangeWorkspaceFolders(reopen),
    workspace.onDidGrantWorkspaceTrust(reopen),
    onSetting(SCAN_SETTINGS, reopen),
    kindred.onStatus(({ message, isTooLarge, backgroundError }) => {
      if (backgroundError && backgroundError !== lastError) void kindred.quietly(tellOfBackground(backgroundError));
      lastError = backgroundError;
      if (message && message !== lastMessage) {
        kindred.log.warn(message);
        if (isTooLarge && !workspaceState.get(DECLINED)) void kindred.quietly(ask());
      }
      lastMessage = message;
    }),
  );

  kindred.command('resumeIndexing', () => (kindred.status.isTooLarge ? ask() : open()));
  kindred.command('cancelIndexing', () => kindred.engine.commands.stopIndexing());
  kindred.command('showLog', () => kindred.log.show());
  kindred.command('rebuildIndex', () =>
    window.withProgress(
      { location: ProgressLocation.Notification, title: 'Kindred: rebuilding the index', cancellable: true },
      async (_, token) => {
        token.onCancellationRequested(() => kindred.quietly(kindred.engine.commands.stopIndexing()));
        await open();
        await kindred.engine.commands.rebuild();
        await kindred.engine.commands.idle();
      },
    ),
  );
  // Starting a thread takes longer than the rest of activation, and other extensions may be waiting for that to end.
  const starting = setTimeout(reopen);
  kindred.own({ dispose: () => clearTimeout(starting) });
}
