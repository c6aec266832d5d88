import { dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { ignoresCase } from '../text/paths';
import { pathWithin, textIfThere } from './disk';
import { gitRules, repositoryOf } from './git';
import type { Root } from '../protocol/workspace';

/** Weakest first. The last two are those of ripgrep, which runs the editor's search. */
export const IGNORE_FILES = ['.gitignore', '.ignore', '.rgignore'];

interface Layer {
  /** Where the rules are from, for the report. */
  source: string;
  /** Layers of a higher rank come first, however far up they are. Git's have 0. */
  rank: number;
  rules: Ignore;
  /** Turns a path from the root into one from the folder that holds these rules. */
  relative(path: string): string;
}

/** Git matches bytes, so `?` is not `é`. Each byte gets a private character, which is no space and has no case. */
const inBytes = (text: string): string =>
  text
    .normalize()
    .replace(/\P{ASCII}/gu, (letter) =>
      String.fromCharCode(...Array.from(Buffer.from(letter), (byte) => 0xe000 + byte)),
    );

/** A name that only a rule for everything matches. */
const ANY_NAME = '\x7f';

/** The ignore files that apply inside one folder, weakest first. Paths of folders are '' or end with a slash. */
export class Ignores {
  constructor(
    private readonly layers: Layer[] = [],
    private readonly ignorecase = ignoresCase(),
  ) {}

  /**
   * The rules that reach a root from outside it: from its repository, and from further up if the editor's search looks
   * there.
   */
  static above({ location, settings }: Root): Ignores {
    const top = repositoryOf(location);
    const from = (folder: string) => {
      const prefix = pathWithin(folder, location);
      return (path: string): string => (prefix ? `${prefix}/${path}` : path);
    };
    const parents: string[] = [];
    for (let folder = location; dirname(folder) !== folder;) parents.unshift((folder = dirname(folder)));
    let ignores =
      top || settings.useGlobalIgnoreFiles
        ? new Ignores().inRepository(top ?? location, from(top ?? location))
        : new Ignores();
    for (const parent of parents) {
      const isInRepository = top !== undefined && parent.length >= top.length;
      for (const name of IGNORE_FILES) {
        const applies = name === '.gitignore' && top ? isInRepository : settings.useParentIgnoreFiles;
        if (applies) ignores = ignores.with(name, textIfThere(join(parent, name)), from(parent));
      }
    }
    if (!ignores.reason('')) return ignores;
    // The user has opened an ignored folder, so rules that would leave nothing of it are overruled.
    const { layers, ignorecase } = ignores.entering('');
    return new Ignores(
      layers.filter(({ rules, relative }) => !rules.ignores(inBytes(relative(ANY_NAME)))),
      ignorecase,
    );
  }

  /** A repository starts afresh: no rule of Git's reaches into it from one around it. */
  inRepository(top: string, relative: Layer['relative']): Ignores {
    const { patterns, ignoresCase } = gitRules(top);
    return new Ignores(
      this.layers.filter(({ rank }) => rank > 0),
      ignoresCase,
    )
      .with("Git's global ignore file", patterns[0], relative)
      .with('.git/info/exclude', patterns[1], relative);
  }

  with(source: string, text: string | undefined, relative: Layer['relative']): Ignores {
    if (!text) return this;
    const layer = {
      source,
      rank: Math.max(0, IGNORE_FILES.indexOf(source)),
      rules: this.noRules().add(inBytes(text)),
      relative,
    };
    return new Ignores(
      [...this.layers, layer].sort((a, b) => a.rank - b.rank),
      this.ignorecase,
    );
  }

  /** For a folder that is read although a weaker layer ignores it. That layer's other rules still hold inside. */
  entering(folder: string): Ignores {
    const layers = this.layers.map((layer) => {
      const path = inBytes(layer.relative(folder));
      if (!path || !layer.rules.ignores(path)) return layer;
      const literal = path.replace(/[\\*?[ ]/g, '\\$&');
      const exceptions = [...literal.matchAll(/\//g)].map(({ index }) => `!/${literal.slice(0, index + 1)}`);
      return { ...layer, rules: this.noRules().add(layer.rules).add(exceptions) };
    });
    return new Ignores(layers, this.ignorecase);
  }

  /** Why a file or folder is ignored, if it is. */
  reason(path: string): string | undefined {
    for (let nth = this.layers.length - 1; nth >= 0; nth--) {
      const { source, rules, relative } = this.layers[nth];
      if (!relative(path)) continue;
      const { ignored, unignored } = rules.test(inBytes(relative(path)));
      if (ignored || unignored) return ignored ? `ignored by ${source}` : undefined;
    }
    return undefined;
  }

  private noRules(): Ignore {
    return ignore({ allowRelativePaths: true, ignorecase: this.ignorecase });
  }
}
