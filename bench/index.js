import { cpus, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import playwright from '../playwright.config.js';
import { runTool, stop } from '../scripts/setup/processes.js';
import { heap, rules, seats } from './big-tables.js';
import { isBrief, isWriting, MANUAL, printTable, timed } from './figures.js';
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
  seats,
  rules,
  traffic: inBrowser(pageTraffic),
  peers,
  crowd,
  joining: inBrowser(pageWeight),
  play: inBrowser(pageSpeed),
  history,
};
const named = process.argv.slice(2).filter((word) => word !== '--brief' && word !== '--write');
if (isBrief && isWriting) stop('The manual takes only the figures of a full run, so leave out --brief or --write.');
if (named.some((name) => !Object.hasOwn(parts, name))) stop(`The parts are ${Object.keys(parts).join(', ')}.`);
if (process.platform !== 'linux') stop('The benchmark reads memory and processor time from /proc, so it needs Linux.');

printTable(
  'The machine',
  ['Processor', 'Cores', 'Memory, GB', 'Node'],
  [[cpus()[0].model, cpus().length, Math.round(totalmem() / 2 ** 30), process.versions.node]],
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
if (isWriting) runTool('prettier', ['--write', '--log-level', 'warn', fileURLToPath(MANUAL)]);
process.exit();
