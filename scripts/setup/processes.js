import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Ends the script with a sentence for a person, and no stack trace. */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's folder, and says whether it succeeded. */
export function run(program, args, options = {}) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ...options.env };
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options, env }).status === 0;
}

/** Runs the npm that started this script. Going through Node avoids a shell on Windows. */
export function runNpm(args, options) {
  const cli = process.env.npm_execpath ?? '';
  if (basename(cli) === 'npm-cli.js') return run(process.execPath, [cli, ...args], options);
  return run('npm', args, { shell: process.platform === 'win32', ...options });
}

/** The file behind an installed package's command. */
export function commandOf(name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = readJson(folder, 'package.json');
  return join(folder, typeof bin === 'string' ? bin : (bin[name] ?? Object.values(bin)[0]));
}

export const runTool = (name, args, options) => run(process.execPath, [commandOf(name), ...args], options);
