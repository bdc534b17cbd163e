import { setTimeout } from 'node:timers/promises';
import { driverOf, within } from './driver.js';
import { cpuTime, median, quantile } from './figures.js';

// The load, as a process of its own: seats the tables, plays them, and prints what it measured as JSON.

const { client, url, pid, tables, tokens, rate, warmUpSeconds, flatOutSeconds, pacedSeconds } = JSON.parse(
  process.argv[2],
);
const { openTable } = await import(`./contenders/${client}.js`);
const OPENING_AT_ONCE = 10;

const drivers = [];
let opened = 0;
await Promise.all(
  Array.from({ length: OPENING_AT_ONCE }, async () => {
    while (opened < tables) {
      const table = opened++;
      drivers.push(await driverOf((onUpdate) => openTable(url, table, onUpdate, tokens)));
    }
  }),
);

/** Every table sends its next move as soon as the last has reached everyone. */
async function flatOut(seconds, playing = drivers) {
  const [start, cpuAtStart] = [performance.now(), cpuTime(pid)];
  let moves = 0;
  const keepPlaying = async (driver) => {
    for (; performance.now() - start < seconds * 1000; moves++) await driver.play();
  };
  await within(Promise.all(playing.map(keepPlaying)));
  return { perSecond: (1000 * moves) / (performance.now() - start), cpuMs: (cpuTime(pid) - cpuAtStart) / moves };
}

/** Moves go out on a clock, whether or not earlier ones at other tables are done. */
async function paced(seconds) {
  const start = performance.now();
  const flights = [];
  for (let index = 0; index < seconds * rate; index++) {
    const wait = start + (1000 * index) / rate - performance.now();
    if (wait > 0) await setTimeout(wait);
    await flights[index - tables];
    flights.push(drivers[index % tables].play());
  }
  const latencies = await within(Promise.all(flights));
  return { p50: median(latencies), p99: quantile(latencies, 0.99), longest: quantile(latencies, 1) };
}

await flatOut(warmUpSeconds, drivers.slice(0, 200));
const speed = flatOutSeconds ? await flatOut(flatOutSeconds) : {};
await setTimeout(1000);
const latency = await paced(pacedSeconds);
const patch = drivers[0].spendPatch;
const spendBytes = patch && Buffer.byteLength(`42${JSON.stringify(['update', patch])}`);
console.log(`Measured ${JSON.stringify({ ...speed, ...latency, spendBytes })}`);
process.exit(0);
