import { orderFor } from '../workload.js';
import { acknowledged, next, socketTo } from './sockets.js';

/** Seats a GM and five players, and gives the function that makes a move at their table. */
export async function sitAt(url, passes, onUpdate) {
  const sockets = passes.map((pass) => socketTo(url, { protocol: 1, ...pass }));
  const [characters] = await Promise.all(
    sockets.map((socket) => next(socket, 'view').then((view) => Object.keys(view.characters))),
  );
  for (const [client, socket] of sockets.entries()) {
    // Arrivals change only who is online. Every move adds a line to the feed.
    socket.on('update', (patch) => patch.findLast(({ path }) => path.startsWith('/feed/')) && onUpdate(client, patch));
  }
  let check;
  return async (move) => {
    check = await acknowledged(sockets[move.client], orderFor(move, characters[move.player], check));
  };
}

export const copyId = (index) => `copy${String(index).padStart(8, '0')}`;

/** `tokens` has those of each original. A copy is opened by the same ones. */
export function openTable(url, index, onUpdate, tokens) {
  const passes = tokens[index % tokens.length].map((token) => ({ table: copyId(index), token }));
  return sitAt(url, passes, onUpdate);
}
