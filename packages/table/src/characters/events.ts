import type { Character, Id } from '@plotpoint/protocol';
import { characterSchema, stored } from '@plotpoint/protocol/schemas';
import { figure, limits, refuse, sameStat, type Stat } from '@plotpoint/rules';
import { z } from 'zod';
import type { EventFields } from '../assembly/entry';
import type { Table } from '../assembly/table';
import { happens, type Act, type Effects } from '../kernel/act';
import { without } from '../kernel/by-id';
import { event, existing } from '../kernel/log';
import { changeSchema, type Change } from './changes';

/** A null takes the value away. */
const changesSchema = characterSchema
  .omit({ id: true, points: true, items: true, readyMade: true, formerPlayer: true })
  .extend({
    seat: stored.id.nullable(),
    portrait: stored.id.nullable(),
    woundLimit: stored.whole(1, limits.score).nullable(),
  })
  .partial();

export type Changes = z.infer<typeof changesSchema>;

function revising({ characters }: Table, id: Id, revise: (character: Character) => Character) {
  return { characters: { ...characters, [id]: revise(existing(characters[id], 'character')) } };
}

const orKept = <Value>(given: Value | null | undefined, kept: Value) => (given === null ? undefined : (given ?? kept));

export const characterEvents = {
  /** The purse starts empty: every point in it comes from a `purseChanged`, which is what makes the ledger add up. */
  characterCreated: event(
    { character: characterSchema.omit({ points: true, items: true }) },
    ({ characters }, { character }) => ({
      characters: {
        ...characters,
        [character.id]: { ...character, items: [], points: characters[character.id]?.points ?? 0 },
      },
    }),
  ),

  characterChanged: event({ character: stored.id, changes: changesSchema }, (table, { character, changes }) =>
    revising(table, character, (old) => ({
      ...old,
      ...changes,
      seat: orKept(changes.seat, old.seat),
      ...(changes.seat === null && old.seat !== undefined && { formerPlayer: true as const }),
      portrait: orKept(changes.portrait, old.portrait),
      woundLimit: orKept(changes.woundLimit, old.woundLimit),
    })),
  ),

  strangerMet: event({ character: stored.id, number: stored.count }, (table, { character, number }) => ({
    ...revising(table, character, (old) => ({ ...old, stranger: number })),
    strangers: number,
  })),

  characterDeleted: event({ character: stored.id }, ({ characters }, { character }) => ({
    characters: without(characters, character),
  })),

  purseChanged: event(
    {
      character: stored.id,
      points: stored.points,
      kind: z.enum(['start', 'award', 'spend', 'advance', 'edit', 'undo']),
      by: stored.name,
      why: stored.phrase,
      /** The target of `undo` that would reverse it. */
      about: stored.id.optional(),
      /** Players could not see the character at the time. */
      secret: stored.flag,
    },
    (table, { character, points }) => revising(table, character, (old) => ({ ...old, points: old.points + points })),
  ),

  /** The table keeps nothing of it: an undo reads it from the log. */
  changeMade: event({ change: changeSchema }, () => ({})),

  rulesChanged: event({ ruleset: stored.ruleset }, (_, { ruleset }) => ({ ruleset })),
};

/** Leaves out what is undefined, which would otherwise blank a value now and be missing when the log is read. */
export const changing = ({ id }: Character, changes: Changes) =>
  happens({
    type: 'characterChanged',
    character: id,
    changes: Object.fromEntries(Object.entries<unknown>(changes).filter(([, value]) => value !== undefined)),
  });

/** The stats that it fights with are remembered by name, and so must follow a new one. */
export function fightingStatsFollowing(character: Character, follow: (stat: Stat) => Stat) {
  const [attacksWith, defendsWith] = [character.attacksWith, character.defendsWith].map((stat) =>
    stat && !sameStat(stat, follow(stat)) ? follow(stat) : undefined,
  );
  return (attacksWith ?? defendsWith) && changing(character, { attacksWith, defendsWith });
}

type Payment = Pick<EventFields['purseChanged'], 'points' | 'kind' | 'why' | 'about'> & { by?: string };

/** The only way that a purse changes. */
export function paying({ seat }: Act, character: Character, { by = seat.name, ...payment }: Payment): Effects {
  if (payment.points === 0 && payment.kind !== 'start') return {};
  const secret = character.shown ? undefined : true;
  return happens({ type: 'purseChanged', character: character.id, ...payment, by, secret });
}

export const overflowOf = ({ name, points }: Character, added: number) =>
  points + added > limits.purse
    ? refuse(
        'too-large',
        `A purse holds ${figure(limits.purse)} at most, and ${name} has ${figure(points)}.`,
        'purse-full',
      )
    : undefined;

export const undoable = (change: Change) => happens({ type: 'changeMade', change });
