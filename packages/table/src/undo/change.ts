import type { Character } from '@plotpoint/protocol';
import { idSchema } from '@plotpoint/protocol/schemas';
import { limits, sameName, type Skill } from '@plotpoint/rules';
import { nameSchema, scoreSchema, sheetSchema, slugSchema, text, whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { happens } from '../act';

const skillSchema = sheetSchema.shape.skills.element;

const valueSchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('people'), before: slugSchema.optional(), after: slugSchema.optional() }),
  z.object({ of: z.literal('attribute'), id: slugSchema, before: scoreSchema, after: scoreSchema }),
  z.object({ of: z.literal('skill'), before: skillSchema.optional(), after: skillSchema.optional() }),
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

/** Whether two skills are the same line of a sheet: one slot, or one write-in. */
export const samePlace = (a: Skill, b: Skill) =>
  a.slot === b.slot && (a.slot !== undefined || sameName(a.name, b.name));

export const sameSkill = (a: Skill | undefined, b: Skill | undefined) =>
  a?.name === b?.name && a?.level === b?.level && a?.category === b?.category;

function* skillsBetween(before: Skill[], after: Skill[]): Generator<Value> {
  for (const skill of after) {
    const old = before.find((other) => samePlace(other, skill));
    if (!sameSkill(old, skill)) yield { of: 'skill', before: old, after: skill };
  }
  for (const old of before) if (!after.some((other) => samePlace(other, old))) yield { of: 'skill', before: old };
}

export function valuesBetween(before: Character, after: Character): Value[] {
  const values: Value[] = [];
  const [was, is] = [before.sheet, after.sheet];
  if (was.people !== is.people) values.push({ of: 'people', before: was.people, after: is.people });
  for (const [id, score] of Object.entries(is.attributes)) {
    const old = was.attributes[id] ?? score;
    if (old !== score) values.push({ of: 'attribute', id, before: old, after: score });
  }
  if (was.skills !== is.skills) values.push(...skillsBetween(was.skills, is.skills));
  if (before.wounds !== after.wounds) values.push({ of: 'wounds', before: before.wounds, after: after.wounds });
  for (const name of new Set([...before.conditions, ...after.conditions])) {
    const gained = after.conditions.includes(name);
    if (gained !== before.conditions.includes(name)) values.push({ of: 'condition', name, gained });
  }
  return values;
}
