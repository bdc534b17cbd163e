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
const { readyMade } = (await get('/view')).json.ruleset;
const character = await must(gm, { type: 'takeReadyMade', readyMade: readyMade[0].id, name: 'Zoë 李 🎲' });
await must(gm, { type: 'giveItem', to: character, name: 'Coin', quantity: 3, note: 'Bent' });
await must(gm, { type: 'saveFormula', character, formula: '1d8+1 sword' });
await must(gm, { type: 'saveNote', note: character, text: 'A private note', revision: 0 });
const command = { id: 'a-recorded-command', type: 'awardPoints', character, points: 2, reason: 'Recorded' };
const ack = await send(gm, command);

const views = [];
for (const { seat } of [gm, players[0]]) views.push({ ...(await get(`/view?as=${seat}`)).json, online: undefined });
delete views[0].table.invite;
const { lines } = (await get('/log?format=json')).json;
save('expected.json.gz', JSON.stringify({ gm, invite, character, picture, command, ack, views, lines }));
const backup = await get('/backup');
save('backup.plotpoint.gz', backup.bytes);
save('adventure.json.gz', (await get('/adventure')).bytes);
save('ruleset.json', (await get('/ruleset')).bytes);
save('character.json', (await get(`/characters/${character}`)).bytes);
for (const socket of sockets.values()) socket.close();
await server.kill();

const redis = await startRedis();
const copy = startChild(process.execPath, [bundle, 'copy', '--data', data, '--to-redis', redis.url]);
if ((await copy.exited) !== 0) throw new Error(copy.output());
await redis.send('SAVE');
copyFileSync(join(redis.folder, 'dump.rdb'), join(folder, 'dump.rdb'));
await redis.stop();
for (const name of ['LOCK', 'LOG', 'LOG.old']) rmSync(join(data, 'tables', name), { force: true });

const missing = Object.keys(eventKinds).filter((type) => !backup.text.includes(`"type":"${type}"`));
console.log(`Recorded ${lines.length} lines. Kinds of event that it lacks: ${missing.join(', ') || 'none'}.`);
