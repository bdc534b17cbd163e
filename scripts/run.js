import { build } from './build/index.js';
import { run } from './setup/processes.js';
import { ensurePrograms } from './setup/programs.js';

// Runs a script that needs the production build, Redis or Chromium, and that imports TypeScript.

await build();
await ensurePrograms();
process.exitCode = run(process.execPath, ['--import', 'tsx', ...process.argv.slice(2)]) ? 0 : 1;
