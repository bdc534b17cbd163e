import { fileURLToPath } from 'node:url';
import { startPlotpoint } from '../server/testing/bundle.ts';
import { startChild } from '../server/testing/child.ts';
import { startRedis } from '../server/testing/redis.ts';
import { freePort } from '../server/testing/scratch.ts';
import { peakMemory } from './figures.js';

const script = (name, ...args) =>
  startChild(process.execPath, ['--import', 'tsx', fileURLToPath(new URL(name, import.meta.url)), ...args], {
    ...process.env,
    NODE_ENV: 'production',
  });

/** The production build on a Redis that syncs every write. */
export async function plotpointOnRedis() {
  const redis = await startRedis();
  const server = await startPlotpoint(['--redis', redis.url]);
  return { ...server, stop: () => server.kill().then(redis.stop) };
}

const peer = (name, ...args) => ({
  client: name,
  async start() {
    const port = await freePort();
    const child = script(`servers/${name}.js`, String(port), ...args);
    await child.printed(/Listening/);
    return { url: `http://127.0.0.1:${port}`, pid: () => child.pid, stop: child.kill };
  },
});

/** Plotpoint runs between the two that its throughput is held against, since a machine's speed drifts. */
export const contenders = {
  'Bare relay': peer('floor'),
  Plotpoint: { client: 'plotpoint', start: plotpointOnRedis },
  'boardgame.io': peer('boardgame'),
  Colyseus: peer('colyseus'),
  'Colyseus, patching at once': peer('colyseus', 'at-once'),
};

/** A fresh server, and a fresh load on it. */
export async function trial(name, workload) {
  const { client, start } = contenders[name];
  const server = await start();
  const load = script('load.js', JSON.stringify({ client, url: server.url, pid: server.pid(), ...workload }));
  const [, json] = await load.printed(/Measured (.*)\n/);
  const figures = { ...JSON.parse(json), memory: peakMemory(server.pid()) };
  await load.exited;
  await server.stop();
  console.error(name, JSON.stringify(figures));
  return figures;
}
