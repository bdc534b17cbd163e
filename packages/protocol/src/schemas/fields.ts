import { limits } from '@plotpoint/rules';
import { signedSchema, slugSchema, statSchema, text, whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';

/** Ids key objects, so none may be a key that objects inherit. */
export const idSchema = z
  .string()
  .regex(/^[\w-]{1,64}$/, { error: 'must be an id' })
  .refine((id) => !(id in Object.prototype), { error: 'must be an id' });

/** Milliseconds since 1970, up to the year 9999. */
export const timeSchema = whole(0, 253_402_300_799_999);

export const reasonSchema = text(limits.reasonLength);
export const bonusSchema = whole(-limits.score, limits.score);
export const facesSchema = z.array(whole(-1, limits.dieSides)).max(limits.checkDice);
export const roleSchema = z.enum(['gm', 'player', 'watcher']);
export const secrecySchema = z.enum(['open', 'hidden', 'blind', 'silent']);
export const goalSchema = z.enum(['all', 'any', 'most']);
export const statusSchema = z.enum(['pending', 'success', 'failure', 'tie', 'answered', 'withdrawn', 'undone']);

export const ids = (least: number, most: number) =>
  z
    .array(idSchema)
    .min(least)
    .max(most)
    .refine((list) => new Set(list).size === list.length, { error: 'names the same id twice' });

/** The terms of a call, whether it is sent now or saved for later. */
export const callSchema = z.object({
  stat: statSchema.optional(),
  /** One of the game's moves. Its stat is used unless the call names another. */
  move: slugSchema.optional(),
  /** Needed where the game has difficulties, and dropped where it has none. */
  difficulty: signedSchema.optional(),
  /** One of the game's difficulty words. Each character gets the number that it means at their own rating. */
  wordForEach: text(limits.nameLength).optional(),
  secrecy: secrecySchema.optional(),
  reason: reasonSchema.optional(),
  /** A situational bonus or penalty. */
  bonus: bonusSchema.optional(),
  /** How many of a group must succeed. With `any`, the first success closes the other offers. */
  goal: goalSchema.optional(),
  /** Only those who succeed receive it. */
  clue: text(limits.chatLength).optional(),
  /** Another stat for some of the characters. */
  instead: z
    .array(z.object({ character: idSchema, stat: statSchema }))
    .max(limits.characters)
    .optional(),
});

export const settingsSchema = z.object({
  /** Whether a player's new character waits for the GM. */
  approval: z.boolean(),
  /** Whether players may type in the faces of real dice. */
  realDice: z.boolean(),
  /** Whether the join link turns newcomers away. */
  locked: z.boolean(),
});

export const pictureUseSchema = z.object({ id: idSchema, alt: reasonSchema });

/** Who may see a handout besides the GM. */
export const audienceSchema = z.union([z.literal('all'), ids(0, limits.seats)], {
  error: 'must be "all" or a list of seats',
});

export type Id = string;
export type Role = z.infer<typeof roleSchema>;
export type Secrecy = z.infer<typeof secrecySchema>;
export type Goal = z.infer<typeof goalSchema>;
export type Status = z.infer<typeof statusSchema>;
export type Call = z.infer<typeof callSchema>;
export type Settings = z.infer<typeof settingsSchema>;
export type PictureUse = z.infer<typeof pictureUseSchema>;
export type Audience = z.infer<typeof audienceSchema>;
