import { Room, Server } from '@colyseus/core';
import { Encoder, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { applyMove, peerState } from '../workload.js';

const [port, patching] = process.argv.slice(2);
Encoder.BUFFER_SIZE = 64 * 1024;

const Skill = schema({ name: t.string(), category: t.string(), level: t.number(), slot: t.string() }, 'Skill');
const Character = schema(
  { name: t.string(), points: t.number(), cost: t.number(), attributes: t.map('number'), skills: t.array(Skill) },
  'Character',
);
const Line = schema(
  {
    id: t.string(),
    at: t.float64(),
    kind: t.string(),
    name: t.string(),
    label: t.string(),
    reason: t.string(),
    difficulty: t.number(),
    points: t.number(),
  },
  'Line',
);
const State = schema({ characters: t.array(Character), feed: t.array(Line), moves: t.number() }, 'State');

class Table extends Room {
  onCreate() {
    const { characters, feed, moves } = peerState();
    const state = new State({ moves });
    for (const { name, points, cost, attributes, skills } of characters) {
      const character = new Character({ name, points, cost });
      for (const [id, score] of Object.entries(attributes)) character.attributes.set(id, score);
      character.skills.push(...skills.map((skill) => new Skill(skill)));
      state.characters.push(character);
    }
    state.feed.push(...feed.map((line) => new Line(line)));
    this.state = state;
    if (patching === 'at-once') this.patchRate = null;
    this.onMessage('play', (_, move) => {
      applyMove(this.state, move, (line) => new Line(line));
      if (patching === 'at-once') this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('table', Table);
await server.listen(Number(port), '127.0.0.1');
console.log('Listening');
