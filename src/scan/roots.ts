export interface RootSettings {
  /** Globs. If there are any, only files that match one are read. */
  include: string[];
  exclude: string[];
  useIgnoreFiles: boolean;
  /** As VS Code names it, or a WHATWG label. */
  encoding: string;
  commentsOnly: boolean;
}

export interface Root {
  name: string;
  /** A path on disk, or for a virtual root, its URI. */
  location: string;
  virtual: boolean;
  settings: RootSettings;
}

type Globs = Record<string, unknown>;

const enabled = (globs: unknown): string[] =>
  Object.keys(globs ?? {}).filter((glob) => (globs as Globs)[glob] === true);
const strings = (list: unknown): string[] =>
  [list].flat().filter((item): item is string => typeof item === 'string' && item !== '');

/** In our own settings `*.txt` means any depth, as it does in the editor's search box. */
const ownGlobs = (list: unknown): string[] =>
  strings(list).map((glob) => (/^\*[^/\\]*$/.test(glob) && glob !== '**' ? `**/${glob}` : glob));

/** The editor and the command line both come through here, so they index the same files. */
export function rootSettings(get: (key: string) => unknown): RootSettings {
  return {
    include: ownGlobs(get('kindred.include')),
    exclude: [
      ...enabled({ ...(get('files.exclude') as Globs), ...(get('search.exclude') as Globs) }),
      ...ownGlobs(get('kindred.exclude')),
    ],
    useIgnoreFiles: get('search.useIgnoreFiles') !== false,
    encoding: strings(get('files.encoding'))[0] ?? 'utf8',
    commentsOnly: get('kindred.code') === 'commentsAndStrings',
  };
}
