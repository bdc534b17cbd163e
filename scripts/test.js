import { build } from './build/index.js';
import { ensurePackages } from './setup/packages.js';
import { runTool, stop } from './setup/processes.js';
import { ensurePrograms } from './setup/programs.js';

const steps = {
  Format: () => runTool('prettier', ['--check', '--log-level', 'warn', '.']),
  Lint: () => runTool('eslint', ['--max-warnings', '0', '.']),
  Types: () => runTool('typescript', []),
  'Dead code': () => runTool('knip', []),
  Tests: () => runTool('vitest', ['run']),
  Build: () => build().then(() => true),
  Journeys: () => runTool('@playwright/test', ['test']),
};

ensurePackages();
await ensurePrograms();

for (const [name, step] of Object.entries(steps)) {
  console.log(`\n▶ ${name}`);
  const start = performance.now();
  if (!(await step())) stop(`\n✗ ${name} failed.`);
  console.log(`✓ ${name}, ${Math.round((performance.now() - start) / 1000)} s`);
}
