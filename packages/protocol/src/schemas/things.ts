import { limits } from '@plotpoint/rules';
import { z } from 'zod';
import { stored } from './stored';

// What is on the table. The log stores these shapes, and a view shows as much of each as its seat may see.

export const seatSchema = z.object({
  id: stored.id,
  name: stored.name,
  role: z.enum(['gm', 'player', 'watcher']),
  /** The other GM's seat that made its link, and so has seen it. */
  linkBy: stored.id.optional(),
});

export const itemSchema = z.object({
  id: stored.id,
  name: stored.name,
  quantity: stored.whole(0, limits.quantity),
  note: stored.reason.optional(),
});

export const characterSchema = z.object({
  id: stored.id,
  name: stored.name,
  /** What players call a character of the GM's that they may not see. */
  alias: stored.name.optional(),
  /** Its player's seat. Without one it is the GM's. */
  seat: stored.id.optional(),
  /** Whether everyone may see it. A player's character always is. */
  shown: z.boolean(),
  /** Players know its name, its looks and how hurt it seems, even while it is not `shown`. */
  known: z.boolean().optional(),
  /** Its number among the strangers that players have met. */
  stranger: stored.count.optional(),
  status: z.enum(['waiting', 'ready', 'retired']),
  sittingOut: z.boolean(),
  points: stored.purse,
  sheet: stored.sheet,
  wounds: stored.score,
  /** How many wounds bring it down, where the GM has said. */
  woundLimit: stored.whole(1, limits.score).optional(),
  /** The stats that it was last given in a fight. */
  attacksWith: stored.stat.optional(),
  defendsWith: stored.stat.optional(),
  /** The marks on each of the game's tracks, and the size of any that the GM has made its own. */
  tracks: stored.marks.optional(),
  trackSizes: stored.marks.optional(),
  conditions: stored.list(stored.name, limits.conditions),
  items: stored.list(itemSchema, limits.items),
  /** Dice formulas that are kept at hand, as they were typed. */
  formulas: stored.list(stored.text(limits.formulaLength), limits.savedFormulas).optional(),
  gear: stored.note,
  description: stored.note,
  portrait: stored.id.optional(),
  /** The colour and the emblem that were chosen for it. */
  look: stored.look.optional(),
  /** The ready-made character that it began as. */
  readyMade: stored.slug.optional(),
  /** Retired because its request was declined or withdrawn, so that its player may mend it and ask again. */
  returned: z.boolean().optional(),
  /** One of the GM's that a player may take. */
  offered: z.boolean().optional(),
  /** It has had a player, and so is no part of the GM's preparation. */
  formerPlayer: stored.flag,
});

const asked = { id: stored.id, seat: stored.id };

/** Something that waits for the GM's yes or no. */
export const requestSchema = z.discriminatedUnion('kind', [
  z.object({ ...asked, kind: z.literal('seat') }),
  z.object({ ...asked, kind: z.literal('character'), character: stored.id, imported: z.boolean() }),
  z.object({
    ...asked,
    kind: z.literal('check'),
    character: stored.id,
    stat: stored.stat,
    move: stored.slug.optional(),
    reason: stored.reason.optional(),
  }),
  z.object({
    ...asked,
    kind: z.literal('advance'),
    character: stored.id,
    stat: stored.stat,
    category: stored.name.optional(),
    label: stored.reason,
    level: stored.level,
    price: stored.score,
    reason: stored.reason,
  }),
]);

const prepared = { id: stored.id, scene: stored.id.optional(), used: stored.flag };

export const savedCallSchema = z.object({
  ...prepared,
  /** Without these, it goes to the whole party as it then is. */
  characters: stored.list(stored.id, limits.characters).optional(),
  stat: stored.stat.optional(),
  move: stored.slug.optional(),
  difficulty: stored.difficulty.optional(),
  wordForEach: stored.name.optional(),
  secrecy: stored.secrecy.optional(),
  reason: stored.reason.optional(),
  bonus: stored.bonus.optional(),
  goal: stored.goal.optional(),
  clue: stored.text(limits.chatLength).optional(),
  instead: stored.list(z.object({ character: stored.id, stat: stored.stat }), limits.characters).optional(),
});

/** A side without a character is picked when the contest is called. */
const side = z.object({
  character: stored.id.optional(),
  stat: stored.stat.optional(),
  bonus: stored.bonus.optional(),
});

export const savedContestSchema = z.object({
  ...prepared,
  sides: z.tuple([side, side]),
  reason: stored.reason.optional(),
});

/** What the GM has made ready for a scene, and where it is filed. */
export const preparationSchema = z.object({
  chapter: stored.name.optional(),
  putAway: stored.flag,
  cast: stored.ids(limits.characters).optional(),
  handouts: stored.ids(limits.handouts).optional(),
  items: stored.list(itemSchema.extend({ used: stored.flag }), limits.items).optional(),
  clocks: stored
    .list(
      z.object({ id: stored.id, name: stored.name, size: stored.whole(2, 24), secret: z.boolean(), used: stored.flag }),
      limits.clocks,
    )
    .optional(),
});

export const handoutSchema = z.object({
  id: stored.id,
  kind: z.enum(['scene', 'handout']),
  title: stored.name,
  /** Markdown. */
  text: stored.note,
  picture: z.object({ id: stored.id, alt: stored.reason }).optional(),
  /** Markdown that only a GM is ever sent. */
  gmText: stored.note.optional(),
  /** The pictures that its texts embed. */
  pictures: stored.ids(limits.pictures).optional(),
  ...preparationSchema.shape,
  audience: stored.audience,
  revision: stored.whole(1, Number.MAX_SAFE_INTEGER),
});

export const clockSchema = z.object({
  id: stored.id,
  name: stored.name,
  size: stored.whole(2, 24),
  filled: stored.whole(0, 24),
  secret: z.boolean(),
});

export const boundarySchema = z.object({ id: stored.id, kind: z.enum(['line', 'veil']), text: stored.reason });

export const noteSchema = z.object({ text: stored.note, revision: stored.count });

export type Seat = z.infer<typeof seatSchema>;
export type Character = z.infer<typeof characterSchema>;
export type Request = z.infer<typeof requestSchema>;
export type SavedCall = z.infer<typeof savedCallSchema>;
export type SavedContest = z.infer<typeof savedContestSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Preparation = z.infer<typeof preparationSchema>;
export type Handout = z.infer<typeof handoutSchema>;
export type Clock = z.infer<typeof clockSchema>;
export type Boundary = z.infer<typeof boundarySchema>;
export type Note = z.infer<typeof noteSchema>;
