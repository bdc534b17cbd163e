import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from '../setup/processes.js';

const INSTALLED = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/;
// Next carries its own copies of React and others, each with its own licence.
const INSIDE_NEXT = /node_modules\/next\/dist\/compiled\/(?:@[^/]+\/)?[^/]+(?=\/)/;

/** The folders of the packages that these bundled files belong to. */
export function packagesOf(files) {
  const folders = files.flatMap((file) => INSIDE_NEXT.exec(file)?.[0] ?? INSTALLED.exec(file)?.[0] ?? []);
  return [...new Set(folders)].filter((folder) => !folder.includes('@plotpoint/')).sort();
}

function noticeOf(folder) {
  const manifest = existsSync(join(folder, 'package.json')) ? readJson(folder, 'package.json') : {};
  const { name, version, license, author } = manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(?:licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${folder} is bundled, but states no licence.`);
  const credit = author ? `By ${author.name ?? author}. ` : '';
  const heading = [name, version, license && `(${license})`].filter(Boolean).join(' ');
  return `${heading}\n\n${texts.join('\n\n') || `${credit}The package names its licence and includes no text of it.`}`;
}

export function noticesOf(root, packages) {
  // A package's own source maps can name folders beside it in its makers' repository, which its notice covers.
  const folders = packages.map((folder) => join(root, folder)).filter((folder) => existsSync(folder));
  const notices = new Set(folders.sort().map(noticeOf));
  const emblems = readFileSync(new URL('../../app/pictures/emblems.txt', import.meta.url), 'utf8').trim();
  const opening = "Plotpoint's server and pages include the following software, fonts and icons.";
  return `${[opening, ...notices, emblems].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
