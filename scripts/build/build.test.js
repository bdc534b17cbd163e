import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isInstalled } from '../setup/packages.js';
import { noticesOf, packagesOf } from './notices.js';
import { hashOf, sources } from './sources.js';

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'plotpoint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(content));
  }
  return folder;
}

test.each([
  ['app/page.tsx', ['pages']],
  ['packages/table/src/view.ts', ['server']],
  ['packages/rules/src/check.ts', ['pages', 'server']],
  ['packages/rules/src/check.test.ts', []],
  ['server/testing/redis.ts', []],
])('a change to %s rebuilds %j', (path, parts) => {
  const [before, after] = [folderOf({ [path]: 1 }), folderOf({ [path]: 2 })];
  const stale = Object.keys(sources).filter((part) => hashOf(before, sources[part]) !== hashOf(after, sources[part]));
  expect(stale).toEqual(parts);
});

test.each([
  [{ 'node_modules/zod/package.json': { version: '4.0.0' } }, true],
  [{ 'node_modules/zod/package.json': { version: '3.0.0' } }, false],
  [{}, false],
])('the packages are installed when they match the lock file (%#)', (installed, expected) => {
  const packages = { '': {}, 'node_modules/zod': { version: '4.0.0' }, 'node_modules/fsevents': { optional: true } };
  expect(isInstalled(folderOf({ 'package-lock.json': { packages }, ...installed }))).toBe(expected);
});

test('a bundled file is credited to the innermost package that holds it', () => {
  const files = [
    'server/main.ts',
    'node_modules/a/node_modules/@b/c/x.js',
    'node_modules/next/dist/compiled/react/x.js',
  ];
  expect(packagesOf(files)).toEqual(['node_modules/a/node_modules/@b/c', 'node_modules/next/dist/compiled/react']);
});

test('a notice has the licence’s text, and a package with no licence stops the build', () => {
  const folder = folderOf({
    'kind/package.json': { name: 'kind', version: '1.0.0', license: 'MIT' },
    'kind/LICENSE.md': 'Use freely.',
    'silent/package.json': { name: 'silent' },
  });
  expect(noticesOf(folder, ['kind'])).toContain('kind 1.0.0 (MIT)\n\n"Use freely."');
  expect(() => noticesOf(folder, ['silent'])).toThrow('states no licence');
});
