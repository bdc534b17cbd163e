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

const procedure = {
  dice: z.object({ count: number, sides: number }).nullable(),
  tags: z.array(z.object({ ...named, everyFace: number })),
  spendingCap: number,
};

const ruleset: z.ZodType<Ruleset> = z.object({
  ...named,
  description: string,
  words: z.object({ referee: string, point: string, points: string }),
  ...procedure,
  untrainedFails: boolean,
  defaultDifficulty: number.nullable(),
  difficultyWords: z.array(z.object({ name: string, need: number, upTo: number })),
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
  difficulty: limited(z.number(), input.difficultySchema),
  purse: whole(0, limits.purse),
  points: whole(-limits.purse, limits.purse),
  faces: limited(z.array(number), facesSchema),
  audience: z.union([z.literal('all'), ids(limits.seats)]),
  secrecy: z.enum(['open', 'hidden', 'blind', 'silent']),
  goal: z.enum(['all', 'any', 'most']),
  status: z.enum(['pending', 'success', 'failure', 'tie', 'answered', 'withdrawn', 'undone']),
  because: z.enum(['untrained', 'unspendable', 'over-cap', 'declined', 'not-needed', 'changed', 'left']),
  stat: limited(z.union([z.object({ attribute: string }), z.object({ skill: string })]), input.statSchema),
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
