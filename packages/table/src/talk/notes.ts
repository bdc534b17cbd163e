import { GM_NOTE, SHARED_NOTE, type Id, type Seat, type View } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import { isGm, onlyTheGm, type Decider } from '../act';
import { findOwn } from '../characters/access';
import { noteRecord } from '../log/kept';
import type { Table } from '../table';

/** Goes by the characters' order, since the order of the notes would tell when each was first written. */
export function notesFor({ kept: { notes }, characters }: Table, seat: Seat): View['notes'] {
  if (isGm(seat)) return notes;
  const own: View['notes'] = {};
  const take = (id: Id) => {
    if (notes[id]) own[id] = notes[id];
  };
  if (seat.role === 'player') take(SHARED_NOTE);
  for (const id in characters) if (characters[id]?.seat === seat.id) take(id);
  return own;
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
