import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, stop } from './processes.js';

/** Chromium without its windows, which is lighter. Not every distribution has it. */
const HEADLESS = 'chromium-headless-shell';

function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find(isProgram);
}

/** The browser for the journeys. Undefined leaves the choice to Playwright, which has its own. */
export function findChromium() {
  const chosen = process.env.PLOTPOINT_CHROMIUM;
  if (chosen && !isProgram(chosen)) stop(`PLOTPOINT_CHROMIUM is ${chosen}, which is not a program.`);
  return chosen || [HEADLESS, 'chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
}

async function missingPrograms() {
  const { chromium } = await import('@playwright/test');
  const hasBrowser = findChromium() ?? existsSync(chromium.executablePath());
  return [...['redis-server', 'openssl'].filter((name) => !onPath(name)), ...(hasBrowser ? [] : ['chromium'])];
}

/** Only as root, or where sudo asks for no password: a test run never stops at a prompt. */
function installWithApt(names) {
  const isRoot = process.getuid?.() === 0;
  if (!onPath('apt-get') || !(isRoot || run('sudo', ['-n', 'true'], { stdio: 'ignore' }))) return;
  const apt = (...args) => {
    const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...args];
    return isRoot ? run('env', command) : run('sudo', ['-n', 'env', ...command]);
  };
  console.error(`Installing ${names.join(', ')} with apt…`);
  apt('update');
  const install = (name) => apt('install', '--yes', '--no-install-recommends', name);
  for (const name of names) if (!(name === 'chromium' && install(HEADLESS))) install(name);
}

function adviceFor(name) {
  if (name === 'chromium')
    return 'npx playwright install --with-deps chromium (or set PLOTPOINT_CHROMIUM to a browser)';
  if (process.platform === 'darwin') return `brew install ${name.replace('-server', '')}`;
  if (process.platform === 'win32') return `run the tests in WSL, after sudo apt-get install ${name}`;
  return onPath('apt-get') ? `sudo apt-get install ${name}` : `install your system's package that has ${name}`;
}

export async function ensurePrograms() {
  const wanted = await missingPrograms();
  if (wanted.length === 0) return;
  installWithApt(wanted);
  const advice = (await missingPrograms()).map((name) => `  ${name}: ${adviceFor(name)}`);
  if (advice.length > 0) stop(['The tests need programs that are not installed:', ...advice].join('\n'));
}
