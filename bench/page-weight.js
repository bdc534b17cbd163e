import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { root, runTool } from '../scripts/setup/processes.js';
import { post } from './tables.js';
import { median, printTable, sized, times } from './figures.js';

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const LOADS = sized(5, 1);

/** An empty Next page, exported and compressed as ours are. */
async function serveEmptyPage() {
  const folder = join(root, 'bench/empty-page');
  if (!runTool('next', ['build', folder], { env: { NODE_ENV: 'production' }, stdio: 'ignore' }))
    throw new Error('The empty page did not build.');
  const compressed = new Map();
  const server = createServer(({ url }, response) => {
    const file = join(folder, 'out', url === '/' ? 'index.html' : new URL(url, 'http://bench').pathname);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!compressed.has(file)) compressed.set(file, brotliCompressSync(readFileSync(file)));
    const type = file.endsWith('.html') ? 'text/html' : 'text/javascript';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'br' }).end(compressed.get(file));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

export async function slowPhone(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

/** Milliseconds from asking for a page, with nothing cached, to a field that can be typed in. */
async function loadOnSlowPhone(browser, url) {
  const page = await slowPhone(browser);
  await page.addInitScript(() => {
    window.usable = new Promise((resolve) =>
      new MutationObserver(() => document.querySelector('input') && resolve(performance.now())).observe(document, {
        childList: true,
        subtree: true,
      }),
    );
  });
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.usable);
  await page.close();
  return ms;
}

async function scriptBytes(browser, link) {
  const page = await browser.newPage();
  const scripts = new Set();
  page.on('request', (request) => request.resourceType() === 'script' && scripts.add(new URL(request.url()).pathname));
  await page.goto(link);
  await page.getByLabel('Your name').fill('Ann');
  for (const name of ['Join the table', /^Wren/, 'Play this character'])
    await page.getByRole('button', { name }).click();
  await page.getByRole('button', { name: /^Lockpicking/ }).waitFor();
  await page.close();
  return [...scripts].reduce((sum, path) => sum + statSync(join(root, 'dist/pages', `${path}.gz`)).size, 0);
}

export async function pageWeight(browser, server) {
  const { invite } = await post(
    `${server.url}/api/tables`,
    JSON.stringify({ name: 'Bench', gmName: 'Gwen', ruleset: 'diceless' }),
  );
  const [link, empty] = [`${server.url}/join/${invite}`, await serveEmptyPage()];
  const [own, bare] = [[], []];
  for (let load = 0; load < LOADS; load++) {
    own.push(await loadOnSlowPhone(browser, link));
    bare.push(await loadOnSlowPhone(browser, empty));
  }
  printTable(
    'Joining',
    ['Measure', 'Figure'],
    [
      ['Gzipped JavaScript from the join link to a sheet, kB', (await scriptBytes(browser, link)) / 1000],
      ['Join link to a usable page on a slow phone, ms', median(own)],
      ['An empty Next page, ms', median(bare)],
      ['Ratio', times(median(own), median(bare))],
    ],
  );
}
