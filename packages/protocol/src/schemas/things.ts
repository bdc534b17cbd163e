import { limits } from '@plotpoint/rules';
import { z } from 'zod';
import { stored } from './stored';

// What is on the table. The log stores these shapes, and a view shows as much of each as its seat may see.

export const seatSchema = z.object({ id: stored.id, name: stored.name, role: z.enum(['gm', 'player', 'watcher']) });

export const characterSchema = z.object({
  id: stored.id,
  name: stored.name,
  /** What players call a character of the GM's that they may not see. */
  alias: stored.name.optional(),
  /** Its player's seat. Without one it is the GM's. */
  seat: stored.id.optional(),
  /** Whether everyone may see it. A player's character always is. */
  shown: z.boolean(),
  status: z.enum(['waiting', 'ready', 'retired']),
  sittingOut: z.boolean(),
  points: stored.purse,
  sheet: stored.sheet,
  wounds: stored.score,
  conditions: stored.list(stored.name, limits.conditions),
  gear: stored.note,
  description: stored.note,
  portrait: stored.id.optional(),
  /** The ready-made character that it began as. */
  readyMade: stored.slug.optional(),
  /** Retired because its request was declined or withdrawn, so that its player may mend it and ask again. */
  returned: z.boolean().optional(),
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
    reason: stored.reason.optional(),
  }),
  z.object({
    ...asked,
    kind: z.literal('advance'),
    character: stored.id,
    stat: stored.stat,
    category: stored.name.optional(),
    label: stored.reason,
    level: stored.score,
    price: stored.score,
    reason: stored.reason,
  }),
]);

export const savedCallSchema = z.object({
  id: stored.id,
  /** Without these, it goes to the whole party as it then is. */
  characters: stored.list(stored.id, limits.characters).optional(),
  stat: stored.stat.optional(),
  difficulty: stored.difficulty,
  secrecy: stored.secrecy.optional(),
  reason: stored.reason.optional(),
  bonus: stored.bonus.optional(),
  goal: stored.goal.optional(),
  clue: stored.text(limits.chatLength).optional(),
  instead: stored.list(z.object({ character: stored.id, stat: stored.stat }), limits.characters).optional(),
});

export const handoutSchema = z.object({
  id: stored.id,
  kind: z.enum(['scene', 'handout']),
  title: stored.name,
  /** Markdown. */
  text: stored.note,
  picture: z.object({ id: stored.id, alt: stored.reason }).optional(),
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
export type Handout = z.infer<typeof handoutSchema>;
export type Clock = z.infer<typeof clockSchema>;
export type Boundary = z.infer<typeof boundarySchema>;
export type Note = z.infer<typeof noteSchema>;
