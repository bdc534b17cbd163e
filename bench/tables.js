import { readFileSync } from 'node:fs';
import { isRefused, limits } from '@plotpoint/rules';
import { presetById } from '@plotpoint/rules/presets';
import { parseCommand } from '@plotpoint/protocol/schemas';
import { blankTable, decide, evolve, joinTable, startTable, withRecords } from '@plotpoint/table';
import { seeded } from '../packages/table/src/testing/random.ts';
import { backupOf } from '../server/files/backup.ts';
import { contextFor } from '../server/rooms/secrets.ts';
import { commandId, moveAt, orderFor, PLAYERS } from './workload.js';

// The tables that are measured. They are played in this process and restored on a server, which is far quicker than
// playing them over a socket.

/** A GM, and players who each have a character: by default, a thief. */
export function playedTable({ players = PLAYERS, ruleset = presetById('diceless'), character, keepsLog = true } = {}) {
  let table = blankTable;
  const entries = [];
  function act(deciding) {
    const decision = deciding(contextFor('bench'));
    if (isRefused(decision)) throw new Error(decision.refusal.message);
    table = withRecords(evolve(table, decision.entry), Object.entries(decision.records));
    if (keepsLog) entries.push(decision.entry);
    return decision.created;
  }
  function send(seat, order) {
    // Through JSON, so that its strings are its own, as those from a socket are.
    const command = parseCommand(JSON.parse(JSON.stringify({ id: commandId(), ...order })));
    return act((context) => (isRefused(command) ? command : decide(table, seat, command, context)));
  }

  const seats = [act((context) => startTable({ name: 'Bench', gmName: 'Gwen', ruleset }, 'gm', context))];
  const characters = Array.from({ length: players }, (_, player) => {
    const seat = act((context) => joinTable(table, `Player ${player}`, String(player), context));
    seats.push(seat);
    return send(seats[0], {
      ...(character ?? { type: 'takeReadyMade', readyMade: 'thief' }),
      name: `Thief ${player}`,
      seat,
    });
  });

  return {
    seats,
    characters,
    get table() {
      return table;
    },
    asGm: (order) => send(seats[0], order),
    play(moves) {
      for (let step = 0, check; step < moves; step++) {
        const move = moveAt(step);
        check = send(seats[move.client], orderFor(move, characters[move.player], check));
      }
      return this;
    },
    async backup() {
      let text = '';
      for await (const line of backupOf({ table, entries })) text += line;
      return Buffer.from(text);
    },
  };
}

/** Every seat is taken, and each check waits for every player. */
export function fullTable(openChecks) {
  const played = playedTable({ players: limits.seats - 1 });
  for (let count = 0; count < openChecks; count++)
    played.asGm({ ...orderFor({ kind: 'call' }), characters: played.characters });
  for (let count = 0; count < limits.recentLines; count++) played.asGm({ type: 'say', text: 'Wait for it.' });
  return played;
}

const random = seeded(1);
const words = readFileSync(new URL('../docs/running.md', import.meta.url), 'utf8').match(/[a-z]+/gi);

/** English words in a random order, which compress no better than prose. */
function prose(length) {
  let text = '';
  while (text.length < length) text += `${random.pick(words)} `;
  return `${text.slice(0, length - 1)}.`;
}

export function withHandouts(played, count, length) {
  for (let index = 0; index < count; index++) {
    const handout = played.asGm({ type: 'saveHandout', kind: 'handout', title: prose(24), text: prose(length) });
    played.asGm({ type: 'showHandout', handout, to: 'all' });
  }
  return played;
}

/** 80 characters that the players can see, and 100 handouts of 2,000 characters that they have been shown. */
export function twoYearCampaign() {
  const played = playedTable();
  const { readyMade } = played.table.ruleset;
  for (let index = PLAYERS; index < 80; index++) {
    const character = played.asGm({
      type: 'takeReadyMade',
      readyMade: random.pick(readyMade).id,
      name: `Extra ${index}`,
    });
    played.asGm({ type: 'describeCharacter', character, description: prose(300) });
    played.asGm({ type: 'showCharacter', character, shown: true });
  }
  return withHandouts(played, 100, 2000).play(900);
}

export async function post(url, body, token) {
  const response = await fetch(url, { method: 'POST', body, headers: token && { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const restored = (url, backup) => post(`${url}/api/restore`, backup);

export const linkTo = (url, { table, token }, seat) => post(`${url}/api/tables/${table}/seats/${seat}/link`, '', token);

/** Restores a played table, and gives what opens each of its seats, the GM's first. */
export async function seatsOn(url, played) {
  const gm = await restored(url, await played.backup());
  const passes = [gm];
  for (const seat of played.seats.slice(1)) passes.push(await linkTo(url, gm, seat));
  return passes.map(({ table, token }) => ({ table, token }));
}
