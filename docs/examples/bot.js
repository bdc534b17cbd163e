// Joins a table, and rolls a die for whoever says “oracle”.
//   node bot.js http://localhost:3000/join/INVITE
import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

const { origin, pathname } = new URL(process.argv[2]);
const body = JSON.stringify({ invite: pathname.split('/')[2], name: 'Oracle' });
const { table, token, refusal } = await (await fetch(`${origin}/api/join`, { method: 'POST', body })).json();
if (refusal) throw new Error(refusal.message);

const socket = io(origin, { auth: { protocol: 1, table, token } });
socket.on('view', (view) => console.log(`Listening at ${view.table.name}`));
socket.on('update', async (patch) => {
  // A fuller bot applies each patch to its copy of the view, with any JSON Patch library.
  for (const { op, path, value } of patch) {
    if (op !== 'add' || !/^\/feed\/\d+$/.test(path) || value.kind !== 'say' || !/oracle/i.test(value.text)) continue;
    const ack = await socket.emitWithAck('command', { id: randomUUID(), type: 'roll', formula: '1d6 vs 4' });
    if (!ack.ok) console.error(ack.refusal.message);
  }
});
