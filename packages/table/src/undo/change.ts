import type { Character } from '@plotpoint/protocol';
import { idSchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { sheetChangesBetween } from '@plotpoint/rules/changes';
import { nameSchema, scoreSchema, sheetChangeSchema, text, whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { happens } from '../act';

const valueSchema = z.discriminatedUnion('of', [
  ...sheetChangeSchema.options,
  z.object({ of: z.literal('wounds'), before: scoreSchema, after: scoreSchema }),
  z.object({ of: z.literal('condition'), name: nameSchema, gained: z.boolean() }),
]);

/** An award, advance or edit, with what it takes to undo it. */
export const changeSchema = z.object({
  id: idSchema,
  /** Completes "The GM undoes …". */
  what: text(limits.chatLength),
  /** Who was told of it besides the GM, if not everyone. */
  for: z.array(idSchema).max(limits.seats).optional(),
  purses: z.array(z.object({ character: idSchema, points: whole(-limits.purse, limits.purse) })).max(limits.characters),
  edit: z.object({ character: idSchema, values: z.array(valueSchema).max(3 * limits.skills) }).optional(),
});

export type Value = z.infer<typeof valueSchema>;
export type Change = z.infer<typeof changeSchema>;

export const undoable = (change: Change) => happens({ type: 'changeMade', change });

export function valuesBetween(before: Character, after: Character): Value[] {
  const values: Value[] = sheetChangesBetween(before.sheet, after.sheet);
  if (before.wounds !== after.wounds) values.push({ of: 'wounds', before: before.wounds, after: after.wounds });
  for (const name of new Set([...before.conditions, ...after.conditions])) {
    const gained = after.conditions.includes(name);
    if (gained !== before.conditions.includes(name)) values.push({ of: 'condition', name, gained });
  }
  return values;
}
