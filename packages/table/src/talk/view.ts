import { SHARED_NOTE, type Id, type Seat, type View } from '@plotpoint/protocol';
import type { Table } from '../assembly/table';
import { memoWith } from '../kernel/memo';

const NO_NOTES: View['notes'] = {};

/** Goes by the characters' order, since the order of the notes would tell when each was first written. */
const notesOfPlayers = memoWith((notes: View['notes'], characters: Table['characters']) => {
  const shared = notes[SHARED_NOTE] ? { [SHARED_NOTE]: notes[SHARED_NOTE] } : NO_NOTES;
  const bySeat = new Map<Id, View['notes']>();
  for (const { id, seat } of Object.values(characters)) {
    if (seat !== undefined && notes[id]) bySeat.set(seat, { ...(bySeat.get(seat) ?? shared), [id]: notes[id] });
  }
  return { shared, bySeat };
});

export function notesFor({ records: { notes }, characters }: Table, { id, role }: Seat): View['notes'] {
  if (role !== 'player') return role === 'gm' ? notes : NO_NOTES;
  const { shared, bySeat } = notesOfPlayers(notes, characters);
  return bySeat.get(id) ?? shared;
}
