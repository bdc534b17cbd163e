import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from '../setup/packages.js';
import { readJson, root, stop } from '../setup/processes.js';
import { noticesOf, packagesOf } from './notices.js';
import { hashOf, sources } from './sources.js';

const dist = join(root, 'dist');
export const serverBundle = join(dist, 'plotpoint.js');

// The builders are loaded late, because their tools may not be installed until `build` has begun.
const parts = {
  server: { output: serverBundle, builder: async () => (await import('./server.js')).buildServer },
  pages: { output: join(dist, 'pages'), builder: async () => (await import('./pages.js')).buildPages },
};

/** What a part was last built from: the hash of its source, and the packages that it holds. */
const recordFile = (name) => join(dist, `.${name}.json`);
const recordOf = (name) => (existsSync(recordFile(name)) ? readJson(recordFile(name)) : undefined);

/** Brings dist/ up to date, doing only what is needed. */
export async function build(names = Object.keys(parts)) {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) stop(`There is no part called ${unknown}. Name server, pages, or nothing for both.`);
  ensurePackages();
  mkdirSync(dist, { recursive: true });

  for (const name of names) {
    const { output, builder } = parts[name];
    const hash = hashOf(root, sources[name]);
    if (recordOf(name)?.hash === hash && existsSync(output)) continue;
    console.error(`Building the ${name}…`);
    // A build that is interrupted must not pass for the one before it.
    rmSync(recordFile(name), { force: true });
    const inputs = await (await builder())(output, hash);
    writeFileSync(recordFile(name), JSON.stringify({ hash, packages: packagesOf(inputs) }));
  }
  const packages = Object.keys(parts).flatMap((name) => recordOf(name)?.packages ?? []);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), noticesOf(root, packages));
}
