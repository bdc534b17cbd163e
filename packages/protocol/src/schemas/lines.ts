import { limits } from '@plotpoint/rules';
import { z } from 'zod';
import type { Fact } from '../facts';
import { stored } from './stored';

const name = stored.reason;
const names = stored.list(name, limits.characters);
const tags = stored.list(stored.slug, 10);

const line = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({
    id: stored.id,
    at: stored.time,
    kind: z.literal(kind),
    /** The name that the acting seat had at the time. */
    by: name.optional(),
    /** What `undo` takes as its target to strike this line out. */
    about: stored.id.optional(),
    struck: stored.flag,
    ...shape,
  });

export const boughtSchema = z.object({ bonus: stored.count, dice: stored.score, rerolls: stored.score }).partial();

/** What came of one character's attempt: the same in a check and in its line. */
export const outcomeSchema = z.object({
  status: stored.status,
  dice: stored.faces.optional(),
  /** The faces were typed in from real dice. */
  realDice: stored.flag,
  spent: stored.score.optional(),
  /** What was spent has bought, in a game that lists what points buy. */
  bought: boughtSchema.optional(),
  total: z.int().optional(),
  /** In a game that names grades. While an offer waits, it is the grade that declining would keep. */
  grade: stored.slug.optional(),
  gradeName: stored.name.optional(),
  /** The move's text for that grade. */
  says: stored.reason.optional(),
  tags: tags.optional(),
  because: stored.because.optional(),
  /** The GM who answered in its player's place. */
  answeredBy: name.optional(),
});

const called = {
  reason: stored.reason.optional(),
  difficulty: stored.difficulty.optional(),
  /** Left out when open. */
  secrecy: stored.secrecy.optional(),
  /** The sides of the game's dice, if it had any. */
  sides: stored.whole(2, 100).optional(),
  /** Those dice in full, unless they were plain ones that are added to the score. */
  gameDice: stored.dice.optional(),
  /** The name of the move. */
  move: stored.name.optional(),
};

/** Wounds and conditions as the game would tell them, in whole sentences. */
export const storySchema = stored.list(stored.phrase, 2 * limits.characters);

const growth = { name, label: name, level: stored.level, price: stored.score, reason: stored.reason };

const diceGroup = z.object({
  text: stored.text(2 * limits.formulaLength),
  sides: z.union([z.int(), z.literal('F')]),
  label: stored.text(2 * limits.formulaLength).optional(),
  faces: stored.list(
    z.object({ value: z.int(), mark: z.enum(['dropped', 'rerolled', 'exploded', 'counted']).optional() }),
    limits.formulaDice,
  ),
});

/** A line of the feed says all that there is to say of it, so it reads the same years later. */
export const lineSchema = z.discriminatedUnion('kind', [
  line('call', {
    ...called,
    names,
    label: name.optional(),
    goal: stored.goal.optional(),
    wordForEach: stored.name.optional(),
    contest: stored.flag,
    /** The check that this call changes. */
    replaces: stored.id.optional(),
  }),
  line('result', {
    ...called,
    ...outcomeSchema.shape,
    character: stored.id,
    name,
    terms: stored.terms.optional(),
    /** The other side of a contest. */
    against: name.optional(),
    /** This line repeats an earlier secret one, for everyone. */
    revealed: stored.flag,
  }),
  line('clue', {
    names,
    text: stored.text(limits.chatLength),
    /** The line of the clue that this one shares with everyone. */
    shares: stored.id.optional(),
  }),
  line('item', { item: name, quantity: stored.count, text: stored.phrase }),
  line('award', { names, points: stored.purse, reason: stored.reason }),
  line('request', growth),
  line('advance', growth),
  line('edit', {
    name,
    changes: stored.list(stored.phrase, 3 * limits.skills),
    reason: stored.reason.optional(),
    story: storySchema.optional(),
  }),
  line('health', { names, story: storySchema }),
  line('undo', { what: stored.phrase }),
  line('roll', {
    seat: stored.id,
    as: name.optional(),
    formula: stored.text(4 * limits.formulaLength),
    label: stored.text(2 * limits.formulaLength).optional(),
    total: z.int(),
    groups: stored.list(diceGroup, limits.formulaLength),
    target: z.int().optional(),
    /** A target to stay at or under. */
    atMost: z.int().optional(),
    /** The roller's stats whose scores are in it. */
    stats: stored.list(name, limits.formulaLength).optional(),
    tags: tags.optional(),
    /** Who may see it besides the roller and the GM; left out when everyone may. */
    to: names.optional(),
  }),
  line('say', {
    seat: stored.id,
    as: name.optional(),
    text: stored.text(limits.chatLength),
    /** It was typed after `/me`, and tells what the speaker does. */
    emote: stored.flag,
    to: names.optional(),
  }),
  line('handout', { handout: stored.id, title: name, scene: stored.flag, to: names.optional() }),
  line('notice', { text: stored.phrase }),
]);

export type StoredLine = z.infer<typeof lineSchema>;

type Worded<Kind extends StoredLine['kind'], Words> = Omit<Extract<StoredLine, { kind: Kind }>, keyof Words> & Words;

/** A line as the API gives it. The facts are missing from what version 1 of the log told. */
export type Line =
  | Exclude<StoredLine, { kind: 'notice' | 'item' | 'undo' | 'edit' | 'health' }>
  | Worded<'notice', { text: string; fact?: Fact }>
  | Worded<'item', { text: string; fact?: Fact }>
  | Worded<'undo', { what: string; fact?: Fact }>
  | Worded<'edit', { changes: string[]; facts?: Fact[]; text?: string }>
  | Worded<'health', { text: string }>;

export type LineOf<Kind extends Line['kind']> = Extract<Line, { kind: Kind }>;
export type Outcome = z.infer<typeof outcomeSchema>;
