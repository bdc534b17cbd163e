import { next, socketTo } from './contenders/sockets.js';
import { driverAt, latenciesWhile, within } from './driver.js';
import { median, peakMemory, printTable, quantile, shown, sized, timed, times } from './figures.js';
import { linkTo, playedTable, restored, seatsOn } from './tables.js';
import { plotpointOnRedis } from './trial.js';

// Each is a whole number of rounds of play, and as far past its last snapshot as the others.
const [SHORT, MEDIUM, LONG] = sized([1002, 10_002, 100_002], [402, 1002, 10_002]);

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
  const drivers = [await driverAt(server.url, tables[0]), await driverAt(server.url, tables[1])];
  const [commands, joins] = [
    [[], []],
    [[], []],
  ];
  for (let move = 0; move < 600; move++)
    for (const side of [0, 1]) commands[side].push(await within(drivers[side].play()));
  for (let round = 0; round < sized(6, 2); round++) {
    await restart(server);
    await join(server, spare[0]);
    for (const side of round % 2 ? [0, 1] : [1, 0]) joins[side].push(await timed(() => join(server, tables[side][0])));
  }
  const row = (name, [short, long]) => [name, median(short), median(long), times(median(long), median(short))];
  printTable(
    'A long campaign',
    ['Median ms', `${shown(SHORT)} entries`, `${shown(LONG)} entries`, 'Ratio'],
    [row('A command', commands), row('Loading and joining', joins)],
  );
}

/** On a fresh server, while another table plays. */
async function whileOthersPlay(server, work) {
  await restart(server);
  const other = await driverAt(server.url, await seatsOn(server.url, playedTable()));
  const taking = timed(work);
  const p99 = quantile(await latenciesWhile(other, taking), 0.99);
  return { ms: await taking, p99, memory: peakMemory(server.pid()) };
}

export async function history() {
  const server = await plotpointOnRedis();
  const played = { medium: playedTable().play(MEDIUM), long: playedTable().play(LONG) };
  const backups = { medium: await played.medium.backup(), long: await played.long.backup() };
  const gms = {};

  async function download(size, path) {
    const { table, token } = gms[size];
    const response = await fetch(`${server.url}/api/tables/${table}${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    if (!response.ok) throw new Error(await response.text());
    await response.body.pipeTo(new WritableStream());
  }
  const ledger = (size) => download(size, `/characters/${played[size].characters[0]}/ledger`);
  const jobs = {
    Restore: async (size) => (gms[size] = await restored(server.url, backups[size])),
    Backup: (size) => download(size, '/backup'),
    'Export as CSV': (size) => download(size, '/log?format=csv'),
    'Opening a ledger': ledger,
  };
  const rows = [];
  for (const [name, job] of Object.entries(jobs)) {
    const medium = await whileOthersPlay(server, () => job('medium'));
    const long = await whileOthersPlay(server, () => job('long'));
    rows.push([name, medium.ms, long.ms, times(long.ms, medium.ms), long.memory, long.p99]);
  }
  await ledger('medium');
  const [medium, long] = [await timed(() => ledger('medium')), await timed(() => ledger('long'))];
  rows.push(['That ledger again', medium, long, times(long, medium), '', '']);

  const passes = [gms.long];
  for (const seat of played.long.seats.slice(1)) passes.push(await linkTo(server.url, gms.long, seat));
  const short = () => seatsOn(server.url, playedTable().play(SHORT));
  await commandsAndJoins(server, [await short(), passes], await short());
  printTable(
    'Whole histories',
    ['Job', `ms at ${shown(MEDIUM)} entries`, `At ${shown(LONG)}`, 'Ratio', 'Peak MB', 'Another table’s p99 ms'],
    rows,
  );
  await server.stop();
}
