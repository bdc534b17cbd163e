// This runs before anything is installed, so it imports only Node's own modules.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root, runNpm, stop } from './processes.js';

/** Whether everything in the lock file is in place. Optional packages differ by platform, so they may be absent. */
export function isInstalled(folder) {
  return Object.entries(readJson(folder, 'package-lock.json').packages).every(([path, locked]) => {
    if (!path.includes('node_modules/')) return true;
    if (!existsSync(join(folder, path, 'package.json'))) return Boolean(locked.optional);
    return locked.link || readJson(folder, path, 'package.json').version === locked.version;
  });
}

function checkNode() {
  const oldest = readJson(root, 'package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    stop(`Plotpoint needs Node ${oldest} or later, and this is ${process.versions.node}. See https://nodejs.org.`);
  }
}

export function ensurePackages() {
  checkNode();
  if (isInstalled(root)) return;
  console.error('Installing packages…');
  // Install scripts would run `prepare`, which comes back here. The rest undoes what an outer npm may have set.
  const flags = ['--ignore-scripts', '--include=dev', '--include=optional', '--no-global', '--no-dry-run'];
  if (!runNpm(['ci', ...flags, '--no-audit', '--no-fund'], { stdio: ['ignore', process.stderr, 'inherit'] })) {
    stop('The packages could not be installed. npm gives the cause above.');
  }
}
