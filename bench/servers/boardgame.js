import { Server } from 'boardgame.io/dist/cjs/server.js';
import { applyMove, peerState } from '../workload.js';

const game = {
  name: 'table',
  setup: peerState,
  moves: { play: ({ G }, move) => void applyMove(G, move) },
  turn: { activePlayers: { all: null } },
  disableUndo: true,
  // On this state, making its patches takes far longer than sending the whole.
  deltaState: false,
};

await Server({ games: [game], origins: [] }).run({ port: { port: Number(process.argv[2]), host: '127.0.0.1' } });
console.log('Listening');
