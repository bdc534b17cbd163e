import { limits, type Ruleset } from '@plotpoint/rules';
import * as input from '@plotpoint/rules/schemas';
import { z } from 'zod';
import type { Phrase } from '../facts';
import { facesSchema, idSchema, timeSchema } from './fields';

// What the log stores is checked for its shape alone, so no change to a limit or to a command can make a table
// unreadable. A shape changes only by gaining what is optional, or with a new version of the entry and an upgrade.

const limitsOf = new WeakMap<z.core.$ZodType, z.ZodType>();

/** A stored shape, and the schema that it must also pass when it comes from a backup. */
function limited<Shape extends z.ZodType>(shape: Shape, schema: z.ZodType<z.output<Shape>>): Shape {
  limitsOf.set(shape, schema);
  return shape;
}

const text = (length: number) => limited(z.string(), input.text(length));
const whole = (min: number, max: number) => limited(z.number(), input.whole(min, max));

function list<Item extends z.ZodType>(item: Item, most: number, least = 0) {
  const shape = z.array(item);
  limitsOf.set(shape, z.array(heldToLimits(item)).min(least).max(most));
  return shape;
}

/** The same schema, with each of its parts held to today's limits. */
export function heldToLimits<Schema extends z.core.$ZodType>(schema: Schema): Schema {
  const held = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(held);
    return part instanceof z.ZodType ? heldToLimits(part) : part;
  };
  const eachHeld = (parts: object) => Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, held(part)]));
  const shape = schema instanceof z.ZodObject && { shape: eachHeld(schema.shape) };
  return (limitsOf.get(schema) ??
    z.clone(schema, { ...schema._zod.def, ...eachHeld(schema._zod.def), ...shape })) as Schema;
}

const [string, number, boolean] = [z.string(), z.number(), z.boolean()];
const [strings, numbers, scores] = [z.array(string), z.array(number), z.record(string, number)];
const named = { id: string, name: string };

const look = z.object({ colour: string.optional(), emblem: string.optional() });

const stat = z.union([z.object({ attribute: string }), z.object({ skill: string })]);

const dice = z.object({
  count: number,
  sides: number,
  reading: z.enum(['sum', 'highest', 'successes', 'under']).optional(),
  successFrom: number.optional(),
  fudge: boolean.optional(),
  extremes: boolean.optional(),
});

const buy = z.object({
  what: z.enum(['bonus', 'die', 'reroll']),
  when: z.enum(['before', 'after']),
  cost: number,
  amount: number,
});

const grade = z.object({ ...named, from: number.nullable(), countsAs: z.enum(['failure', 'tie', 'success']) });
const results = z.array(z.object({ id: string, text: string }));

// A field with a default is one that version 1 lacks, and the default is how its games were played.

const procedure = {
  dice: dice.nullable(),
  tags: z.array(z.object({ ...named, everyFace: number })),
  spendingCap: number,
  buys: z.array(buy).default([]),
  hasDifficulty: boolean.default(true),
  grades: z.array(grade).default([]),
};

const ruleset: z.ZodType<Ruleset> = z.object({
  ...named,
  description: string,
  words: z.object({ referee: string, point: string, points: string }),
  ...procedure,
  untrainedFails: boolean,
  defaultDifficulty: number.nullable(),
  difficultyWords: z.array(z.object({ name: string, need: number, upTo: number })),
  lowestDifficulty: number.default(1),
  fixedWords: boolean.default(false),
  lowestScore: number.default(0),
  signedScores: boolean,
  ratingNames: strings,
  modifier: z.object({ average: number, step: number }),
  attributes: z.array(
    z.object({
      ...named,
      code: string,
      covers: string,
      base: number,
      minimum: number,
      spendable: boolean,
      buyable: boolean,
      levelWords: strings,
    }),
  ),
  woundsReduce: string.nullable(),
  woundLimit: number.optional(),
  tracks: z.array(z.object({ ...named, max: number, countsDown: boolean })).default([]),
  woundsTrack: string.nullable().default(null),
  moves: z.array(z.object({ ...named, trigger: string, stat: stat.nullable(), results })).default([]),
  categories: z.array(
    z.object({
      ...named,
      modifiedBy: string.nullable(),
      skills: z.array(z.object({ ...named, base: number })),
      groups: z.array(z.object({ ...named, bases: numbers })),
      suggestions: strings,
    }),
  ),
  peoples: z.array(z.object({ ...named, bases: scores })),
  ordinaryFolk: boolean.optional(),
  startingPoints: number,
  topUp: number.default(0),
  prices: z
    .object({
      attributeChart: z.enum(['total', 'step']),
      attributeRaises: numbers,
      attributeRefunds: numbers,
      skillSteps: numbers,
    })
    .nullable(),
  newScores: z.object({ usualFrom: number, usualTo: number, highest: number }).nullable(),
  growthPrice: number,
  readyMade: z.array(
    z.object({
      ...named,
      concept: string,
      description: string,
      gear: string,
      look: look.optional(),
      people: string.optional(),
      attributes: scores.optional(),
      skills: z.array(z.object({ name: string, category: string.optional(), level: number })).optional(),
    }),
  ),
});

const skill = z.object({ name: string, category: string, level: number, slot: string.optional() });

const sheetChange = z.discriminatedUnion('of', [
  z.object({ of: z.literal('people'), before: string.optional(), after: string.optional() }),
  z.object({ of: z.literal('attribute'), id: string, before: number, after: number }),
  z.object({ of: z.literal('skill'), before: skill.optional(), after: skill.optional() }),
]);

const terms = z.object({
  label: string.optional(),
  score: number,
  modifier: number,
  bonus: number,
  bar: z.enum(['untrained', 'unspendable']).optional(),
});

/** Facts nest only so far, which also bounds the work that a forged one can ask for. */
function phrase(depth: number): z.ZodType<Phrase> {
  const words = text(limits.noteLength);
  if (depth === 0) return words;
  const inner = phrase(depth - 1);
  return z.union([
    words,
    z.object({ is: text(100) }).catchall(z.union([number, inner, list(inner, limits.characters)])),
  ]);
}

const id = limited(z.string(), idSchema);
const ids = (most: number, least?: number) => list(id, most, least);

export const stored = {
  text,
  whole,
  list,
  id,
  ids,
  time: limited(z.number(), timeSchema),
  count: whole(0, Number.MAX_SAFE_INTEGER),
  name: limited(z.string(), input.nameSchema),
  slug: limited(z.string(), input.slugSchema),
  reason: text(limits.reasonLength),
  note: text(limits.noteLength),
  phrase: phrase(4),
  flag: z.literal(true).optional(),
  score: whole(0, limits.score),
  bonus: whole(-limits.score, limits.score),
  level: whole(-limits.score, limits.score),
  difficulty: whole(-limits.score, limits.score),
  purse: whole(0, limits.purse),
  points: whole(-limits.purse, limits.purse),
  faces: limited(z.array(number), facesSchema),
  audience: z.union([z.literal('all'), ids(limits.seats)]),
  secrecy: z.enum(['open', 'hidden', 'blind', 'silent']),
  goal: z.enum(['all', 'any', 'most']),
  status: z.enum(['pending', 'success', 'failure', 'tie', 'answered', 'withdrawn', 'undone']),
  because: z.enum(['untrained', 'unspendable', 'over-cap', 'declined', 'not-needed', 'changed', 'left']),
  stat: limited(stat, input.statSchema),
  dice: limited(dice, input.diceSchema),
  move: limited(z.object({ ...named, results }), input.moveSchema.pick({ id: true, name: true, results: true })),
  marks: limited(z.record(string, number), input.marksSchema),
  look: limited(look, input.lookSchema),
  terms: limited(terms, input.termsSchema),
  sheet: limited(
    z.object({ people: string.optional(), attributes: scores, skills: z.array(skill) }),
    input.sheetSchema,
  ),
  sheetChange: limited(sheetChange, input.sheetChangeSchema),
  procedure: limited(z.object(procedure), input.procedureSchema),
  ruleset: limited(ruleset, input.rulesetSchema),
};
