import { setTimeout } from 'node:timers/promises';
import { backupWith, restored } from './campaign.js';
import { sitAt } from './contenders/plotpoint.js';
import { next, socketTo } from './contenders/sockets.js';
import { driverOf, within } from './driver.js';
import { median, peakMemory, printTable, quantile, timed, times } from './figures.js';
import { plotpointOnRedis } from './trial.js';

// Each is a whole number of rounds of play, and as far past its last snapshot as the others.
const [SHORT, MEDIUM, LONG] = [1002, 10_002, 100_002];

const driverAt = (server, gm) => driverOf((onUpdate) => sitAt(server.url, gm, onUpdate));

async function restart(server) {
  await server.kill();
  await server.start();
}

async function join(server, gm) {
  const socket = socketTo(server.url, { protocol: 1, ...gm });
  await next(socket, 'view');
  socket.disconnect();
}

async function commandsAndJoins(server, tables, spare) {
  const drivers = [await driverAt(server, tables[0]), await driverAt(server, tables[1])];
  const [commands, joins] = [
    [[], []],
    [[], []],
  ];
  for (let move = 0; move < 1500; move++)
    for (const side of [0, 1]) commands[side].push(await within(drivers[side].play()));
  for (let round = 0; round < 10; round++) {
    await restart(server);
    await join(server, spare);
    for (const side of round % 2 ? [0, 1] : [1, 0]) joins[side].push(await timed(() => join(server, tables[side])));
  }
  const row = (name, [short, long]) => [name, median(short), median(long), times(median(long), median(short))];
  printTable(
    'A long campaign',
    ['Median ms', '1,000 entries', '100,000 entries', 'Ratio'],
    [row('A command', commands), row('Loading and joining', joins)],
  );
}

/** On a fresh server, while another table plays. */
async function whileOthersPlay(server, spareBackup, work) {
  await restart(server);
  const other = await driverAt(server, await restored(server.url, spareBackup));
  const latencies = [];
  let ms;
  void timed(work).then((taken) => (ms = taken));
  while (ms === undefined) latencies.push((await Promise.all([within(other.play()), setTimeout(10)]))[0]);
  return { ms, p99: quantile(latencies, 0.99), memory: peakMemory(server.pid()) };
}

export async function history() {
  const server = await plotpointOnRedis();
  const backups = { short: await backupWith(SHORT), medium: await backupWith(MEDIUM), long: await backupWith(LONG) };
  const tables = {};
  for (const [name, backup] of Object.entries({ ...backups, spare: backups.short }))
    tables[name] = await restored(server.url, backup);

  const download = (path) => async (size) => {
    const { table, token } = tables[size];
    const response = await fetch(`${server.url}/api/tables/${table}${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    if (!response.ok) throw new Error(await response.text());
    await response.body.pipeTo(new WritableStream());
  };
  const jobs = {
    'Export (CSV)': download('/log?format=csv'),
    Backup: download('/backup'),
    Restore: (size) => restored(server.url, backups[size]),
  };
  const rows = [];
  for (const [name, job] of Object.entries(jobs)) {
    const medium = await whileOthersPlay(server, backups.short, () => job('medium'));
    const long = await whileOthersPlay(server, backups.short, () => job('long'));
    rows.push([name, medium.ms, long.ms, times(long.ms, medium.ms), medium.memory, long.memory, long.p99]);
  }
  await commandsAndJoins(server, [tables.short, tables.long], tables.spare);
  printTable(
    'Whole histories',
    ['Job', 'ms at 10,000', 'ms at 100,000', 'Ratio', 'Peak MB at 10,000', 'At 100,000', 'Another table’s p99 ms'],
    rows,
  );
  await server.stop();
}
