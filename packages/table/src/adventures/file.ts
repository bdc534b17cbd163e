import { callSchema as callTerms, bonusSchema, reasonSchema } from '@plotpoint/protocol/schemas';
import { withReferences } from '@plotpoint/protocol/notes';
import { limits, type Stat } from '@plotpoint/rules';
import {
  buildSchema,
  filledText,
  keyedBy,
  lookSchema,
  nameSchema as name,
  purseSchema,
  text,
  whole,
} from '@plotpoint/rules/schemas';
import { z } from 'zod';

// The adventure file, as docs/files.md describes it.

/** It means something only within its file. */
const id = z.string().regex(/^[\w-]{1,64}$/, { error: 'must be letters, digits and dashes' });
const ids = (most: number) => z.array(id).max(most).optional();
const note = text(limits.noteLength);

/** An object and not a union, so that its keys are respelled like all others. */
const stat = z
  .object({ attribute: name.optional(), skill: name.optional() })
  .refine(({ attribute, skill }) => (attribute === undefined) !== (skill === undefined), {
    error: 'must be either { attribute } or { skill }',
  });

export const statFrom = ({ attribute, skill = '' }: z.output<typeof stat>): Stat =>
  attribute === undefined ? { skill } : { attribute };

const items = z
  .array(z.object({ name, quantity: whole(1, limits.quantity).default(1), note: reasonSchema.optional() }))
  .max(limits.items)
  .optional();

const sceneSchema = z.object({
  id: id.optional(),
  kind: z.enum(['scene', 'handout']).default('scene'),
  title: name,
  chapter: name.optional(),
  text: note.default(''),
  gmText: note.optional(),
  picture: z.object({ id, alt: reasonSchema.default('') }).optional(),
  cast: ids(limits.characters),
  handouts: ids(limits.handouts),
  items,
  clocks: z
    .array(z.object({ name, size: whole(2, 24), secret: z.boolean().default(true) }))
    .max(limits.clocks)
    .optional(),
});

const characterSchema = z.object({
  id: id.optional(),
  name,
  alias: name.optional(),
  description: note.default(''),
  gear: note.default(''),
  notes: note.optional(),
  portrait: id.optional(),
  look: lookSchema.optional(),
  points: purseSchema.default(0),
  ...buildSchema.shape,
  woundLimit: whole(1, limits.score).optional(),
  trackSizes: keyedBy(name, whole(1, limits.score)).optional(),
  attacksWith: stat.optional(),
  defendsWith: stat.optional(),
  formulas: z.array(filledText(limits.formulaLength)).max(limits.savedFormulas).optional(),
  items,
});

const callSchema = z.object({
  scene: id.optional(),
  characters: ids(limits.characters),
  ...callTerms.shape,
  stat: stat.optional(),
  instead: z
    .array(z.object({ character: id, stat }))
    .max(limits.characters)
    .optional(),
});

const side = z.object({ character: id.optional(), stat: stat.optional(), bonus: bonusSchema.optional() });
const twoSides = { error: 'must be a list of two sides' };
const contestSchema = z.object({
  scene: id.optional(),
  sides: z.array(side).min(2, twoSides).max(2, twoSides),
  reason: reasonSchema.optional(),
});

const listOf = <Item extends z.ZodType>(item: Item, most: number) => z.array(item).max(most).default([]);

const contentsSchema = z.object({
  /** The name of the game that it was prepared for. */
  game: name.optional(),
  scenes: listOf(sceneSchema, limits.handouts),
  characters: listOf(characterSchema, limits.characters),
  calls: listOf(callSchema, limits.savedCalls),
  contests: listOf(contestSchema, limits.savedCalls),
  pictures: listOf(z.object({ id, base64: z.string() }), limits.pictures),
});

type Contents = z.output<typeof contentsSchema>;

/** Every id is given once, and names something in the file. Only a picture may be missing, which an import reports. */
function checkIds(file: Contents, context: z.RefinementCtx) {
  const fault = (message: string, ...path: (string | number)[]) => context.addIssue({ code: 'custom', message, path });
  const known = { scenes: new Set<string>(), characters: new Set<string>(), pictures: new Set<string>() };
  for (const list of ['scenes', 'characters', 'pictures'] as const) {
    for (const [index, { id }] of file[list].entries()) {
      if (id === undefined) continue;
      if (known[list].has(id)) fault('is given twice', list, index, 'id');
      known[list].add(id);
    }
  }
  function need(list: keyof typeof known, wanted: (string | undefined)[] = [], ...path: (string | number)[]) {
    const missing = wanted.find((id) => id !== undefined && !known[list].has(id));
    if (missing !== undefined) fault(`names “${missing}”, which is not the id of one of its ${list}`, ...path);
  }
  const whoIn = (parts: { character?: string }[] = []) => parts.map(({ character }) => character);
  for (const [index, { cast, handouts }] of file.scenes.entries()) {
    need('characters', cast, 'scenes', index, 'cast');
    need('scenes', handouts, 'scenes', index, 'handouts');
  }
  for (const [index, { scene, characters, instead }] of file.calls.entries()) {
    need('scenes', [scene], 'calls', index, 'scene');
    need('characters', characters, 'calls', index, 'characters');
    need('characters', whoIn(instead), 'calls', index, 'instead');
  }
  for (const [index, { scene, sides }] of file.contests.entries()) {
    need('scenes', [scene], 'contests', index, 'scene');
    need('characters', whoIn(sides), 'contests', index, 'sides');
  }
}

export const adventureSchema = contentsSchema.superRefine(checkIds);

/** A GM's preparation, apart from any table. Notes, files and the adventures that ship all become one. */
export type Adventure = Omit<Contents, 'pictures'>;

/** As long as an id at a table, so that a text that fits in one place fits in the other. */
export const pictureId = (number: number) => `picture${String(number).padStart(5, '0')}`;

/** The text with other ids for the pictures that it embeds. */
export function withPictureIds(text: string, rename: (id: string) => string | undefined) {
  if (!text.includes('picture:')) return text;
  return withReferences(text, ({ typed, picture }) => {
    if (picture === undefined) return typed;
    const address = typed.indexOf('](');
    const renamed = `picture:${rename(picture) ?? picture}`;
    return typed.slice(0, address) + typed.slice(address).replace(`picture:${picture}`, renamed);
  });
}
