import { pathToFileURL } from 'node:url';
import { build, serverBundle } from './build/index.js';

await build();

// The server runs in this process, so it gets the arguments and the signals, and its exit code is ours.
// A relative --data is meant from where npm was run.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(serverBundle).href);
