import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNpm, stop } from '../scripts/setup/processes.js';
import { chartOf } from './chart.js';
import { isBrief, isWriting, median, printTable, shown, sized, times } from './figures.js';
import { contenders, trial } from './trial.js';

/** Runs a trial for each name, in order, and gives each contender's medians. */
async function mediansOf(names, workload) {
  const runs = {};
  for (const name of names) (runs[name] ??= []).push(await trial(name, workload));
  const medians = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((run) => run[key]))]));
  return Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, medians(all)]));
}

/** These two take turns three times, so that a slow spell of the machine falls on both alike. */
const PAIR = ['Bare relay', 'Plotpoint'];

export async function peers() {
  const cwd = import.meta.dirname;
  if (!isBrief && !existsSync(join(cwd, 'node_modules')) && !runNpm(['ci', '--ignore-scripts'], { cwd }))
    stop('The peers could not be installed.');
  const all = await mediansOf(sized([...PAIR, ...Object.keys(contenders), ...PAIR], PAIR), {
    tables: 200,
    rate: 100,
    warmUpSeconds: 10,
    flatOutSeconds: 7,
    pacedSeconds: sized(3, 1),
  });
  const { Plotpoint: own, 'Bare relay': floor, 'boardgame.io': boardgame, Colyseus: colyseus } = all;
  printTable(
    '200 tables',
    ['Server', 'Commands a second', 'Processor ms a command', 'Median ms at 100 a second', 'p99 ms'],
    Object.entries(all).map(([name, { perSecond, cpuMs, p50, p99 }]) => [name, perSecond, cpuMs, p50, p99]),
  );
  printTable(
    'Against the peers',
    ['Measure', 'Plotpoint'],
    [
      ['Processor time a command, against the relay', times(own.cpuMs, floor.cpuMs)],
      ['Commands a second, against the relay', times(own.perSecond, floor.perSecond)],
      boardgame && ['Commands a second, against boardgame.io', times(own.perSecond, boardgame.perSecond)],
      ['Median latency, against the relay', times(own.p50, floor.p50)],
      colyseus && ['Median latency, against default Colyseus', `${times(colyseus.p50, own.p50)} lower`],
      ['Bytes to the player who spends', `${shown(own.spendBytes)} B`],
    ].filter(Boolean),
  );
  if (isWriting) writeFileSync(new URL('../docs/images/performance.svg', import.meta.url), chartOf(all));
}

export async function crowd() {
  const [tables, pacedSeconds] = sized([2000, 60], [500, 15]);
  const all = await mediansOf(PAIR, { tables, rate: 400, warmUpSeconds: 5, pacedSeconds });
  const row = (name, key) => [
    name,
    all.Plotpoint[key],
    all['Bare relay'][key],
    times(all.Plotpoint[key], all['Bare relay'][key]),
  ];
  printTable(
    'A crowded server',
    [`${shown(tables)} tables`, 'Plotpoint', 'Bare relay', 'Ratio'],
    [row('Median ms', 'p50'), row('p99 ms', 'p99'), row('Longest ms', 'longest'), row('Peak MB', 'memory')],
  );
}
