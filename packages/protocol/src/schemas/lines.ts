import { limits } from '@plotpoint/rules';
import {
  becauseSchema,
  difficultySchema,
  purseSchema,
  scoreSchema,
  slugSchema,
  termsSchema,
  text,
} from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { facesSchema, goalSchema, idSchema, reasonSchema, secrecySchema, statusSchema, timeSchema } from './fields';

const name = text(limits.reasonLength);
const names = z.array(name).max(limits.characters);
const tags = z.array(slugSchema).max(10);

const line = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({
    id: idSchema,
    at: timeSchema,
    kind: z.literal(kind),
    /** The name that the acting seat had at the time. */
    by: name.optional(),
    /** What `undo` takes as its target to strike this line out. */
    about: idSchema.optional(),
    struck: z.literal(true).optional(),
    ...shape,
  });

/** What came of one character's attempt: the same in a check and in its line. */
export const outcomeSchema = z.object({
  status: statusSchema,
  dice: facesSchema.optional(),
  /** The faces were typed in from real dice. */
  realDice: z.literal(true).optional(),
  spent: scoreSchema.optional(),
  total: z.int().optional(),
  tags: tags.optional(),
  because: becauseSchema.optional(),
  /** The GM who answered in its player's place. */
  answeredBy: name.optional(),
});

const called = {
  reason: reasonSchema.optional(),
  difficulty: difficultySchema.optional(),
  /** Left out when open. */
  secrecy: secrecySchema.optional(),
  /** The sides of the game's dice, if it had any. */
  sides: z.int().min(2).max(100).optional(),
};

const growth = { name, label: name, level: scoreSchema, price: scoreSchema, reason: reasonSchema };

const diceGroup = z.object({
  text: text(2 * limits.formulaLength),
  sides: z.union([z.int(), z.literal('F')]),
  label: text(2 * limits.formulaLength).optional(),
  faces: z
    .array(z.object({ value: z.int(), mark: z.enum(['dropped', 'rerolled', 'exploded', 'counted']).optional() }))
    .max(limits.formulaDice),
});

/** A line of the feed says all that there is to say of it, so it reads the same years later. */
export const lineSchema = z.discriminatedUnion('kind', [
  line('call', {
    ...called,
    names,
    label: name.optional(),
    goal: goalSchema.optional(),
    contest: z.literal(true).optional(),
    /** The check that this call changes. */
    replaces: idSchema.optional(),
  }),
  line('result', {
    ...called,
    ...outcomeSchema.shape,
    character: idSchema,
    name,
    terms: termsSchema.optional(),
    /** The other side of a contest. */
    against: name.optional(),
    /** This line repeats an earlier secret one, for everyone. */
    revealed: z.literal(true).optional(),
  }),
  line('clue', { names, text: text(limits.chatLength) }),
  line('award', { names, points: purseSchema, reason: reasonSchema }),
  line('request', growth),
  line('advance', growth),
  line('edit', { name, changes: z.array(name).max(3 * limits.skills), reason: reasonSchema.optional() }),
  line('undo', { what: text(limits.noteLength) }),
  line('roll', {
    seat: idSchema,
    as: name.optional(),
    formula: text(4 * limits.formulaLength),
    label: text(2 * limits.formulaLength).optional(),
    total: z.int(),
    groups: z.array(diceGroup).max(limits.formulaLength),
    target: z.int().optional(),
    tags: tags.optional(),
    /** Who may see it besides the roller and the GM; left out when everyone may. */
    to: names.optional(),
  }),
  line('say', { seat: idSchema, as: name.optional(), text: text(limits.chatLength), to: names.optional() }),
  line('handout', { handout: idSchema, title: name, scene: z.literal(true).optional(), to: names.optional() }),
  line('notice', { text: text(limits.chatLength) }),
]);

export type Line = z.infer<typeof lineSchema>;
export type LineOf<Kind extends Line['kind']> = Extract<Line, { kind: Kind }>;
export type Outcome = z.infer<typeof outcomeSchema>;
