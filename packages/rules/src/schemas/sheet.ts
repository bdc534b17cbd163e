import { z } from 'zod';
import { limits } from '../limits';
import { colours, emblems } from '../look';
import { keyedBy, nameSchema, signedSchema, slugSchema, text } from './fields';

const skillSchema = z.object({
  /** In full, as in `Lore: Heraldry`. Empty for a slot of a group that has no name yet. */
  name: text(2 * limits.nameLength + 2),
  category: slugSchema,
  level: signedSchema,
  /** Which of the ruleset's slots this is, such as `climb` or `lore.2`. A write-in has none. */
  slot: text(100).optional(),
});

/** Every value is spelled out, bases included, so that a change of rules changes nobody's scores. */
export const sheetSchema = z.object({
  people: slugSchema.optional(),
  attributes: keyedBy(slugSchema, signedSchema),
  skills: z.array(skillSchema).max(limits.skills),
});

/** One value of a sheet, and what it was changed from. A skill that is added has no `before`. */
export const sheetChangeSchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('people'), before: slugSchema.optional(), after: slugSchema.optional() }),
  z.object({ of: z.literal('attribute'), id: slugSchema, before: signedSchema, after: signedSchema }),
  z.object({ of: z.literal('skill'), before: skillSchema.optional(), after: skillSchema.optional() }),
]);

/** How a sheet differs from its bases: what a person or a program asks for. */
export const buildSchema = z.object({
  people: nameSchema.optional(),
  attributes: keyedBy(z.string(), signedSchema).optional(),
  skills: z
    .array(z.object({ name: nameSchema, category: nameSchema.optional(), level: signedSchema }))
    .max(limits.skills)
    .optional(),
});

export const statSchema = z.union([z.strictObject({ attribute: nameSchema }), z.strictObject({ skill: nameSchema })], {
  error: 'must be either { attribute } or { skill }',
});

export const lookSchema = z.object({ colour: z.enum(colours).optional(), emblem: z.enum(emblems).optional() });

export const conditionsSchema = z.array(nameSchema).max(limits.conditions);

export type Skill = z.infer<typeof skillSchema>;
export type Sheet = z.infer<typeof sheetSchema>;
export type SheetChange = z.infer<typeof sheetChangeSchema>;
export type Build = z.infer<typeof buildSchema>;
export type Stat = z.infer<typeof statSchema>;
