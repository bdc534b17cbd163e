import { CLIENTS } from '../workload.js';
import { next, socketTo } from './sockets.js';

/** Speaks its socket protocol directly, so that the load does none of its client's work. */
export async function openTable(url, table, onUpdate) {
  const match = `match-${table}`;
  const sockets = [];
  for (let client = 0; client < CLIENTS; client++) {
    const socket = socketTo(`${url}/table`);
    socket.on('update', () => onUpdate(client));
    await next(socket.emit('sync', match, String(client), undefined, CLIENTS), 'sync');
    sockets.push(socket);
  }
  let stateId = 0;
  return (move) => {
    const playerID = String(move.client);
    const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID } };
    sockets[move.client].emit('update', action, stateId++, match, playerID);
  };
}
