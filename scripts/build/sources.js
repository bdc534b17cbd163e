import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const common = ['packages/rules', 'packages/protocol', 'package-lock.json', 'tsconfig.json', 'scripts/build'];

/** What each part is built from. */
export const sources = {
  pages: [...common, 'app', 'public', 'next.config.js', 'postcss.config.js'],
  server: [...common, 'server', 'packages/table'],
};

const NOT_SOURCE = /^\.|^(?:node_modules|testing|fixtures)$|\.test\.\w+$/;

function filesAt(folder, path) {
  const stats = statSync(join(folder, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(join(folder, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => filesAt(folder, `${path}/${name}`));
}

/** Depends on names and contents alone, so that servers built apart from the same source agree on it. */
export function hashOf(folder, paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesAt(folder, path))) {
    const content = readFileSync(join(folder, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex').slice(0, 16);
}
