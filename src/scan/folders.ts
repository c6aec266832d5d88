import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { foldPath } from '../text/paths';
import { textIfThere } from './disk';
import type { DirectoryEntry } from '../protocol/host';
import type { FileSystem } from './file-system';
import { IGNORE_FILES, Ignores } from './ignore-files';
import type { Root } from '../protocol/workspace';
import { MARKS_GENERATED_FOLDER, nameRules } from './rules';

/** A folder's entries, with the rules that hold for them. */
export interface Folder {
  /** '' or with a trailing slash. */
  path: string;
  entries: DirectoryEntry[];
  /** It is a virtualenv or the like. */
  isGenerated: boolean;
  /** Why an entry must not be read under any name: it is ignored, excluded or secret. */
  barred(name: string, kind: 'file' | 'folder'): string | undefined;
  /** Why an entry is not read under this name. */
  skipped(name: string, kind: 'file' | 'folder'): string | undefined;
  open(name: string): Promise<Folder>;
}

export function openRoot(root: Root, system: FileSystem): Promise<Folder> {
  const rules = nameRules(root);
  const { useIgnoreFiles } = root.settings;

  async function ignoresIn(path: string, entries: DirectoryEntry[], outer: Ignores): Promise<Ignores> {
    const relative = (inner: string): string => inner.slice(path.length);
    const isRepository = path && !root.virtual && entries.some(({ name }) => name === '.git');
    let ignores = (isRepository ? outer.inRepository(join(root.location, path), relative) : outer).entering(path);
    for (const file of IGNORE_FILES) {
      if (
        entries.some(
          ({ name, kind }) => name === file && (kind === 'file' || (kind === 'link' && file !== '.gitignore')),
        )
      )
        ignores = ignores.with(file, await textOf(path + file), relative);
    }
    return ignores;
  }

  const textOf = async (path: string): Promise<string> =>
    root.virtual ? legacyHookDecode(await system.read(path)) : textIfThere(join(root.location, path));

  async function open(path: string, outer: Ignores): Promise<Folder> {
    const entries = await system.list(path.slice(0, -1));
    const ignores = useIgnoreFiles ? await ignoresIn(path, entries, outer) : outer;
    let names: Set<string> | undefined;
    const hasSibling = (name: string): boolean =>
      (names ??= new Set(entries.map((entry) => foldPath(entry.name)))).has(foldPath(name));
    const ignored: Folder['barred'] = (name, kind) => ignores.reason(path + name + (kind === 'folder' ? '/' : ''));
    return {
      path,
      entries,
      isGenerated: path !== '' && entries.some(({ name }) => MARKS_GENERATED_FOLDER.test(name)),
      barred: (name, kind) => rules.barred(path + name, name, kind, hasSibling) ?? ignored(name, kind),
      skipped: (name, kind) =>
        rules.barred(path + name, name, kind, hasSibling) ?? rules[kind](path + name, name) ?? ignored(name, kind),
      open: (name) => open(`${path}${name}/`, ignores),
    };
  }

  return open('', root.virtual || !useIgnoreFiles ? new Ignores() : Ignores.above(root));
}
