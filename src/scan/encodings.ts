import { memo } from '../math/memo';
import { extensionOf } from '../text/formats';
import { words } from '../text/languages/language';
import { foldPath } from '../text/paths';
import { globMatcher } from '../text/globs';
import type { Root } from '../protocol/workspace';

/** The editor's language for each extension that Kindred reads, where the two differ in name. */
const EXTENSIONS: Record<string, string> = {
  markdown: 'md mdown mkd',
  plaintext: 'txt text',
  restructuredtext: 'rst',
  asciidoc: 'adoc',
  latex: 'tex ltx',
  html: 'htm xhtml',
  quarto: 'qmd',
  tsv: 'tab',
  javascript: 'js mjs cjs',
  javascriptreact: 'jsx',
  typescript: 'ts mts cts',
  typescriptreact: 'tsx',
  cpp: 'h cc cxx hh hpp hxx inl ino c++',
  'cuda-cpp': 'cu',
  'objective-c': 'm',
  'objective-cpp': 'mm',
  csharp: 'cs',
  kotlin: 'kt kts',
  groovy: 'gradle',
  rust: 'rs',
  python: 'py pyi',
  ruby: 'rb rake',
  elixir: 'ex exs',
  julia: 'jl',
  perl: 'pl pm',
  shellscript: 'sh bash zsh fish',
  powershell: 'ps1 psm1',
  haskell: 'hs',
  clojure: 'clj cljs',
};
const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([id, names]) => words(names).map((name) => [name, id])),
);

/** The editor opens these as plain text until an extension claims them. */
const UNCLAIMED = /^(?:csv|tsv|asciidoc|org|wiki)$/;

/** The languages that the editor may take a file with this extension to be in, likeliest first. */
function languageIds(extension: string): string[] {
  const id = BY_EXTENSION.get(extension) ?? extension;
  return UNCLAIMED.test(id) ? [id, 'plaintext'] : [id];
}

/** Tells the encoding of each file of a root, as the editor would open it. */
export const encodingsOf = memo(({ location, settings }: Root): ((path: string) => string) => {
  const { encoding, encodings, associations } = settings;
  if (encodings.size === 0) return () => encoding;
  // An association without a slash is for names at any depth; one with a slash is for whole paths.
  const associated = associations.map(([glob, language]) => ({
    matches: globMatcher([foldPath(glob.includes('/') ? glob.replace(/^\//, '') : `**/${glob}`)]),
    language,
  }));
  const top = location.replaceAll('\\', '/').replace(/^\//, '');
  return (path) => {
    const own = associated.findLast(({ matches }) => matches(foldPath(`${top}/${path}`)))?.language;
    const language = (own ? [own] : languageIds(extensionOf(path))).find((id) => encodings.has(id));
    return language ? encodings.get(language)! : encoding;
  };
});
