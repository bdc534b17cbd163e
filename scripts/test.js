import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ensurePackages } from './setup/packages.js';
import { commandOf, root, stop } from './setup/processes.js';

ensurePackages();

/** Steps that run side by side keep their output until they end, and show it only if they fail. */
async function step(name, args, stdio = 'pipe') {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', stdio, stdio] });
  const output = Promise.all([child.stdout, child.stderr].map((stream) => stream && text(stream)));
  const [code] = await once(child, 'close');
  if (code !== 0) console.error((await output).join(''));
  console.log(`${code === 0 ? '✓' : '✗'} ${name}, ${Math.round((performance.now() - start) / 1000)} s`);
  return code === 0;
}

console.log('Checking format, lint, types and dead code, and building…');
const installing = step('Redis and Chromium', [join(root, 'scripts/install-programs.js')], 'inherit');
const linting = step('Lint', [commandOf('eslint'), '--max-warnings', '0', '.']);
const checks = [
  await step('Format', [commandOf('prettier'), '--check', '--log-level', 'warn', '.']),
  await step('Types', [commandOf('typescript')]),
  await step('Dead code', [commandOf('knip')]),
  await step('Build', [join(root, 'scripts/build.js')]),
  await linting,
  await installing,
];

const hasPassed =
  checks.every(Boolean) &&
  (await step('Tests', [commandOf('vitest'), 'run'], 'inherit')) &&
  (await step('Journeys', [commandOf('@playwright/test'), 'test'], 'inherit'));
if (!hasPassed) stop('The checks failed.');
