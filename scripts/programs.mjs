// Finds the editor and the browser, and installs them where they are missing.
import { execFileSync } from 'node:child_process';
import { lookup } from 'node:dns/promises';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import envPaths from 'env-paths';
import { root } from './build.mjs';

const CODE_SERVER = 'code-server=4.114';
/** VS Code 1.110 renamed its program on macOS, and the test-electron that knows the new name needs Node 22. */
export const DESKTOP_VERSION = '1.109.0';

export function onPath(...names) {
  const endings = process.platform === 'win32' ? ['.cmd', '.exe'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);

export const canDownloadDesktop = async () =>
  hasDisplay() &&
  lookup('update.code.visualstudio.com').then(
    () => true,
    () => false,
  );

const conda = () => onPath('micromamba', 'mamba', 'conda');

const run = (program, ...given) =>
  execFileSync(program, given, { stdio: ['ignore', 2, 2], env: { DEBIAN_FRONTEND: 'noninteractive', ...process.env } });

/** The command that starts code-server. Its wrapper script would take whichever Node is on the PATH, so it is not used. */
export function codeServer() {
  const prefix =
    process.env.KINDRED_CODE_SERVER ??
    join(envPaths('kindred-dev', { suffix: '' }).cache, CODE_SERVER.replace('=', '-'));
  const command = [join(prefix, 'bin', 'node'), join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js')];
  if (command.every(existsSync)) return command;
  if (!conda())
    throw new Error(
      'code-server is installed from conda-forge, which needs micromamba, mamba or conda on the PATH. Or set KINDRED_CODE_SERVER to a conda environment that has it.',
    );
  console.error('Installing code-server from conda-forge…');
  run(
    conda(),
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '--channel',
    'conda-forge',
    CODE_SERVER,
  );
  return command;
}

/** The path of a Chromium, or undefined for Playwright's own. */
export function browser() {
  const find = () => process.env.KINDRED_BROWSER ?? onPath('chromium', 'chromium-browser', 'google-chrome');
  if (find()) return find();
  console.error('Installing Chromium…');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  } else run(process.execPath, join(root, 'node_modules', 'playwright-core', 'cli.js'), 'install', 'chromium');
  return find();
}
