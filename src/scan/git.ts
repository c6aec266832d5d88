// What Git would ignore besides `.gitignore` files. Git itself is not run: it may be missing, and on macOS running it
// can bring up an installer.
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ignoresCase } from '../text/paths';
import { textIfThere } from './disk';
import { globMatcher } from '../text/globs';

/** Git's own limit, which ends a cycle of includes. */
const DEEPEST_INCLUDE = 10;

/** Git for Windows, too, takes `HOME` before the profile folder. */
const home = (): string => process.env.HOME || homedir();
const configHome = (): string => join(process.env.XDG_CONFIG_HOME || join(home(), '.config'), 'git');
const expand = (path: string): string => path.replace(/^~(?=[/\\])/, () => home());
const withSlashes = (path: string): string => path.replaceAll('\\', '/');

/** The condition of `[includeIf "gitdir:…"]`, in the file `from`. */
function holds(condition: string, from: string, gitFolder: string | undefined): boolean {
  const [, anyCase, written] = /^gitdir(\/i)?:(.+)/.exec(condition) ?? [];
  if (!written || !gitFolder) return false;
  const glob = withSlashes(expand(written).replace(/^\.(?=\/)/, () => dirname(from)));
  const fold = (path: string): string => (anyCase ? path.toLowerCase() : path);
  const matches = globMatcher([
    fold(glob.replace(/^\/|^(?![a-z]:)/i, (start) => (start ? '' : '**/')).replace(/\/$/, '')),
  ]);
  return [gitFolder, realpathSync(gitFolder)].some((path) => matches(fold(withSlashes(path).replace(/^\//, ''))));
}

const ENTRY =
  /^[ \t]*(?:\[([\w.-]+)(?:[ \t]+"(.*?)")?\][ \t]*)?(?:([a-z][\w-]*)[ \t]*(?:=((?:"(?:[^"\\\r\n]|\\.)*"|\\.|[^"#;\\\r\n])*))?)?/gim;

/** Adds the `core` section of a configuration file, and of those that it includes, to `core`. */
function readConfig(file: string, gitFolder: string | undefined, core: Map<string, string>, depth = 0): void {
  let [section, condition] = ['', ''];
  for (const [, name, subsection, key, written = 'true'] of textIfThere(file).matchAll(ENTRY)) {
    if (name) [section, condition] = [name.toLowerCase(), subsection ?? ''];
    if (!key) continue;
    const value = written.trim().replace(/\\(.)|"/g, '$1');
    if (section === 'core' && !condition) core.set(key.toLowerCase(), value);
    const isIncluded = section === 'include' || (section === 'includeif' && holds(condition, file, gitFolder));
    if (isIncluded && key.toLowerCase() === 'path' && depth < DEEPEST_INCLUDE)
      readConfig(resolve(dirname(file), expand(value)), gitFolder, core, depth + 1);
  }
}

/** In a linked worktree or a submodule, `.git` is a file that names the folder. */
function gitFolderOf(top: string): string | undefined {
  const dotGit = join(top, '.git');
  const folder = resolve(top, /^gitdir: *(.*\S)/.exec(textIfThere(dotGit))?.[1] ?? dotGit);
  return existsSync(folder) ? folder : undefined;
}

/** The folder that holds the `.git` of a folder's repository. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

interface GitRules {
  /** The global ignore file and then `info/exclude`. */
  patterns: string[];
  ignoresCase: boolean;
}

/** The rules that hold all over the working tree at `top`, which need not be a repository. */
export function gitRules(top: string): GitRules {
  const { GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM = '/etc/gitconfig', GIT_CONFIG_NOSYSTEM } = process.env;
  const own = gitFolderOf(top);
  const common = own && resolve(own, textIfThere(join(own, 'commondir')).trim());
  const files = [
    ...(GIT_CONFIG_NOSYSTEM ? [] : [GIT_CONFIG_SYSTEM]),
    ...(GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : [join(configHome(), 'config'), join(home(), '.gitconfig')]),
    ...(common ? [join(common, 'config'), join(own, 'config.worktree')] : []),
  ];
  const core = new Map<string, string>();
  for (const file of files) readConfig(file, own, core);
  const global = resolve(top, expand(core.get('excludesfile') ?? join(configHome(), 'ignore')));
  return {
    patterns: [global, ...(common ? [join(common, 'info', 'exclude')] : [])].map(textIfThere),
    ignoresCase: core.has('ignorecase') ? /^(?:true|yes|on|1)$/i.test(core.get('ignorecase')!) : ignoresCase(),
  };
}
