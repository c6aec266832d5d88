export interface RootSettings {
  /** Globs. If there are any, only files that match one are read. */
  include: string[];
  exclude: string[];
  /** Globs that exclude a file only beside another, named as in `$(basename).ts`. */
  excludeWhen: { glob: string; when: string }[];
  useIgnoreFiles: boolean;
  useParentIgnoreFiles: boolean;
  useGlobalIgnoreFiles: boolean;
  /** As VS Code names it, or a WHATWG label. */
  encoding: string;
  /** For the languages that have one of their own. */
  encodings: Map<string, string>;
  /** Globs, and the language of the files that they match. */
  associations: [glob: string, language: string][];
  commentsOnly: boolean;
}

export interface Root {
  /** A path on disk, or for a virtual root, its URI. */
  location: string;
  virtual: boolean;
  settings: RootSettings;
}

/** How prox and LogSim count two terms as meeting: within four terms of each other, or in one passage. */
export type Cooccurrence = 'window' | 'article';

export interface BackgroundSetting {
  /** `english`, `off`, or the path of a word2vec text file. A relative one starts at the first root. */
  name: string;
  /** The name comes from a workspace that is not trusted, so the file must be inside it. */
  isConfined: boolean;
}

export const backgroundName = (setting: unknown): string =>
  (strings(setting)[0]?.trim() || 'english').replace(/^(?:english|off)$/i, (name) => name.toLowerCase());

export interface Workspace {
  roots: Root[];
  background: BackgroundSetting;
  cooccurrence: Cooccurrence;
  /** Where the index is saved. Without it, nothing is. */
  cacheFolder?: string;
  /** Stop in the phase `asking` rather than index a large workspace. */
  askIfLarge: boolean;
  /** Show a small change to a large workspace at once, before the exact rebuild. */
  patch: boolean;
  /** Fit the SVD, which some measures need. */
  fit: boolean;
}

const strings = (list: unknown): string[] =>
  [list].flat().filter((item): item is string => typeof item === 'string' && item !== '');

/** In our own settings `*.txt` means any depth, as it does in the editor's search box. */
const ownGlobs = (list: unknown): string[] =>
  strings(list).map((glob) => (/^\*[^/\\]*$/.test(glob) && glob !== '**' ? `**/${glob}` : glob));

/**
 * The editor and the command line both come through here, so they index the same files. `languages` are those that have
 * settings of their own.
 */
export function rootSettings(get: (key: string, language?: string) => unknown, languages: string[] = []): RootSettings {
  const entries = (...keys: string[]): [string, unknown][] =>
    Object.entries(Object.assign({}, ...keys.map((key) => get(key))));
  const excludes = entries('files.exclude', 'search.exclude');
  const encodingOf = (language?: string): string => strings(get('files.encoding', language))[0] ?? 'utf8';
  return {
    include: ownGlobs(get('kindred.include')),
    exclude: [
      ...excludes.filter(([, value]) => value === true).map(([glob]) => glob),
      ...ownGlobs(get('kindred.exclude')),
    ],
    excludeWhen: excludes.flatMap(([glob, value]) =>
      strings((value as { when?: unknown } | null)?.when).map((when) => ({ glob, when })),
    ),
    useIgnoreFiles: get('search.useIgnoreFiles') !== false,
    useParentIgnoreFiles: get('search.useParentIgnoreFiles') === true,
    useGlobalIgnoreFiles: get('search.useGlobalIgnoreFiles') === true,
    encoding: encodingOf(),
    encodings: new Map(languages.map((language) => [language, encodingOf(language)])),
    associations: entries('files.associations').flatMap(([glob, language]) =>
      strings(language).map((id): [string, string] => [glob, id]),
    ),
    commentsOnly: get('kindred.code') === 'commentsAndStrings',
  };
}
