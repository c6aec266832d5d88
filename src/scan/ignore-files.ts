import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';

interface Layer {
  rules: Ignore;
  /** Turns a path from the root into one from the folder that holds these rules. */
  relative(path: string): string;
}

const rulesOf = (bytes: Uint8Array): Ignore =>
  ignore({ allowRelativePaths: true, ignorecase: process.platform !== 'linux' }).add(legacyHookDecode(bytes));

/** Git, too, goes on without an ignore file that it cannot read. */
function readIfThere(file: string): Uint8Array | undefined {
  try {
    return statSync(file).isFile() ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** The ignore files that apply inside one folder, outermost first. */
export class Ignores {
  constructor(private readonly layers: Layer[] = []) {}

  /** Those of the folders above a root on disk, up to the top of its repository. */
  static above(root: string): Ignores {
    const layers: Layer[] = [];
    for (let [folder, prefix] = [root, '']; ;) {
      const within = prefix;
      for (const name of folder === root ? ['.git/info/exclude'] : ['.gitignore', '.git/info/exclude']) {
        const bytes = readIfThere(join(folder, name));
        if (bytes) layers.unshift({ rules: rulesOf(bytes), relative: (path) => within + path });
      }
      if (existsSync(join(folder, '.git')) || dirname(folder) === folder) break;
      [folder, prefix] = [dirname(folder), `${basename(folder)}/${prefix}`];
    }
    return new Ignores(layers);
  }

  /** The rules for a folder that is being entered, given as '' or with a trailing slash, and its own ignore file. */
  inside(folder: string, ownFile: Uint8Array | undefined): Ignores {
    // Rules that ignore the folder itself have been overruled, by a deeper file or by the user's opening it.
    const layers = this.layers.filter(
      ({ rules, relative }) => relative(folder) === '' || !rules.ignores(relative(folder)),
    );
    if (ownFile) layers.push({ rules: rulesOf(ownFile), relative: (path) => path.slice(folder.length) });
    return new Ignores(layers);
  }

  /** A folder's path ends with a slash. */
  ignores(path: string): boolean {
    for (let nth = this.layers.length - 1; nth >= 0; nth--) {
      const { rules, relative } = this.layers[nth];
      const { ignored, unignored } = rules.test(relative(path));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}
