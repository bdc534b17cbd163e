import { backupWith, post, restored } from '../campaign.js';
import { orderFor } from '../workload.js';
import { acknowledged, next, socketTo } from './sockets.js';

/** Histories of different lengths, so that the tables do not all take their snapshots at once. */
const backups = Array.from({ length: 10 }, (_, index) => backupWith(135 + 21 * index));

/** Seats a GM and five players at a restored table, and gives the function that makes a move there. */
export async function sitAt(url, gm, onUpdate) {
  const { table } = gm;
  const first = socketTo(url, { protocol: 1, ...gm });
  const characters = Object.values((await next(first, 'view')).characters);
  const sockets = [first];
  for (const { seat } of characters) {
    const { token } = await post(`${url}/api/tables/${table}/seats/${seat}/link`, '', gm.token);
    sockets.push(socketTo(url, { protocol: 1, table, token }));
    await next(sockets.at(-1), 'view');
  }
  for (const [client, socket] of sockets.entries()) {
    // Arrivals change only who is online. Every move adds a line to the feed, and so ends its patch with one.
    socket.on('update', (patch) => patch.at(-1).path.startsWith('/feed/') && onUpdate(client, patch));
  }
  let check;
  return async (move) => {
    check = await acknowledged(sockets[move.client], orderFor(move, characters[move.player].id, check));
  };
}

export async function openTable(url, table, onUpdate) {
  return sitAt(url, await restored(url, await backups[table % backups.length]), onUpdate);
}
