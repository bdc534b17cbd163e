import { chmodSync } from 'node:fs';
import { build } from 'esbuild';
import { readJson, root, stop } from '../setup/processes.js';

// The bundled CommonJS packages still call `require` for Node's own modules.
const banner = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

/** Bundles the server as one file, and returns the files that went into it. */
export async function buildServer(outfile) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['server/main.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    // Some packages' `main` is a UMD file, whose imports a bundler cannot follow.
    mainFields: ['module', 'main'],
    external: Object.keys(readJson(root, 'package.json').dependencies),
    banner: { js: banner },
    metafile: true,
    logLevel: 'warning',
  }).catch((error) => stop(error.errors ? 'The server could not be built. The cause is above.' : error.message));
  chmodSync(outfile, 0o755);
  const [{ inputs }] = Object.values(metafile.outputs);
  return Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
}
