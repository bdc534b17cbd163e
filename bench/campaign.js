import { presetById } from '@plotpoint/rules/presets';
import { blankTable, decide, evolve, joinTable, startTable, withRecords } from '@plotpoint/table';
import { backupOf } from '../server/files/backup.ts';
import { contextFor } from '../server/rooms/secrets.ts';
import { moveAt, orderFor, PLAYERS } from './workload.js';

/** A backup of a table that has played this many moves. Restoring it is far quicker than playing them over a socket. */
export async function backupWith(moves) {
  let table = blankTable;
  const entries = [];
  function act(deciding) {
    const { entry, records, created } = deciding(contextFor('bench'));
    table = withRecords(evolve(table, entry), Object.entries(records));
    entries.push(entry);
    return created;
  }
  const send = (seat, order) => act((context) => decide(table, seat, order, context));

  const seats = [
    act((context) => startTable({ name: 'Bench', gmName: 'Gwen', ruleset: presetById('diceless') }, 'gm', context)),
  ];
  const characters = Array.from({ length: PLAYERS }, (_, player) => {
    seats.push(act((context) => joinTable(table, `Player ${player}`, String(player), context)));
    return send(seats.at(-1), { type: 'takeReadyMade', readyMade: 'thief', name: `Thief ${player}` });
  });
  let check;
  for (let step = 0; step < moves; step++) {
    const move = moveAt(step);
    check = send(seats[move.client], orderFor(move, characters[move.player], check));
  }

  let text = '';
  for await (const line of backupOf({ table, entries })) text += line;
  return Buffer.from(text);
}

export async function post(url, body, token) {
  const response = await fetch(url, { method: 'POST', body, headers: token && { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const restored = (url, backup) => post(`${url}/api/restore`, backup);
