import picomatch from 'picomatch';
import { formatOf } from '../text/formats';
import type { RootSettings } from './roots';

const DEPENDENCIES = /^(?:node_modules|bower_components|jspm_packages|site-packages|__pycache__|Pods)$/;
/** Files whose presence marks a folder as a virtualenv, a conda environment or a cache. */
export const MARKS_GENERATED_FOLDER = /^(?:pyvenv\.cfg|conda-meta|CACHEDIR\.TAG)$/;
// `credentials.ts` and `secrets.md` are about secrets; `credentials.csv` and `secrets.txt` hold them.
const SECRETS =
  /^\.env|\.(?:env|pem|key|p12|pfx|ppk|kdbx)$|^id_(?:rsa|dsa|ecdsa|ed25519)|(?:^|[ ._-])(?:credentials?|secrets|passwords|(?:api|access|private)[ _-]?keys?|(?:recovery|backup)[ _-]codes)(?:\.(?:txt|csv|tsv|sh))?$/i;
const SECRET_NOTE = /^(?:secret|password|token|tokens)\.txt$/;
const GENERATED = /[.-]min\.(?:[mc]?js|css)$|\.bundle\.js$|\.map$|\.lock$|-lock\.\w+$|^\.pnp\./;

const NOT_INCLUDED = 'not included by a setting';

/** Patterns are typed by hand, often with a leading ./ or /, a trailing slash or Windows separators. */
const tidy = (globs: string[]): string[] =>
  globs.map((glob) => glob.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '')).filter(Boolean);

function matcher(globs: string[]): (path: string) => boolean {
  return globs.length === 0
    ? () => false
    : picomatch(
        globs.flatMap((glob) => [glob, `${glob}/**`]),
        { dot: true, nonegate: true },
      );
}

/** Decides from names alone what is not read. Each method returns the reason, if there is one. */
export function nameRules({ include, exclude }: RootSettings) {
  const isExcluded = matcher(tidy(exclude));
  const isIncluded = matcher(tidy(include));
  const bases = tidy(include)
    .map((glob) => picomatch.scan(glob).base)
    .map((base) => (base ? `${base}/` : ''));
  const mayHoldIncluded = (folder: string): boolean =>
    bases.length === 0 || bases.some((base) => base.startsWith(folder) || folder.startsWith(base));
  const excluded = (path: string): string | undefined => (isExcluded(path) ? 'excluded by a setting' : undefined);
  return {
    folder(path: string, name: string): string | undefined {
      if (DEPENDENCIES.test(name)) return 'dependencies';
      if (!mayHoldIncluded(`${path}/`)) return NOT_INCLUDED;
      const isAskedFor = name === '.github' || include.some((glob) => glob.split(/[/\\]/).includes(name));
      return name.startsWith('.') && !isAskedFor ? 'hidden' : excluded(path);
    },
    file(path: string, name: string): string | undefined {
      if (SECRETS.test(name) || SECRET_NOTE.test(name)) return 'may hold secrets';
      if (name.startsWith('.')) return 'hidden';
      if (GENERATED.test(name)) return 'generated';
      if (!formatOf(name)) return 'not a type of file that Kindred reads';
      return include.length > 0 && !isIncluded(path) ? NOT_INCLUDED : excluded(path);
    },
  };
}
