import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import playwright from '../playwright.config.js';
import { runNpm, stop } from '../scripts/setup/processes.js';
import { history } from './history.js';
import { crowd, peers } from './many-tables.js';
import { pageSpeed } from './page-speed.js';
import { pageWeight } from './page-weight.js';
import { plotpointOnRedis } from './trial.js';

async function pages() {
  const [server, browser] = [await plotpointOnRedis(), await chromium.launch(playwright.use.launchOptions)];
  await pageWeight(browser, server);
  await pageSpeed(browser, server);
  await Promise.all([browser.close(), server.stop()]);
}

const parts = { peers, crowd, history, pages };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (wanted.some((name) => !Object.hasOwn(parts, name))) stop(`The parts are ${Object.keys(parts).join(', ')}.`);
if (process.platform !== 'linux') stop('The benchmark reads memory and processor time from /proc, so it needs Linux.');

const cwd = import.meta.dirname;
if (!existsSync(join(cwd, 'node_modules')) && !runNpm(['ci', '--ignore-scripts'], { cwd }))
  stop('The peers could not be installed.');

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const name of wanted) await parts[name]();
process.exit(0);
