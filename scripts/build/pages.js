import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { readJson, root, runTool, stop } from '../setup/processes.js';

const exported = join(root, 'out');

const exportedFiles = (pattern) =>
  readdirSync(exported, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(exported, name));

/** Exports the pages into `folder`, and returns the files that went into them. */
export async function buildPages(folder, buildId) {
  rmSync(exported, { recursive: true, force: true });
  const env = { NODE_ENV: 'production', NEXT_PUBLIC_BUILD: buildId };
  // Standard output stays clear for `npm pack`, which prints the tarball's name there.
  if (!runTool('next', ['build'], { env, stdio: ['ignore', process.stderr, 'inherit'] })) {
    stop('The pages could not be built. The cause is above.');
  }
  const inputs = takeSourceMaps();
  await Promise.all(exportedFiles(/\.(?:html|js|css|svg|json|txt|webmanifest)$/).map(precompress));
  writeFileSync(join(exported, 'build.txt'), buildId);
  rmSync(folder, { recursive: true, force: true });
  renameSync(exported, folder);
  return inputs;
}

const sourcesOf = (map) => map.sections?.flatMap((section) => sourcesOf(section.map)) ?? map.sources;

/** Source maps are made only to learn what was bundled, and are not shipped. */
function takeSourceMaps() {
  const maps = exportedFiles(/\.map$/);
  const inputs = maps.flatMap((file) => sourcesOf(readJson(file))).map(decodeURIComponent);
  for (const file of maps) rmSync(file);
  for (const file of exportedFiles(/\.(?:js|css)$/)) {
    writeFileSync(file, readFileSync(file, 'utf8').replace(/\/[/*]# sourceMappingURL=\S+(?: ?\*\/)?\s*$/, ''));
  }
  return inputs;
}

async function precompress(file) {
  const content = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}
