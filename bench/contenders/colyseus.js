import { Client } from '@colyseus/sdk';
import { CLIENTS } from '../workload.js';

export async function openTable(url, _table, onUpdate) {
  const sdk = new Client(url);
  const rooms = [];
  for (let client = 0; client < CLIENTS; client++) {
    const room = await (client === 0 ? sdk.create('table') : sdk.joinById(rooms[0].roomId));
    await new Promise((resolve) => room.onStateChange.once(resolve));
    let { moves } = room.state;
    room.onStateChange((state) => {
      if (state.moves !== moves) onUpdate(client);
      moves = state.moves;
    });
    rooms.push(room);
  }
  return (move) => rooms[move.client].send('play', move);
}
