import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PROTOCOL } from '@plotpoint/protocol';
import { presets } from '@plotpoint/rules/presets';
import { io } from 'socket.io-client';
import { ENTRY_VERSION, eventKinds } from '../../packages/table/src/assembly/entry';
import { randomOrder, seeded } from '../../packages/table/src/testing';
import { bundle, startPlotpoint } from './bundle';
import { PNG } from './campaign';
import { startChild } from './child';
import { asSeat, joinTable, request, startTable } from './client';
import { startRedis } from './redis';
import { scratchFolder } from './scratch';

// Records today's formats in server/fixtures, for every later release to open.

const STEPS_IN_EACH_GAME = 250;
const folder = join(import.meta.dirname, '../fixtures', String(ENTRY_VERSION));
if (existsSync(folder))
  throw new Error(`Format ${ENTRY_VERSION} is recorded already, and a recording is never edited.`);
mkdirSync(folder);
const save = (name, bytes) => writeFileSync(join(folder, name), name.endsWith('.gz') ? gzipSync(bytes) : bytes);

const data = join(folder, 'embedded');
const server = await startPlotpoint(['--data', data]);
const { invite, ...gm } = await startTable(server, { demo: true });
const players = [await joinTable(server, { invite }, 'Ann'), await joinTable(server, { invite }, 'Bo')];
const sockets = new Map(
  [gm, ...players].map((seat) => [seat, io(server.url, { auth: { protocol: PROTOCOL, ...seat }, forceNew: true })]),
);
const send = (seat, command) => sockets.get(seat).emitWithAck('command', { id: crypto.randomUUID(), ...command });
const get = (path, seat = gm) => asSeat(server, seat, `GET ${path}`);
async function must(seat, command) {
  const ack = await send(seat, command);
  if (!ack.ok) throw new Error(ack.refusal.message);
  return ack.created;
}

const random = seeded(1);
for (const { id } of presets) {
  await asSeat(server, gm, 'POST /ruleset', (await request(server, `GET /api/presets/${id}`)).bytes);
  for (let step = 0; step < STEPS_IN_EACH_GAME; step++) {
    const seat = random.chance(0.6) ? gm : random.pick(players);
    const order = randomOrder((await get('/view', seat)).json, random);
    if (!['setRole', 'removeSeat', 'changeSettings', 'replaceInvite', 'setWebhook'].includes(order.type))
      await send(seat, order);
  }
}

// A backup leaves out sealed bids, so none may be waiting.
for (const { id, open, contest } of Object.values((await get('/view')).json.checks)) {
  if (open && contest) await must(gm, { type: 'withdrawCheck', check: id });
}
await must(gm, { type: 'removeSeat', seat: (await joinTable(server, { invite }, 'Cy')).seat });
await must(gm, { type: 'changeSettings', realDice: true });
const picture = (await asSeat(server, gm, 'POST /pictures', PNG)).json.created;
await must(gm, {
  type: 'saveHandout',
  kind: 'handout',
  title: 'Map',
  text: '',
  picture: { id: picture, alt: 'A map' },
});
const { readyMade, attributes } = (await get('/view')).json.ruleset;
const character = await must(gm, { type: 'takeReadyMade', readyMade: readyMade[0].id, name: 'Zoë 李 🎲' });
await must(gm, { type: 'giveItem', to: character, name: 'Coin', quantity: 3, note: 'Bent' });
await must(gm, { type: 'saveFormula', character, formula: '1d8+1 sword' });
await must(gm, { type: 'saveNote', note: character, text: 'A private note', revision: 0 });

// What random play is too short to reach: a picture that is let go, marks that are filed, and an undo of a check long past.
const dropped = { id: (await asSeat(server, gm, 'POST /pictures', PNG)).json.created, alt: 'A sketch' };
const handout = await must(gm, { type: 'saveHandout', kind: 'handout', title: 'Sketch', text: '', picture: dropped });
await must(gm, { type: 'deleteHandout', handout });
for (let count = 0; count < 210; count++)
  await must(gm, { type: 'removeLine', line: await must(gm, { type: 'say', text: 'Never mind' }) });
const [stat, checks] = [{ attribute: attributes[0].id }, []];
for (let count = 0; count < 50; count++)
  checks.push(await must(gm, { type: 'callCheck', characters: [character], stat, secrecy: 'silent' }));
// A backup leaves out removed lines, so they must have left everyone's recent feed.
for (let count = 0; count < 100; count++) await must(gm, { type: 'say', text: `Line ${count}` });
await must(gm, { type: 'undo', target: checks[0] });

const command = { id: 'a-recorded-command', type: 'awardPoints', character, points: 2, reason: 'Recorded' };
const ack = await send(gm, command);

const views = [];
for (const { seat } of [gm, players[0]]) views.push({ ...(await get(`/view?as=${seat}`)).json, online: undefined });
delete views[0].table.invite;
const { lines } = (await get('/log?format=json')).json;
save('expected.json.gz', JSON.stringify({ gm, invite, character, picture, command, ack, views, lines }));
const backup = await get('/backup');
save('backup.plotpoint.gz', backup.bytes);
save('ruleset.json', (await get('/ruleset')).bytes);
save('character.json', (await get(`/characters/${character}`)).bytes);
const adventure = (await get('/adventure')).bytes;
for (const socket of sockets.values()) socket.close();
await server.kill();

// The preparation is of many games, so it is recorded as it fits the first one.
const scratch = scratchFolder();
const other = await startPlotpoint(['--data', scratch.path]);
const second = await startTable(other);
await asSeat(other, second, 'POST /adventure', adventure);
save('adventure.json.gz', (await asSeat(other, second, 'GET /adventure')).bytes);
await other.kill();
scratch.remove();

const redis = await startRedis();
const copy = startChild(process.execPath, [bundle, 'copy', '--data', data, '--to-redis', redis.url]);
if ((await copy.exited) !== 0) throw new Error(copy.output());
await redis.send('SAVE');
copyFileSync(join(redis.folder, 'dump.rdb'), join(folder, 'dump.rdb'));
await redis.stop();
for (const name of ['LOCK', 'LOG', 'LOG.old']) rmSync(join(data, 'tables', name), { force: true });

const missing = Object.keys(eventKinds).filter((type) => !backup.text.includes(`"type":"${type}"`));
console.log(`Recorded ${lines.length} lines. Kinds of event that it lacks: ${missing.join(', ') || 'none'}.`);
