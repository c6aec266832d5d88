// npm start -- [folder]: opens the folder in a real editor with Kindred loaded.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { buildAll, root } from './build.mjs';
import { startCodeServer } from './code-server.mjs';
import { packageAll, vsix } from './package.mjs';
import { canDownloadDesktop, DESKTOP_VERSION, hasDisplay, onPath } from './programs.mjs';

const folder = process.argv[2] ? resolve(process.env.INIT_CWD ?? '.', process.argv[2]) : resolve(root);
if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  console.error(`${folder} is not a folder.`);
  process.exit(2);
}

const desktop =
  (hasDisplay() && onPath('code', 'code-insiders', 'codium')) ||
  ((await canDownloadDesktop()) && (await downloadAndUnzipVSCode(DESKTOP_VERSION)));
if (desktop) {
  await buildAll();
  // On Windows the command is a batch file, which only a shell runs.
  const shell = desktop.endsWith('.cmd');
  const [program, ...given] = [desktop, '--new-window', `--extensionDevelopmentPath=${resolve(root)}`, folder].map(
    (word) => (shell ? `"${word}"` : word),
  );
  spawn(program, given, { stdio: 'inherit', shell });
} else {
  await packageAll();
  const password = randomBytes(12).toString('hex');
  const { address, exited } = await startCodeServer({ home: join(root, '.vscode-test', 'start'), vsix, password });
  console.log(
    `\nOpen ${address}/?folder=${encodeURIComponent(folder).replaceAll('%2F', '/')}\nPassword: ${password}\nPress Ctrl+C to stop.`,
  );
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  await exited;
}
