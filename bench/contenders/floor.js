import { CLIENTS, lineFor, orderFor } from '../workload.js';
import { acknowledged, next, socketTo } from './sockets.js';

export async function openTable(url, table, onUpdate) {
  const sockets = Array.from({ length: CLIENTS }, () => socketTo(url, { table: String(table) }));
  await Promise.all(
    sockets.map((socket, client) =>
      next(
        socket.on('update', () => onUpdate(client)),
        'view',
      ),
    ),
  );
  return (move) =>
    acknowledged(sockets[move.client], { ...orderFor(move, 'a-character-', 'and-a-check-'), line: lineFor(move, 0) });
}
