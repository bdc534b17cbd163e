import { z } from 'zod';
import { limits } from '../limits';
import { lengthOf, nameKey } from '../text';
import {
  keyedBy,
  list,
  named,
  nameSchema,
  purseSchema,
  scoreSchema,
  sentence,
  signedSchema,
  slugSchema,
  text,
  whole,
} from './fields';
import { moveSchema, procedureSchema, trackSchema } from './play';
import { faultsOfPlay, type Fault } from './play-faults';
import { buildSchema, lookSchema } from './sheet';

export const MOST_ATTRIBUTES = 30;

const attributeSchema = z.object({
  ...named,
  code: text(5).default(''),
  covers: sentence,
  base: signedSchema,
  minimum: signedSchema.default(0).describe('The lowest score that a new character may have.'),
  spendable: z.boolean().default(true).describe('Whether points can be spent on a check of it.'),
  buyable: z.boolean().default(true).describe('Whether it can be raised in play.'),
  levelWords: list(nameSchema, 20).describe('A word for each score, from 0.'),
});

/** Leaves room in a skill's name for the player's own part. */
const groupNameSchema = nameSchema.refine((name) => lengthOf(name) <= limits.nameLength / 2, {
  error: `is over the limit of ${limits.nameLength / 2} characters`,
});

const categorySchema = z.object({
  ...named,
  modifiedBy: slugSchema.nullable().default(null).describe('The attribute whose modifier its skills get.'),
  skills: list(z.object({ ...named, base: scoreSchema }), limits.skills),
  groups: list(z.object({ ...named, name: groupNameSchema, bases: z.array(scoreSchema).min(1).max(20) }), 50).describe(
    'Sets of slots that the player names, with the base of each slot.',
  ),
  suggestions: list(nameSchema, 30).describe('Ideas for write-ins.'),
});

const pricesSchema = z.object({
  attributeChart: z.enum(['total', 'step']).default('total').describe('Whether the chart gives totals or steps.'),
  attributeRaises: z.array(scoreSchema).max(20).describe('The cost at 1, 2, 3… above the base.'),
  attributeRefunds: z.array(scoreSchema).max(20).describe('The refund at 1, 2, 3… below the base.'),
  skillSteps: z.array(scoreSchema).min(1).max(50).describe('The cost of the step up to level 1, 2, 3…'),
});

const shape = z.object({
  ...named,
  description: sentence,
  words: z
    .object({
      referee: nameSchema.default('GM'),
      point: nameSchema.default('plot point'),
      points: nameSchema.default('plot points'),
    })
    .prefault({}),
  ...procedureSchema.shape,
  untrainedFails: z.boolean().default(false).describe('Whether a skill at level 0 fails at once.'),
  defaultDifficulty: signedSchema.nullable().default(null),
  lowestDifficulty: signedSchema.default(1),
  difficultyWords: list(z.object({ name: nameSchema, need: signedSchema, upTo: signedSchema }), 20).describe(
    'Easiest first. Picking a word sets the difficulty to the rating plus need; it describes any need to upTo.',
  ),
  fixedWords: z.boolean().default(false).describe('Whether a word’s need is the difficulty itself, whoever tries.'),
  lowestScore: whole(-limits.score, 0).default(0).describe('How far below 0 a score may go.'),
  signedScores: z.boolean().default(false).describe('Whether scores are written +2 rather than 2.'),
  ratingNames: list(nameSchema, 20).describe('A name for each level, from 0.'),
  modifier: z
    .object({ average: scoreSchema, step: whole(1, limits.score) })
    .default({ average: 3, step: 2 })
    .describe('An attribute gives 1 for each full step from the average.'),
  attributes: z.array(attributeSchema).min(1).max(MOST_ATTRIBUTES),
  woundsReduce: slugSchema.nullable().default(null).describe('The attribute that wounds come off.'),
  woundLimit: whole(1, limits.score).optional().describe('How many wounds bring a character down.'),
  tracks: list(trackSchema, 10).describe('What a sheet counts in play, such as stress.'),
  woundsTrack: slugSchema.nullable().default(null).describe('The track that wounds fill before they count.'),
  moves: list(moveSchema, 50).describe('Named checks, with a text for each grade.'),
  categories: z.array(categorySchema).min(1).max(30),
  peoples: list(z.object({ ...named, bases: keyedBy(slugSchema, signedSchema).default({}) }), 50),
  ordinaryFolk: z
    .boolean()
    .optional()
    .describe('Whether a character may be of no people. Left out, it may if the first people has bases of its own.'),
  startingPoints: purseSchema.default(0),
  topUp: scoreSchema.default(0).describe('What each player’s purse is filled up to when an evening starts.'),
  prices: pricesSchema.nullable().default(null).describe('Without prices, building a character costs nothing.'),
  newScores: z
    .object({ usualFrom: signedSchema, usualTo: signedSchema, highest: scoreSchema })
    .nullable()
    .default(null)
    .describe('A new character is warned outside the usual scores, and refused above the highest.'),
  growthPrice: scoreSchema.default(0).describe('What one level costs in play.'),
  readyMade: list(
    z.object({
      ...named,
      concept: sentence,
      description: sentence,
      gear: sentence,
      look: lookSchema.optional(),
      ...buildSchema.shape,
    }),
    30,
  ),
});

export type Ruleset = z.infer<typeof shape>;
export type Prices = z.infer<typeof pricesSchema>;
export type Attribute = z.infer<typeof attributeSchema>;
export type Category = z.infer<typeof categorySchema>;
export type ReadyMade = Ruleset['readyMade'][number];

type Path = (string | number)[];
type Placed = [path: Path, item: { id: string; name: string }];

const placed = (items: Placed[1][], ...path: Path) => items.map((item, index): Placed => [[...path, index], item]);

function* repeats(items: Placed[]): Generator<Fault> {
  const ids = new Set<string>();
  const names = new Set<string>();
  for (const [path, { id, name }] of items) {
    if (names.has(nameKey(name)))
      yield [[...path, 'name'], 'name-taken', `repeats the name “${name}”`, `There is another called ${name}.`];
    if (ids.has(id)) yield [[...path, 'id'], 'id-taken', `repeats the id “${id}”`, `Remove ${name} and add it again.`];
    ids.add(id);
    names.add(nameKey(name));
  }
}

function* faultsOf(ruleset: Ruleset): Generator<Fault> {
  const { attributes, categories, peoples, readyMade, prices } = ruleset;
  yield* repeats(placed(attributes, 'attributes'));
  yield* repeats(placed(categories, 'categories'));
  yield* repeats(placed(peoples, 'peoples'));
  yield* repeats(placed(readyMade, 'readyMade'));
  for (const key of ['tags', 'grades', 'tracks', 'moves'] as const) yield* repeats(placed(ruleset[key], key));
  yield* repeats(
    categories.flatMap(({ skills, groups }, index) => [
      ...placed(skills, 'categories', index, 'skills'),
      ...placed(groups, 'categories', index, 'groups'),
    ]),
  );

  yield* faultsOfPlay(ruleset);

  const references: [Path, string | null][] = [
    [['woundsReduce'], ruleset.woundsReduce],
    ...categories.map(({ modifiedBy }, index): [Path, string | null] => [
      ['categories', index, 'modifiedBy'],
      modifiedBy,
    ]),
    ...peoples.flatMap(({ bases }, index) =>
      Object.keys(bases).map((id): [Path, string] => [['peoples', index, 'bases'], id]),
    ),
  ];
  for (const [path, id] of references) {
    if (id !== null && !attributes.some((attribute) => attribute.id === id)) {
      const message = `names “${id}”, which is not one of the attributes`;
      yield [path, 'no-such-attribute', message, 'The attribute that this names has been removed.'];
    }
  }

  for (const [index, { id, name, base, minimum }] of attributes.entries()) {
    const tooLow = (score: number) => `${name} cannot start at ${score}, below its lowest score of ${minimum}.`;
    if (base < minimum) {
      yield [['attributes', index, 'minimum'], 'below-minimum', 'is above a base of that attribute', tooLow(base)];
    }
    for (const [people, { bases }] of peoples.entries()) {
      const own = bases[id] ?? minimum;
      const message = `is below the minimum of ${name}, which is ${minimum}`;
      if (own < minimum) yield [['peoples', people, 'bases', id], 'below-minimum', message, tooLow(own)];
    }
  }

  const bases = categories.flatMap(({ skills, groups }) => [
    ...skills.map(({ base }) => base),
    ...groups.flatMap((group) => group.bases),
  ]);
  if (bases.length > limits.skills) {
    const atField = `That is ${bases.length} skills and slots, and a sheet has room for ${limits.skills}.`;
    yield [['categories'], 'sheet-full', `is over the limit of ${limits.skills} skills on a sheet`, atField];
  }
  if (prices && bases.some((base) => base > prices.skillSteps.length)) {
    const atField = `A skill starts at level ${Math.max(...bases)}, so give a price for each level up to that.`;
    yield [['prices', 'skillSteps'], 'chart-too-short', 'ends below the base of a skill', atField];
  }
}

export const rulesetSchema = shape.superRefine((ruleset, context) => {
  for (const [path, reason, message, atField] of faultsOf(ruleset)) {
    context.addIssue({ code: 'custom', path, message, params: { reason, atField } });
  }
});
