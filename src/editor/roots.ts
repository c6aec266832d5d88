import { FileType, Uri, workspace, type WorkspaceFolder } from 'vscode';
import type { FileRef } from '../protocol/answers';
import type { Host } from '../protocol/host';
import { rootSettings, type Root } from '../protocol/workspace';

export const folders = (): readonly WorkspaceFolder[] => workspace.workspaceFolders ?? [];

export function currentRoots(): Root[] {
  return folders().map(({ uri }) => {
    const settingsFor = (languageId?: string) =>
      workspace.getConfiguration(undefined, languageId ? { uri, languageId } : uri);
    // The editor's settings objects are proxies, which cannot be sent to a thread; `rootSettings` copies what it needs.
    const virtual = uri.scheme !== 'file';
    return {
      virtual,
      location: virtual ? uri.toString() : uri.fsPath,
      settings: rootSettings(
        (key, language) => settingsFor(language).get(key),
        settingsFor().inspect('files.encoding')?.languageIds,
      ),
    };
  });
}

export const uriOf = ({ root, path }: FileRef): Uri => Uri.joinPath(folders()[root].uri, path);

export const isCell = ({ scheme }: Uri): boolean => scheme === 'vscode-notebook-cell';

/** Undefined for a file outside the workspace. A cell has its notebook's path, under a scheme of its own. */
export function fileOf(uri: Uri): FileRef | undefined {
  const candidates = isCell(uri) ? folders().map((root) => root.uri.with({ path: uri.path })) : [uri];
  const folder = candidates.map(workspace.getWorkspaceFolder).find(Boolean);
  // Cutting by length holds where a Windows drive letter differs in case.
  return folder && { root: folder.index, path: uri.path.slice(folder.uri.path.length).replace(/^\/|\/$/g, '') };
}

/** With several roots, a path starts with its root's name. */
export const shownPath = ({ root, path }: FileRef): string =>
  folders().length > 1 ? `${folders()[root]?.name}/${path}` : path;

const inRoot = (location: string, path: string): Uri => Uri.joinPath(Uri.parse(location), path);

/** Errors lose their code on the way to a thread, so it goes into the message. */
async function withCode<Result>(work: Thenable<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw new Error((error as { code?: string }).code ?? (error as Error).message, { cause: error });
  }
}

/** How the engine reads roots that are not on disk. */
export const virtualFiles: Pick<Host, 'list' | 'stat' | 'read'> = {
  async list(location, path) {
    const entries = await withCode(workspace.fs.readDirectory(inRoot(location, path)));
    return entries.map(([name, type]) => ({
      name,
      kind:
        type & FileType.SymbolicLink
          ? 'link'
          : type === FileType.File
            ? 'file'
            : type === FileType.Directory
              ? 'folder'
              : 'other',
    }));
  },
  async stat(location, path) {
    const { size, mtime } = await withCode(workspace.fs.stat(inRoot(location, path)));
    return { size, version: String(mtime) };
  },
  // The bytes may be a view of a larger buffer, all of which a message would copy.
  read: async (location, path) => new Uint8Array(await withCode(workspace.fs.readFile(inRoot(location, path)))),
};
