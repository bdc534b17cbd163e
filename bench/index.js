import { cpus, totalmem } from 'node:os';
import { chromium } from '@playwright/test';
import playwright from '../playwright.config.js';
import { stop } from '../scripts/setup/processes.js';
import { heap, rules, seats } from './big-tables.js';
import { timed } from './figures.js';
import { history } from './history.js';
import { crowd, peers } from './many-tables.js';
import { pageSpeed } from './page-speed.js';
import { pageTraffic } from './page-traffic.js';
import { pageWeight } from './page-weight.js';
import { plotpointOnRedis } from './trial.js';

const inBrowser = (measure) => async () => {
  const [server, browser] = [await plotpointOnRedis(), await chromium.launch(playwright.use.launchOptions)];
  await measure(browser, server).finally(() => Promise.all([browser.close(), server.stop()]));
};

const parts = {
  heap,
  peers,
  crowd,
  seats,
  rules,
  history,
  joining: inBrowser(pageWeight),
  traffic: inBrowser(pageTraffic),
  play: inBrowser(pageSpeed),
};
const named = process.argv.slice(2).filter((word) => word !== '--brief');
if (named.some((name) => !Object.hasOwn(parts, name))) stop(`The parts are ${Object.keys(parts).join(', ')}.`);
if (process.platform !== 'linux') stop('The benchmark reads memory and processor time from /proc, so it needs Linux.');

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const name of named.length > 0 ? named : Object.keys(parts)) {
  try {
    console.error(`(${name} took ${Math.round((await timed(parts[name])) / 1000)} s)`);
  } catch (error) {
    // The other parts' figures are still worth having.
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}
process.exit();
