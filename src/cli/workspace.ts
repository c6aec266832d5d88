import { existsSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { InvalidArgumentError, Option, program, type Command } from 'commander';
import envPaths from 'env-paths';
import { parse, type ParseError } from 'jsonc-parser';
import type { Host, Status } from '../protocol/host';
import type { Handlers, Questions, Stage } from '../protocol/requests';
import { createService, MEASURE_STAGES } from '../engine/service';
import { pathWithin } from '../scan/disk';
import { backgroundName, rootSettings, type Workspace } from '../protocol/workspace';
import { countLines } from '../text/rows';
import { readNamedFile } from './named-file';

/** What VS Code leaves out before any setting is changed. */
const EDITOR_DEFAULTS: Record<string, object> = {
  'files.exclude': { '**/.git': true, '**/.svn': true, '**/.hg': true, '**/.DS_Store': true, '**/Thumbs.db': true },
  'search.exclude': { '**/node_modules': true, '**/bower_components': true, '**/*.code-search': true },
};

interface Options {
  root: string;
  measure?: string;
  top: number;
  json?: boolean;
  cache?: string | false;
  include?: string[];
  exclude?: string[];
  encoding?: string;
  background?: string;
}

export const options = (): Options => program.opts<Options>();

export const wholeNumber =
  (most: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > most)
      throw new InvalidArgumentError(`Expected a whole number from 1 to ${most}.`);
    return Number(text);
  };

export function addCommonOptions(command: Command): void {
  const collect = (glob: string, earlier: string[] = []): string[] => [...earlier, glob];
  command
    .option('--root <dir>', 'the folder to learn from', '.')
    .addOption(
      new Option('--measure <name>', 'how to score terms (default: blend)').choices([...MEASURE_STAGES.keys()]),
    )
    .option('--background <name>', 'what the blend knows of the language: english, off, or a word2vec text file')
    .option('--top <n>', 'how many answers to give', wholeNumber(1_000_000), 10)
    .option('--json', 'print JSON')
    .option('--cache <dir>', "where to keep the index (default: the user's cache folder)")
    .option('--no-cache', 'neither read nor save an index')
    .option('--include <glob>', 'read only files that match; may be repeated', collect)
    .option('--exclude <glob>', 'skip files that match; may be repeated', collect)
    .option('--encoding <name>', 'the encoding of files without a byte order mark');
}

type Settings = Record<string, unknown>;

function readSettings(root: string): Settings {
  const path = join(root, '.vscode', 'settings.json');
  if (!existsSync(path)) return {};
  const text = readNamedFile(path);
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new Error(`${path}, line ${countLines(text, 0, errors[0].offset) + 1}: not valid JSON`);
  return { ...(settings as object) };
}

/** The sections such as `[markdown]` or `[c][cpp]` that set an encoding. One for a single language comes first. */
function languageSettings(stored: Settings): Map<string, Settings> {
  const sections = Object.entries(stored as Record<string, Settings | null>)
    .filter(([key, section]) => key.startsWith('[') && section?.['files.encoding'])
    .map(([key, section]) => ({ languages: key.match(/[^[\]\s]+/g) ?? [], section: section! }))
    .sort((a, b) => b.languages.length - a.languages.length);
  return new Map(sections.flatMap(({ languages, section }) => languages.map((language) => [language, section])));
}

function rootFolder(): string {
  const { root } = options();
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${root} is not a folder.`);
  return realpathSync(root);
}

/** A path that was given, as the index has it. Undefined for one outside the root. */
export function pathInRoot(path: string): string | undefined {
  const root = rootFolder();
  const full = isAbsolute(path) && existsSync(path) ? realpathSync(path) : resolve(root, path);
  return pathWithin(root, full) ?? pathWithin(root.normalize(), full.normalize());
}

function showProgress({ phase, progress }: Status): void {
  if (!process.stderr.isTTY) return;
  const text = {
    scanning: `Reading files… ${Math.round(100 * (progress ?? 0))}%`,
    counting: 'Counting terms…',
    fitting: 'Fitting the SVD…',
  }[phase as string];
  process.stderr.write(`\r\x1b[K${text ?? ''}`);
}

const noVirtualRoots = (): never => {
  throw new Error('The command line reads only files on disk.');
};

export function startEngine(): ReturnType<typeof createService> {
  const log = (message: string): void =>
    void (/not used, because (?!it is from)|not be saved/.test(message) && console.error(`kindred: ${message}`));
  const host: Host = { onStatus: showProgress, log, list: noVirtualRoots, stat: noVirtualRoots, read: noVirtualRoots };
  return createService(host, __dirname);
}

/** The workspace that the options and the root's settings give. The stage defaults to that of the chosen measure. */
export function readWorkspace(stage?: Stage): { workspace: Workspace; measure: string } {
  const { cache, include, exclude = [], encoding, background } = options();
  const location = rootFolder();
  const stored = readSettings(location);
  const byLanguage = languageSettings(stored);
  const given: Settings = {
    ...Object.fromEntries(
      Object.entries(EDITOR_DEFAULTS).map(([key, globs]) => [key, { ...globs, ...(stored[key] as object) }]),
    ),
    'kindred.include': include,
    'kindred.exclude': [stored['kindred.exclude'], ...exclude].flat(),
    'files.encoding': encoding,
  };
  const names = [...MEASURE_STAGES.keys()];
  const measure = options().measure ?? names.find((name) => name === stored['kindred.measure']) ?? names[0];
  const workspace: Workspace = {
    roots: [
      {
        location,
        virtual: false,
        settings: rootSettings(
          (key, language) => given[key] ?? byLanguage.get(language!)?.[key] ?? stored[key],
          [...byLanguage.keys()],
        ),
      },
    ],
    // Nobody has been asked whether to trust this folder's settings.
    background:
      background === undefined
        ? { name: backgroundName(stored['kindred.background']), isConfined: true }
        : {
            name: /^(?:english|off)$/i.test(background) ? backgroundName(background) : resolve(background),
            isConfined: false,
          },
    cooccurrence: stored['kindred.cooccurrence'] === 'article' ? 'article' : 'window',
    cacheFolder: cache === false ? undefined : resolve(cache ?? envPaths('kindred', { suffix: '' }).cache),
    askIfLarge: false,
    patch: false,
    fit: (stage ?? MEASURE_STAGES.get(measure)) === 'embedding',
  };
  return { workspace, measure };
}

export function throwIfFailed({ phase, message, diagnostic, backgroundError }: Status): void {
  if (phase === 'stopped' || diagnostic || backgroundError)
    throw new Error(message ?? diagnostic?.message ?? backgroundError);
}

/** Indexes the root up to a stage, asks, and then saves the index. */
export async function withWorkspace(
  use: (engine: Handlers<Questions>, measure: string) => Promise<void>,
  stage?: Stage,
): Promise<void> {
  const { workspace, measure } = readWorkspace(stage);
  const { commands, ask } = startEngine();
  commands.open(workspace);
  throwIfFailed(await commands.idle());
  await use(ask(), measure);
  await commands.save();
}
