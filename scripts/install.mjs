// Installs the npm packages if they are missing or older than the lock file, so that every command works on a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json') - 5000) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit', cwd: new URL('..', import.meta.url) });
}
