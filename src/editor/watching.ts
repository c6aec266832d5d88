import { window, workspace, type Uri } from 'vscode';
import type { FileRef } from '../protocol/answers';
import type { Kindred } from './kindred';
import { fileOf } from './roots';

/** A branch switch is a burst of events. It becomes one update once they pause, or after a while if they never do. */
const QUIET_MS = 200;
const LONGEST_WAIT_MS = 5000;
/** With more paths than this, checking everything is quicker. */
const MAX_PATHS = 1000;

/**
 * The watcher drops events and reports stale paths, so events are only hints of where to look. Saves and the window's
 * regaining focus cover what it misses.
 */
export function watching(kindred: Kindred): void {
  const changed = new Map<string, FileRef>();
  const deleted = new Set<string>();
  let checkAll = false;
  let timer: NodeJS.Timeout | undefined;
  let waitingSince = 0;

  const refresh = (files?: FileRef[]): void => void kindred.quietly(kindred.engine.commands.refresh(files));
  const flush = (): void => {
    refresh(checkAll ? undefined : [...changed.values()]);
    changed.clear();
    [checkAll, timer] = [false, undefined];
  };
  const note = (uri: Uri): void => {
    const file = fileOf(uri);
    if (!file || /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/.test(file.path)) return;
    // After a folder is renamed, edits inside it are reported under its old path.
    const isStale = [...uri.path.matchAll(/\//g)].some(({ index }) => deleted.has(uri.path.slice(0, index)));
    checkAll ||= isStale || changed.size >= MAX_PATHS;
    if (!checkAll) changed.set(uri.toString(), file);
    if (!timer) waitingSince = Date.now();
    if (timer && Date.now() - waitingSince > LONGEST_WAIT_MS) return;
    clearTimeout(timer);
    timer = setTimeout(flush, QUIET_MS);
  };
  const noteDeleted = (uri: Uri): void => {
    note(uri);
    if (deleted.size >= MAX_PATHS) deleted.delete(deleted.values().next().value!);
    deleted.add(uri.path);
  };
  const saved = ({ uri }: { uri: Uri }): void => {
    const file = fileOf(uri);
    if (file) refresh([file]);
  };

  const watcher = workspace.createFileSystemWatcher('**/*');
  let wasFocused = window.state.focused;
  kindred.own(
    watcher,
    watcher.onDidCreate((uri) => {
      deleted.delete(uri.path);
      note(uri);
    }),
    watcher.onDidChange(note),
    watcher.onDidDelete(noteDeleted),
    workspace.onDidSaveTextDocument(saved),
    workspace.onDidSaveNotebookDocument(saved),
    workspace.onDidCreateFiles(({ files }) => files.forEach(note)),
    workspace.onDidDeleteFiles(({ files }) => files.forEach(note)),
    workspace.onDidRenameFiles(({ files }) => files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach(note)),
    window.onDidChangeWindowState(({ focused }) => {
      if (focused && !wasFocused) refresh();
      wasFocused = focused;
    }),
    { dispose: () => clearTimeout(timer) },
  );
}
