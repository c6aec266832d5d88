import { posix } from 'node:path';
import { formatOf } from '../text/formats';
import { foldPath } from '../text/paths';
import { baseOf, globMatcher, tidyGlob } from '../text/globs';
import type { Root } from '../protocol/workspace';
import { HOLDS_SECRETS } from '../text/secrets/names';
import { isSecretFile } from './secret-files';

const DEPENDENCIES = /^(?:node_modules|bower_components|jspm_packages|site-packages|__pycache__|Pods)$/;
/** Files whose presence marks a folder as a virtualenv, a conda environment or a cache. */
export const MARKS_GENERATED_FOLDER = /^(?:pyvenv\.cfg|conda-meta|CACHEDIR\.TAG)$/;
const GENERATED = /[.-]min\.(?:[mc]?js|css)$|\.bundle\.js$|\.map$|\.lock$|-lock\.\w+$|^\.pnp\./;

const NOT_INCLUDED = 'not included by a setting';

/** Whether the folder of the entry in question also holds this name. */
type HasSibling = (name: string) => boolean;

/** Decides from names alone what is not read. Each method returns the reason, if there is one. */
export function nameRules({ location, settings }: Root) {
  const tidy = (glob: string): string => tidyGlob(glob, location);
  const include = settings.include.map(tidy).filter(Boolean);
  const isIncluded = globMatcher(include);
  const isExcluded = globMatcher(settings.exclude.map(tidy));
  const conditions = settings.excludeWhen.map(({ glob, when }) => ({ matches: globMatcher([tidy(glob)]), when }));
  const bases = include.map(baseOf);
  const mayHoldIncluded = (folder: string): boolean =>
    bases.length === 0 || bases.some((base) => base.startsWith(folder) || folder.startsWith(base));
  return {
    /** What must not be read under any name, not even through a link. */
    barred(path: string, name: string, kind: 'file' | 'folder', hasSibling: HasSibling): string | undefined {
      if (kind === 'folder' && DEPENDENCIES.test(name)) return 'dependencies';
      if (kind === 'file' && isSecretFile(path)) return HOLDS_SECRETS;
      const folded = foldPath(path);
      const isBesideSource = conditions.some(
        ({ matches, when }) =>
          matches(folded) && hasSibling(when.replaceAll('$(basename)', () => posix.parse(name).name)),
      );
      return isBesideSource || isExcluded(kind === 'folder' ? `${folded}/` : folded)
        ? 'excluded by a setting'
        : undefined;
    },
    folder(path: string, name: string): string | undefined {
      if (!mayHoldIncluded(`${foldPath(path)}/`)) return NOT_INCLUDED;
      const isAskedFor = name === '.github' || include.some((glob) => glob.split('/').includes(foldPath(name)));
      return name.startsWith('.') && !isAskedFor ? 'hidden' : undefined;
    },
    file(path: string, name: string): string | undefined {
      if (name.startsWith('.')) return 'hidden';
      if (GENERATED.test(name)) return 'generated';
      if (!formatOf(name)) return 'not a type of file that Kindred reads';
      return include.length > 0 && !isIncluded(foldPath(path)) ? NOT_INCLUDED : undefined;
    },
  };
}
