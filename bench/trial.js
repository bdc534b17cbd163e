import { fileURLToPath } from 'node:url';
import { createClient } from 'redis';
import { TABLE_PARTS, tableKey } from '../server/store/redis/keys.ts';
import { startPlotpoint } from '../server/testing/bundle.ts';
import { startChild } from '../server/testing/child.ts';
import { startRedis } from '../server/testing/redis.ts';
import { freePort } from '../server/testing/scratch.ts';
import { copyId } from './contenders/plotpoint.js';
import { peakMemory } from './figures.js';
import { playedTable, seatsOn } from './tables.js';
import { MOVES } from './workload.js';

/** As `npm start` runs the server. The peers get the same. */
const SERVING = { NODE_OPTIONS: '--max-semi-space-size=32 --v8-pool-size=0' };

const script = (name, args, env) =>
  startChild(process.execPath, ['--import', 'tsx', fileURLToPath(new URL(name, import.meta.url)), ...args], {
    ...process.env,
    NODE_ENV: 'production',
    ...env,
  });

/** The production build on a Redis that syncs every write. A rewrite of its file would fall on one run and not the next. */
export async function plotpointOnRedis() {
  const redis = await startRedis({ settings: { 'auto-aof-rewrite-percentage': '0' } });
  const server = await startPlotpoint(['--redis', redis.url], SERVING);
  return { ...server, redis, stop: () => server.kill().then(redis.stop) };
}

/** Histories of different lengths, so that the tables do not all take their snapshots at once. */
let originals;

/** A server that has just started, on a store with this many tables. They are copies, made inside Redis, of ten. */
async function plotpointWith(tables) {
  originals ??= Array.from({ length: 10 }, (_, index) => playedTable().play(MOVES + 21 * index));
  const server = await plotpointOnRedis();
  const passes = await Promise.all(originals.map((played) => seatsOn(server.url, played)));
  const client = await createClient({ url: server.redis.url }).connect();
  for (let index = 0; index < tables; index++) {
    const [{ table }] = passes[index % passes.length];
    await Promise.all(TABLE_PARTS.map((part) => client.copy(tableKey(table, part), tableKey(copyId(index), part))));
  }
  client.destroy();
  await server.kill();
  await server.start();
  return { ...server, tokens: passes.map((seats) => seats.map(({ token }) => token)) };
}

const peer = (name, ...args) => ({
  client: name,
  async start() {
    const port = await freePort();
    const child = script(`servers/${name}.js`, [String(port), ...args], SERVING);
    await child.printed(/Listening/);
    return { url: `http://127.0.0.1:${port}`, pid: () => child.pid, stop: child.kill };
  },
});

/** Plotpoint runs between the two that its throughput is held against, since a machine's speed drifts. */
export const contenders = {
  'Bare relay': peer('floor'),
  Plotpoint: { client: 'plotpoint', start: plotpointWith },
  'boardgame.io': peer('boardgame'),
  Colyseus: peer('colyseus'),
  'Colyseus, patching at once': peer('colyseus', 'at-once'),
};

/** A fresh server, and a fresh load on it. */
export async function trial(name, workload) {
  const { client, start } = contenders[name];
  const server = await start(workload.tables);
  const { url, tokens } = server;
  const load = script('load.js', [JSON.stringify({ client, url, tokens, pid: server.pid(), ...workload })]);
  try {
    const [, json] = await load.printed(/Measured (.*)\n/);
    const figures = { ...JSON.parse(json), memory: peakMemory(server.pid()) };
    console.error(name, JSON.stringify(figures));
    return figures;
  } finally {
    await load.exited;
    await server.stop();
  }
}
