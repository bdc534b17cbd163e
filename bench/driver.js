import { setTimeout as pause } from 'node:timers/promises';
import { sitAt } from './contenders/plotpoint.js';
import { CLIENTS, moveAt } from './workload.js';

const PATIENCE_MS = 60_000;

/**
 * One table with one move in flight. `play` resolves with the milliseconds until the last of the six clients had it.
 * It throws if a client gets an update twice, and `within` if one never does.
 */
export async function driverOf(open) {
  let step = 0;
  let flight;
  const driver = {
    /** The patch that the last spender was sent, which is the largest of the players’. */
    spendPatch: undefined,
    async play() {
      const move = moveAt(step++);
      const start = performance.now();
      const arrival = new Promise((resolve) => (flight = { move, heard: new Set(), resolve }));
      const [end] = await Promise.all([arrival, send(move)]);
      return end - start;
    },
  };
  const send = await open((client, patch) => {
    if (!flight || flight.heard.has(client)) throw new Error('A client got an update that no move explains.');
    if (flight.heard.add(client).size === CLIENTS) flight.resolve(performance.now());
    if (flight.move.kind === 'spend' && client === flight.move.client) driver.spendPatch = patch;
  });
  return driver;
}

export async function within(work) {
  const timer = setTimeout(() => {
    throw new Error('A move never reached all of its clients.');
  }, PATIENCE_MS);
  return work.finally(() => clearTimeout(timer));
}

export const driverAt = (url, passes) => driverOf((onUpdate) => sitAt(url, passes, onUpdate));

/** Plays a move every 10 ms until `work` is done, and gives how long each took. */
export async function latenciesWhile(driver, work) {
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  const latencies = [];
  while (!isDone) latencies.push((await Promise.all([within(driver.play()), pause(10)]))[0]);
  await done;
  return latencies;
}
