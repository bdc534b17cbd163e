import { limits } from '@plotpoint/rules';
import {
  conditionsSchema,
  nameSchema,
  purseSchema,
  scoreSchema,
  sheetSchema,
  slugSchema,
  statSchema,
  text,
  whole,
} from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { audienceSchema, callSchema, idSchema, pictureUseSchema, reasonSchema, roleSchema } from './fields';

// What is on the table. The log stores these shapes, and a view shows as much of each as its seat may see.

export const seatSchema = z.object({ id: idSchema, name: nameSchema, role: roleSchema });

export const characterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** What players call a character of the GM's that they may not see. */
  alias: nameSchema.optional(),
  /** Its player's seat. Without one it is the GM's. */
  seat: idSchema.optional(),
  /** Whether everyone may see it. A player's character always is. */
  shown: z.boolean(),
  status: z.enum(['waiting', 'ready', 'retired']),
  sittingOut: z.boolean(),
  points: purseSchema,
  sheet: sheetSchema,
  wounds: scoreSchema,
  conditions: conditionsSchema,
  gear: text(limits.noteLength),
  description: text(limits.noteLength),
  portrait: idSchema.optional(),
  /** The ready-made character that it began as. */
  readyMade: slugSchema.optional(),
  /** Retired because its request was declined or withdrawn, so that its player may mend it and ask again. */
  returned: z.boolean().optional(),
});

const asked = { id: idSchema, seat: idSchema };

/** Something that waits for the GM's yes or no. */
export const requestSchema = z.discriminatedUnion('kind', [
  z.object({ ...asked, kind: z.literal('seat') }),
  z.object({ ...asked, kind: z.literal('character'), character: idSchema, imported: z.boolean() }),
  z.object({
    ...asked,
    kind: z.literal('check'),
    character: idSchema,
    stat: statSchema,
    reason: reasonSchema.optional(),
  }),
  z.object({
    ...asked,
    kind: z.literal('advance'),
    character: idSchema,
    stat: statSchema,
    category: nameSchema.optional(),
    label: reasonSchema,
    level: scoreSchema,
    price: scoreSchema,
    reason: reasonSchema,
  }),
]);

export const savedCallSchema = z.object({
  id: idSchema,
  /** Without these, it goes to the whole party as it then is. */
  characters: z.array(idSchema).max(limits.characters).optional(),
  ...callSchema.shape,
});

export const handoutSchema = z.object({
  id: idSchema,
  kind: z.enum(['scene', 'handout']),
  title: nameSchema,
  /** Markdown. */
  text: text(limits.noteLength),
  picture: pictureUseSchema.optional(),
  audience: audienceSchema,
  revision: whole(1, Number.MAX_SAFE_INTEGER),
});

export const clockSchema = z.object({
  id: idSchema,
  name: nameSchema,
  size: whole(2, 24),
  filled: whole(0, 24),
  secret: z.boolean(),
});

export const boundarySchema = z.object({ id: idSchema, kind: z.enum(['line', 'veil']), text: reasonSchema });

export const noteSchema = z.object({ text: text(limits.noteLength), revision: whole(0, Number.MAX_SAFE_INTEGER) });

export type Seat = z.infer<typeof seatSchema>;
export type Character = z.infer<typeof characterSchema>;
export type Request = z.infer<typeof requestSchema>;
export type SavedCall = z.infer<typeof savedCallSchema>;
export type Handout = z.infer<typeof handoutSchema>;
export type Clock = z.infer<typeof clockSchema>;
export type Boundary = z.infer<typeof boundarySchema>;
export type Note = z.infer<typeof noteSchema>;
