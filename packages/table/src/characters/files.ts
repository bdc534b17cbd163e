import type { Id } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import type { PortableCharacter } from '@plotpoint/rules/schemas';
import { together, type Context } from '../act';
import { decideAs } from '../log/decision';
import { noteRecord } from '../log/kept';
import type { Table } from '../table';
import { viewerOf } from '../view';
import { findCharacter, mayActFor } from './access';
import { admit, newCharacter } from './create';

/** A player's import always waits for the GM, since anyone can edit a file. */
export const importCharacter = (table: Table, by: Id, { notes, ...file }: PortableCharacter, context: Context) =>
  decideAs(table, by, context, (act) => {
    const character = newCharacter(act, file);
    const admitted = admit(act, character, { imported: true });
    if (isRefused(admitted) || !notes) return admitted;
    return together(admitted, { records: noteRecord(character.id, { text: notes, revision: 1 }) });
  });

export function exportCharacter(table: Table, by: Id, id: Id): PortableCharacter | Refused {
  const seat = viewerOf(table, by);
  const character = findCharacter({ table, seat }, id);
  if (isRefused(character)) return character;
  const { name, points, sheet, wounds, conditions, gear, description } = character;
  const notes = mayActFor(seat, character) ? table.kept.notes[id]?.text : undefined;
  return { name, points, sheet, wounds, conditions, gear, description, notes };
}
