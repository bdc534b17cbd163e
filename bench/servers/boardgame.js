import { Server } from 'boardgame.io/dist/cjs/server.js';
import { applyMove, peerState } from '../workload.js';

const game = {
  name: 'table',
  setup: peerState,
  moves: { play: ({ G }, move) => void applyMove(G, move) },
  turn: { activePlayers: { all: null } },
  disableUndo: true,
  // Its patches take longer to make than whole states take to send. BOARDGAME_DELTAS=on shows by how much.
  deltaState: process.env.BOARDGAME_DELTAS === 'on',
};

await Server({ games: [game], origins: [] }).run({ port: { port: Number(process.argv[2]), host: '127.0.0.1' } });
console.log('Listening');
