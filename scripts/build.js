import { build } from './build/index.js';

const names = process.argv.slice(2);
await build(names.length > 0 ? names : undefined);
