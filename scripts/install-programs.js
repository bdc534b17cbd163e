import { ensurePrograms } from './setup/programs.js';

await ensurePrograms();
