import { ensurePackages } from './setup/packages.js';
import { runTool } from './setup/processes.js';

ensurePackages();
process.exitCode = runTool('tsx', ['server/dev.ts', ...process.argv.slice(2)]) ? 0 : 1;
