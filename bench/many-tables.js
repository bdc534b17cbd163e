import { writeFileSync } from 'node:fs';
import { chartOf } from './chart.js';
import { median, printTable, shown, times } from './figures.js';
import { contenders, trial } from './trial.js';

/** Takes turns among the contenders, so that a slow spell of the machine falls on all alike. Gives medians. */
async function interleaved(names, rounds, workload) {
  const runs = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) for (const name of names) runs[name].push(await trial(name, workload));
  const medians = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((run) => run[key]))]));
  return Object.fromEntries(names.map((name) => [name, medians(runs[name])]));
}

export async function peers() {
  const all = await interleaved(Object.keys(contenders), 3, {
    tables: 200,
    rate: 100,
    pacedSeconds: 6,
    flatOutSeconds: 15,
  });
  const { Plotpoint: own, 'Bare relay': floor } = all;
  printTable(
    '200 tables',
    ['Server', 'Commands a second', 'Processor ms a command', 'Median ms at 100 a second', 'p99 ms'],
    Object.entries(all).map(([name, { perSecond, cpuMs, p50, p99 }]) => [name, perSecond, cpuMs, p50, p99]),
  );
  printTable(
    'Against the peers',
    ['Measure', 'Plotpoint'],
    [
      ['Commands a second, against the relay', times(own.perSecond, floor.perSecond)],
      ['Commands a second, against boardgame.io', times(own.perSecond, all['boardgame.io'].perSecond)],
      ['Median latency, against the relay', times(own.p50, floor.p50)],
      ['Median latency, against default Colyseus', `${times(all.Colyseus.p50, own.p50)} lower`],
      ['Bytes to the player who spends', `${shown(own.spendBytes)} B`],
    ],
  );
  writeFileSync(new URL('../docs/images/performance.svg', import.meta.url), chartOf(all));
}

/** It plays long enough for the server to collect its whole heap, which is what its slowest commands wait for. */
export async function crowd() {
  const all = await interleaved(['Plotpoint', 'Bare relay'], 1, { tables: 2000, rate: 400, pacedSeconds: 180 });
  printTable(
    `2,000 tables at 400 commands a second: p99 is ${times(all.Plotpoint.p99, all['Bare relay'].p99)} the relay's`,
    ['Server', 'Median ms', 'p99 ms', 'Peak MB'],
    Object.entries(all).map(([name, { p50, p99, memory }]) => [name, p50, p99, memory]),
  );
}
