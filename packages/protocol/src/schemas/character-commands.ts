import { limits } from '@plotpoint/rules';
import { RULE_DEPTH } from '@plotpoint/rules/changes';
import {
  buildSchema,
  conditionsSchema,
  filledText,
  lookSchema,
  nameSchema as name,
  purseSchema,
  sheetChangeSchema,
  slugSchema,
  statSchema as stat,
  text,
  whole,
} from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { bonusSchema, idSchema as id, ids, reasonSchema } from './fields';

const reason = filledText(limits.reasonLength);
const note = text(limits.noteLength);

const sheetChange = sheetChangeSchema.refine(
  (change) => change.of !== 'skill' || !/^\s|\s$|\p{Cc}/u.test(change.after?.name ?? ''),
  { error: 'must name its skill in one line of text, with no space at either end' },
);

const ruleChange = z.object({
  path: z.array(text(100)).min(1).max(RULE_DEPTH),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});

export const awardSchema = z.object({ points: whole(1, limits.purse), reason });

/** The commands about characters and the rules that they are built under. */
export const characterCommandSchemas = {
  createCharacter: z.object({
    name,
    ...buildSchema.shape,
    description: note.optional(),
    seat: id.optional(),
    points: purseSchema.optional(),
    /** Makes this many of the GM's own, numbered on from those that have the name already. */
    count: whole(1, 21).optional(),
    /** A character that was returned to its player, which this one takes the place of. */
    mends: id.optional(),
    alias: name.optional(),
    look: lookSchema.optional(),
    /** The scene whose cast it joins. */
    scene: id.optional(),
  }),
  takeReadyMade: z.object({ readyMade: slugSchema, name: name.optional(), seat: id.optional() }),
  copyCharacter: z.object({ character: id, copies: whole(1, 20) }),
  editCharacter: z.object({
    character: id,
    build: buildSchema.optional(),
    points: purseSchema.optional(),
    reason: reasonSchema.optional(),
    changes: z
      .array(sheetChange)
      .max(3 * limits.skills)
      .optional(),
    /** The purse that `points` was typed over. If it has changed since, nothing is saved. */
    was: z.object({ points: purseSchema.optional() }).optional(),
  }),
  describeCharacter: z.object({
    character: id,
    name: name.optional(),
    alias: name.optional(),
    description: note.optional(),
    gear: note.optional(),
    portrait: id.nullable().optional(),
    /** A part that is left out stays as it was. */
    look: lookSchema.optional(),
    /** The texts that these were typed over. If either has changed since, nothing is saved. */
    was: z.object({ description: note.optional(), gear: note.optional() }).optional(),
  }),
  nameSkill: z.object({ character: id, slot: text(100).optional(), name, was: text(limits.reasonLength).optional() }),
  changeHealth: z.object({
    character: id,
    wounds: bonusSchema.optional(),
    add: conditionsSchema.optional(),
    remove: conditionsSchema.optional(),
  }),
  dealWounds: z.object({ characters: ids(1, limits.characters), wounds: bonusSchema }),
  limitWounds: z.object({ characters: ids(1, limits.characters), limit: whole(1, limits.score).nullable() }),
  markTrack: z.object({
    character: id,
    track: name,
    by: bonusSchema.optional(),
    size: whole(1, limits.score).optional(),
  }),
  sitOut: z.object({ character: id, sittingOut: z.boolean() }),
  showCharacter: z.object({ character: id, shown: z.boolean(), sheet: z.boolean().optional() }),
  handCharacter: z.object({ character: id, seat: id.nullable() }),
  offerCharacter: z.object({ character: id, offered: z.boolean() }),
  takeOffered: z.object({ character: id, name: name.optional() }),
  retireCharacter: z.object({ character: id, retired: z.boolean() }),
  deleteCharacter: z.object({ character: id }),
  awardPoints: z.object({ character: id, ...awardSchema.shape }),
  awardParty: awardSchema,
  advance: z.object({ character: id, stat, category: name.optional(), reason }),
  /** The table checks the ruleset, since it may first have to fill in what an older program left out. */
  changeRules: z.object({ ruleset: z.looseObject({}).optional(), changes: z.array(ruleChange).max(2_000).optional() }),
};
