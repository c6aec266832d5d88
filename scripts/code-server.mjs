import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeServer } from './programs.mjs';

/** A plain editor that calls no other host. */
const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'git.openRepositoryInParentFolders': 'never',
};

/**
 * Starts code-server on loopback, with its profile in `home`. Without a `password` any local user gets a shell, which
 * is for short test runs only.
 */
export async function startCodeServer({ home, vsix, password, settings = {}, flags = [] }) {
  const [node, entry] = codeServer();
  const profile = [entry, '--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: join(home, 'xdg'),
    XDG_DATA_HOME: join(home, 'xdg'),
    PASSWORD: password,
  };
  // Each of these would override the arguments below, or send the command to an editor that is already open.
  for (const name of ['PORT', 'HASHED_PASSWORD', 'CODE_SERVER_HOST', 'VSCODE_IPC_HOOK_CLI']) delete env[name];
  const settingsFile = join(home, 'data', 'User', 'settings.json');
  mkdirSync(join(home, 'data', 'User'), { recursive: true });
  if (!existsSync(settingsFile))
    writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2));
  if (vsix) execFileSync(node, [...profile, '--install-extension', vsix, '--force'], { env });

  const serving = [
    '--bind-addr',
    '127.0.0.1:0',
    '--auth',
    password ? 'password' : 'none',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-proxy',
  ];
  const server = spawn(node, [...profile, ...serving, ...flags], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(server, 'exit');
  // The server's extension hosts are in its process group, and would outlive it.
  const kill = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid, 'SIGKILL');
  process.once('exit', kill);
  let output = '';
  const address = await new Promise((resolve, reject) => {
    server.stderr.on('data', (data) => (output += data));
    server.stdout.on('data', (data) => {
      const found = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec((output += data));
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`code-server did not start:\n${output}`)), reject);
  });
  const stop = async () => {
    process.off('exit', kill);
    kill();
    await exited;
  };
  return { address, exited, stop };
}
