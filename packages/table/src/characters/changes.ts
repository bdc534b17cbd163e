import type { Character } from '@plotpoint/protocol';
import { idSchema } from '@plotpoint/protocol/schemas';
import { limits, sameName, scoreText, skillLabel, statLabel, type Ruleset } from '@plotpoint/rules';
import { reversed, sheetChangesBetween, withSheetChange } from '@plotpoint/rules/changes';
import { nameSchema, scoreSchema, sheetChangeSchema, text, whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';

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

export function valuesBetween(before: Character, after: Character): Value[] {
  const values: Value[] = sheetChangesBetween(before.sheet, after.sheet);
  if (before.wounds !== after.wounds) values.push({ of: 'wounds', before: before.wounds, after: after.wounds });
  for (const name of new Set([...before.conditions, ...after.conditions])) {
    const gained = after.conditions.includes(name);
    if (gained !== before.conditions.includes(name)) values.push({ of: 'condition', name, gained });
  }
  return values;
}

export function valueName(ruleset: Ruleset, value: Value) {
  if (value.of === 'attribute') return statLabel(ruleset, { attribute: value.id });
  if (value.of === 'condition') return value.name;
  const skill = value.of === 'skill' ? (value.after ?? value.before) : undefined;
  return skill ? skillLabel(ruleset, skill) : value.of;
}

/** One item of "The GM changes Wren: …". */
export function valueText(ruleset: Ruleset, value: Value) {
  const name = valueName(ruleset, value);
  const move = (from = 0, to = 0) => `${name} from ${scoreText(ruleset, from)} to ${scoreText(ruleset, to)}`;
  switch (value.of) {
    case 'people':
      return `now ${ruleset.peoples.find(({ id }) => id === value.after)?.name ?? 'of no people'}`;
    case 'attribute':
      return move(value.before, value.after);
    case 'skill':
      if (!value.after) return `${name} removed`;
      if (value.before?.level !== value.after.level) return move(value.before?.level, value.after.level);
      if (value.before.name && value.before.name !== value.after.name) return `${value.before.name} renamed ${name}`;
      return `${name} at ${scoreText(ruleset, value.after.level)}`;
    case 'wounds':
      return `wounds from ${value.before} to ${value.after}`;
    case 'condition':
      return `${value.gained ? 'now' : 'no longer'} ${name}`;
  }
}

/** The character with one value put back, or nothing if that value has changed since. */
export function reverted(ruleset: Ruleset, character: Character, value: Value): Character | undefined {
  const { conditions } = character;
  switch (value.of) {
    case 'people':
    case 'attribute':
    case 'skill': {
      const sheet = withSheetChange(ruleset, character.sheet, reversed(value));
      return sheet && { ...character, sheet };
    }
    case 'wounds':
      return character.wounds === value.after ? { ...character, wounds: value.before } : undefined;
    case 'condition': {
      const others = conditions.filter((name) => !sameName(name, value.name));
      const has = others.length < conditions.length;
      if (has !== value.gained || others.length >= limits.conditions) return undefined;
      return { ...character, conditions: has ? others : [...others, value.name] };
    }
  }
}
