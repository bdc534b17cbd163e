import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { run, stop } from '../../scripts/setup/processes.js';
import { startPlotpoint } from '../../server/testing/bundle.ts';
import { startRedis } from '../../server/testing/redis.ts';
import { scratchFolder } from '../../server/testing/scratch.ts';
import { until } from '../../server/testing/until.ts';
import { startPlaying } from './players.js';

const ROUNDS = Number(process.env.ROUNDS ?? 100);
/** Longer than a server waits for its store, so that writes time out and are stored all the same. */
const LONG_FREEZE_MS = 4000;

/** Commands that a server acknowledges between two faults. */
const BUSY = 64;

const aWhile = (most) => setTimeout(Math.random() * most);

async function kill(target) {
  await target.kill();
  await target.start();
}

async function freeze(target, round) {
  target.freeze();
  await (round % 10 === 0 ? setTimeout(LONG_FREEZE_MS) : aWhile(300));
  target.thaw();
}

/** Each fault falls on a busy system: every server has acknowledged commands since the last one. */
async function torment(name, urls, faults, rounds = ROUNDS) {
  const { tally, finish } = await startPlaying(urls);
  for (let round = 1; round <= rounds; round++) {
    for (const fault of faults) {
      const before = [...tally.byServer];
      await until(() => tally.byServer.every((count, server) => count > before[server] + BUSY));
      await aWhile(100);
      await fault(round);
    }
  }
  const { acknowledged, kinds, lost, doubled } = await finish();
  console.log(`${name}: ${acknowledged} acknowledged, of ${kinds} kinds, ${lost} lost, ${doubled} doubled`);
  if (lost + doubled > 0) process.exitCode = 1;
}

const killsAndFreezes = (...targets) =>
  targets.flatMap((target) => [() => kill(target), (round) => freeze(target, round)]);

async function onRedis() {
  const redis = await startRedis();
  const servers = [await startPlotpoint(['--redis', redis.url]), await startPlotpoint(['--redis', redis.url])];
  await torment(
    `Two servers and Redis, each killed ${ROUNDS} times and frozen ${ROUNDS} times`,
    servers.map(({ url }) => url),
    killsAndFreezes(...servers, redis),
  );
  await Promise.all([...servers.map((server) => server.kill()), redis.stop()]);
}

async function embedded() {
  const folder = scratchFolder();
  const server = await startPlotpoint(['--data', folder.path]);
  await torment(
    `An embedded server, killed ${ROUNDS} times and frozen ${ROUNDS} times`,
    [server.url],
    killsAndFreezes(server),
  );
  await server.kill();
  folder.remove();
}

/** Runs in a mount namespace of its own, where it can have a small disk without being root. */
async function onSmallDisk() {
  const folder = scratchFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'small', folder.path]);
  const server = await startPlotpoint(['--data', folder.path]);
  const ballast = join(folder.path, 'ballast');
  async function fill(round) {
    try {
      for (;;) appendFileSync(ballast, Buffer.alloc(2 ** 20));
    } catch (error) {
      if (error.code !== 'ENOSPC') throw error;
    }
    await until(async () => (await fetch(`${server.url}/healthz`)).status === 503);
    if (round % 2) await server.kill();
    rmSync(ballast);
    if (round % 2) await server.start();
  }
  const rounds = Math.ceil(ROUNDS / 5);
  await torment(
    `An embedded server whose disk filled ${rounds} times, killed in half of them`,
    [server.url],
    [fill],
    rounds,
  );
  await server.kill();
  execFileSync('umount', [folder.path]);
  folder.remove();
}

if (process.argv[2] === 'small-disk') {
  await onSmallDisk();
} else {
  await onRedis();
  await embedded();
  const again = [process.execPath, ...process.execArgv, process.argv[1], 'small-disk'];
  if (!run('unshare', ['--map-root-user', '--mount', ...again]))
    stop('The run on a full disk failed. It needs Linux, with user namespaces.');
}
