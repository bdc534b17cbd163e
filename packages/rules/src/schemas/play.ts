import { z } from 'zod';
import { limits } from '../limits';
import { keyedBy, list, named, scoreSchema, sentence, signedSchema, slugSchema, text, whole } from './fields';
import { statSchema } from './sheet';

// The parts of a ruleset that say how a check goes, and what a sheet counts in play.

export const diceSchema = z.object({
  count: whole(1, 10).describe('How many are rolled. In a pool, how many for each point of the score.'),
  sides: whole(2, 100),
  reading: z
    .enum(['sum', 'highest', 'successes', 'under'])
    .optional()
    .describe('Added to the score (the default), a pool read by its highest die or its successes, or rolled under.'),
  successFrom: whole(2, 100).optional().describe('The lowest face that is a success, where those are counted.'),
  fudge: z.boolean().optional().describe('Whether the three sides are −1, 0 and +1.'),
  extremes: z.boolean().optional().describe('Whether the best roll always succeeds and the worst always fails.'),
});

const gradeSchema = z.object({
  ...named,
  from: signedSchema.nullable().default(null).describe('The least margin that earns it. The worst grade has none.'),
  countsAs: z.enum(['failure', 'tie', 'success']).default('success'),
});

export const buyableSchema = z.enum(['bonus', 'die', 'reroll']);

const buySchema = z.object({
  what: buyableSchema,
  when: z.enum(['before', 'after']).default('after').describe('Before or after the roll.'),
  cost: whole(1, limits.score).default(1),
  amount: whole(1, 99).default(1).describe('The size of a bonus.'),
});

/** The part of a ruleset that resolves a check. An open check keeps its own copy. */
export const procedureSchema = z.object({
  dice: diceSchema.nullable().default(null),
  tags: list(z.object({ ...named, everyFace: whole(-1, 100) }), 10).describe(
    'Flags beside an outcome, raised when every die shows one face.',
  ),
  spendingCap: scoreSchema.default(0).describe('The most points that one check can cost.'),
  buys: list(buySchema, 3).describe('What points buy. With none listed, they pay what is missing, one for one.'),
  hasDifficulty: z.boolean().default(true).describe('Without difficulties, the margin is the result itself.'),
  grades: list(gradeSchema, 10).describe('Worst first. With none, a margin of 0 or more is a success.'),
});

export const trackSchema = z.object({
  ...named,
  max: whole(1, limits.score),
  countsDown: z.boolean().default(false).describe('Whether the sheet shows what is left, as of hit points.'),
});

/** A number for each of a character's tracks, by its id. */
export const marksSchema = keyedBy(slugSchema, scoreSchema);

export const moveSchema = z.object({
  ...named,
  trigger: sentence.describe('When the move is made.'),
  stat: statSchema.nullable().default(null).describe('Without one, whoever makes the move picks the stat.'),
  results: list(z.object({ id: slugSchema, text: text(limits.reasonLength) }), 10).describe(
    'What happens at each grade, by its id. A game without grades has failure and success.',
  ),
});

export type Procedure = z.infer<typeof procedureSchema>;
export type GameDice = z.infer<typeof diceSchema>;
export type Grade = z.infer<typeof gradeSchema>;
export type Buy = z.infer<typeof buySchema>;
export type Track = z.infer<typeof trackSchema>;
export type Move = z.infer<typeof moveSchema>;
