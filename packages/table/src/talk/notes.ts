import { GM_NOTE, SHARED_NOTE, type Id, type Seat, type View } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import { isGm, onlyTheGm, type Decider } from '../act';
import { findOwn } from '../characters/access';
import { noteRecord } from '../log/kept';
import { memoWith } from '../memo';
import type { Table } from '../table';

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

export function notesFor({ kept: { notes }, characters }: Table, { id, role }: Seat): View['notes'] {
  if (role !== 'player') return role === 'gm' ? notes : NO_NOTES;
  const { shared, bySeat } = notesOfPlayers(notes, characters);
  return bySeat.get(id) ?? shared;
}

/** `revision` is the one that the text was typed over. */
export const saveNote: Decider<'saveNote'> = (act, { note, text, revision }) => {
  if (note === GM_NOTE && !isGm(act.seat)) return onlyTheGm(act.table, 'write those notes');
  const character = note === GM_NOTE || note === SHARED_NOTE ? undefined : findOwn(act, note);
  if (isRefused(character)) return character;
  if (revision !== (act.table.kept.notes[note]?.revision ?? 0)) {
    return refuse('conflict', 'Someone else has changed this note in the meantime.', 'changed-meanwhile');
  }
  return { records: noteRecord(note, { text, revision: revision + 1 }) };
};
