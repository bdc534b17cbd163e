// Installs the package into an empty folder in both supported ways, and starts a table on each result.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root, runNpm } from './setup/processes.js';

const scratch = mkdtempSync(join(tmpdir(), 'plotpoint-install-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

function tarball() {
  assert(runNpm(['pack', '--loglevel=warn', '--pack-destination', scratch]), 'npm pack failed.');
  const name = readdirSync(scratch).find((file) => file.endsWith('.tgz'));
  return join(scratch, name);
}

/** The git way installs the last commit, and not the working tree. */
const sources = { tarball, git: () => `git+${pathToFileURL(root).href.replace(/\/$/, '')}` };

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\/\/(?:127\.0\.0\.1|localhost):\d+/.exec(line)?.[0];
    if (address) return address.replace('localhost', '127.0.0.1');
  }
  throw new Error('plotpoint ended before it printed its address.');
}

async function play(address) {
  const ask = async (path, init) => {
    const response = await fetch(new URL(path, address), init);
    assert(response.ok, `${path} answered ${response.status}.`);
    return response;
  };
  await ask('/healthz');
  const script = /<script src="([^"]+)"/.exec(await (await ask('/')).text())?.[1];
  assert(script, 'The front page has no script.');
  await ask(script);

  const body = JSON.stringify({ name: 'Installed', gmName: 'GM', ruleset: 'diceless' });
  const started = await ask('/api/tables', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  const { table, token } = await started.json();
  await ask(`/t/${table}`);
  const view = await ask(`/api/tables/${table}/view`, { headers: { authorization: `Bearer ${token}` } });
  assert.equal((await view.json()).table.name, 'Installed');
}

for (const [name, source] of Object.entries(sources)) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  const install = ['install', '--prefix', folder, '--no-audit', '--no-fund', source()];
  assert(runNpm(install, { cwd: folder }), `Installing from ${name} failed.`);
  const notices = readFileSync(join(folder, 'node_modules/plotpoint/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const bundled of ['socket.io', 'next', '@fontsource'])
    assert(notices.includes(`\n${bundled}`), `${bundled} has no notice.`);

  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', join(folder, 'data')];
  const options = { cwd: folder, env: { PATH: process.env.PATH }, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(join(folder, 'node_modules/.bin/plotpoint'), flags, options);
  const exit = once(server, 'exit');
  try {
    await play(await addressOf(server));
  } finally {
    server.kill();
  }
  assert.deepEqual(await exit, [0, null], 'plotpoint did not stop cleanly.');
  console.log(`✓ From ${name}: plotpoint serves its pages and starts a table.`);
}
