import type { Id } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import type { PortableCharacter } from '@plotpoint/rules/schemas';
import { together, type Context } from '../act';
import { decideAs } from '../log/decision';
import { noteRecord } from '../log/kept';
import type { Picture } from '../scenes/events';
import { addPicture } from '../scenes/pictures';
import type { Table } from '../table';
import { viewerOf } from '../view';
import { findCharacter, mayActFor } from './access';
import { admit, newCharacter } from './create';

export type Imported = Omit<PortableCharacter, 'portraitBase64'> & { picture?: Pick<Picture, 'type' | 'bytes'> };

/**
 * A player's import always waits for the GM, since anyone can edit a file. Its portrait has the id of the character,
 * so that the picture's bytes are stored in the same step, under what was created.
 */
export const importCharacter = (table: Table, by: Id, { notes, picture, ...file }: Imported, context: Context) =>
  decideAs(table, by, context, (act) => {
    const character = newCharacter(act, file);
    const { id } = character;
    const added = picture && addPicture(table, by, picture, { ...context, newId: () => id });
    if (isRefused(added)) return added;
    const admitted = admit(act, added ? { ...character, portrait: id } : character, { imported: true });
    if (isRefused(admitted)) return admitted;
    const records = notes ? noteRecord(id, { text: notes, revision: 1 }) : undefined;
    return together({ events: added?.entry.events }, admitted, { records });
  });

export function exportCharacter(table: Table, by: Id, id: Id): PortableCharacter | Refused {
  const seat = viewerOf(table, by);
  const character = findCharacter({ table, seat }, id);
  if (isRefused(character)) return character;
  const { name, points, sheet, wounds, conditions, gear, description } = character;
  const notes = mayActFor(seat, character) ? table.kept.notes[id]?.text : undefined;
  return { name, points, sheet, wounds, conditions, gear, description, notes };
}
