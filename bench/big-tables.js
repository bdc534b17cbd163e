import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { limits } from '@plotpoint/rules';
import { presetById } from '@plotpoint/rules/presets';
import { rulesetSchema } from '@plotpoint/rules/schemas';
import { fromSnapshot, snapshotOf } from '@plotpoint/table';
import { Attendance } from '../server/rooms/attendance.ts';
import { startChild } from '../server/testing/child.ts';
import { acknowledged, next, socketTo } from './contenders/sockets.js';
import { driverAt, latenciesWhile } from './driver.js';
import { cpuTime, median, printTable, sized, times } from './figures.js';
import { fullTable, playedTable, seatsOn } from './tables.js';
import { plotpointOnRedis } from './trial.js';
import { MOVES } from './workload.js';

// What one table costs as it grows: in history, in seats and open checks, and in skills.

/** Shows a table to all its seats, as a room does, and sends nothing. */
function attending({ table, seats }) {
  const attendance = new Attendance();
  const ignore = () => undefined;
  for (const [index, seat] of seats.entries()) {
    const hash = index === 0 ? 'gm' : String(index - 1);
    attendance.add({ seat, hash, showView: ignore, showUpdate: ignore, dismiss: () => process.exit(1) });
    attendance.welcomeNext(table);
  }
  return attendance;
}

export function heap() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => (collect(), collect(), process.memoryUsage().heapUsed);
  const kept = [];
  function kilobytesEach(items, make) {
    const before = used();
    kept.push(items.map(make));
    return (used() - before) / items.length / 1000;
  }
  const play = () => playedTable({ keepsLog: false }).play(MOVES);
  // Compiled code is on the heap too.
  for (let round = 0; round < 15; round++) attending(play());

  const asPlayed = kilobytesEach(Array.from({ length: sized(100, 30) }), play);
  const [tables] = kept;
  const views = kilobytesEach(tables, attending);
  const loaded = kilobytesEach(tables, ({ table }) => fromSnapshot(snapshotOf(table)));
  printTable(
    `A table after ${MOVES} moves`,
    ['Heap', 'kB'],
    [
      ['As it was played', asPlayed],
      ['The same, with the views of its six seats', asPlayed + views],
      ['As it is loaded from its snapshot', loaded],
    ],
  );
}

/** Takes turns between two jobs, and gives the median processor milliseconds of one run of each. */
async function inTurns(pid, jobs, runs) {
  const taken = jobs.map(() => []);
  for (let round = 0; round < 6; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = cpuTime(pid);
      for (let run = 0; run < runs; run++) await job();
      // The first round warms up.
      if (round > 0) taken[index].push((cpuTime(pid) - start) / runs);
    }
  }
  return taken.map(median);
}

const compared = (name, [small, large]) => [name, small, large, times(large, small)];

async function seated(url, passes) {
  const sockets = passes.map((pass) => socketTo(url, { protocol: 1, ...pass }));
  await Promise.all(sockets.map((socket) => next(socket, 'view').then(() => undefined)));
  return sockets;
}

export async function seats() {
  const server = await plotpointOnRedis();
  const tables = [fullTable(0), fullTable(limits.openChecks)];
  const passes = [await seatsOn(server.url, tables[0]), await seatsOn(server.url, tables[1])];
  const other = await driverAt(server.url, await seatsOn(server.url, playedTable().play(MOVES)));
  for (let move = 0; move < 300; move++) await other.play();

  // The arrivals are a process of their own, so that reading their views does not delay this one's clock.
  const cpuAtStart = cpuTime(server.pid());
  const script = new URL('arrivals.js', import.meta.url).pathname;
  const arrivals = startChild(process.execPath, [script, server.url, JSON.stringify(passes[1])]);
  const waits = await latenciesWhile(other, arrivals.printed(/Arrived/));
  const joinMs = cpuTime(server.pid()) - cpuAtStart;
  await arrivals.kill();

  const line = { type: 'say', text: 'Is it my turn?' };
  const sockets = [await seated(server.url, passes[0]), await seated(server.url, passes[1])];
  const chats = sockets.map(
    ([gm]) =>
      () =>
        acknowledged(gm, line),
  );
  const rooms = tables.map((played) => {
    const attendance = attending(played);
    return () => (played.asGm(line), attendance.show(played.table));
  });
  printTable(
    'A chat line at 50 seats',
    ['Processor ms', 'No check open', '100 open', 'Ratio'],
    [
      compared('On the server', await inTurns(server.pid(), chats, sized(150, 60))),
      compared('Without the sockets and the store', await inTurns(process.pid, rooms, 500)),
    ],
  );
  printTable(
    '50 seats join the table with 100 open checks at once',
    ['Measure', 'ms'],
    [
      ['Processor time, with the other table’s play', joinMs],
      ['Another table’s longest wait', Math.max(...waits)],
    ],
  );
  for (const socket of sockets.flat()) socket.disconnect();
  await server.stop();
}

/** One skill has another name in each `edition`. */
function rulesWith(count, edition) {
  const skills = Array.from({ length: count }, (_, index) => ({
    id: `skill-${index}`,
    name: `Skill ${index}`,
    base: 1,
  }));
  skills[0].name = `Edition ${edition}`;
  const { attributes } = presetById('diceless');
  return { id: 'bench', name: 'Bench', attributes, categories: [{ id: 'all', name: 'All', skills }] };
}

export async function rules() {
  const server = await plotpointOnRedis();
  const edits = [];
  for (const count of [limits.skills / 4, limits.skills]) {
    let edition = 0;
    const ruleset = rulesetSchema.parse(rulesWith(count, edition));
    const played = playedTable({ ruleset, character: { type: 'createCharacter' } });
    for (let index = played.characters.length; index < 80; index++)
      played.asGm({ type: 'createCharacter', name: `Extra ${index}` });
    const [gm] = await seated(server.url, await seatsOn(server.url, played));
    edits.push(() => acknowledged(gm, { type: 'changeRules', ruleset: rulesWith(count, ++edition) }));
  }
  printTable(
    'A house-rule edit, with 80 characters',
    ['Processor ms', '75 skills on each sheet', '300', 'Ratio'],
    [compared('Renaming a skill', await inTurns(server.pid(), edits, sized(6, 3)))],
  );
  await server.stop();
}
