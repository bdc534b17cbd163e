import type { Id } from '@plotpoint/protocol';
import { stored } from '@plotpoint/protocol/schemas';
import { isDown, limits, refuse } from '@plotpoint/rules';
import { z } from 'zod';
import type { Table } from '../assembly/table';

const fighters = stored.ids(limits.characters);

export const turnOrderSchema = z.object({
  round: stored.whole(1, Number.MAX_SAFE_INTEGER),
  turn: stored.id,
  order: stored.ids(limits.characters, 1),
  /** Who has had or missed their turn in this round, earliest first. Version 1 went by the order alone. */
  acted: fighters.optional(),
  /** Those who share a turn. */
  groups: stored.list(fighters, limits.characters).optional(),
  /** The attacks of this turn. One is `settled` once its loser has been wounded. */
  attacks: stored
    .list(
      z.object({ character: stored.id, target: stored.id, check: stored.id, settled: stored.flag }),
      limits.characters,
    )
    .optional(),
  /** What players mean to do on their next turns. */
  declared: stored
    .list(z.object({ character: stored.id, target: stored.id, stat: stored.stat }), limits.characters)
    .optional(),
});

export type TurnOrder = z.infer<typeof turnOrderSchema>;

export type IsDown = (fighter: Id) => boolean;

export const downAt =
  ({ ruleset, characters }: Pick<Table, 'ruleset' | 'characters'>): IsDown =>
  (id) =>
    characters[id] !== undefined && isDown(ruleset, characters[id]);

export const turnMovedOn = () => refuse('conflict', 'The turn has already moved on.', 'changed-meanwhile');

export const noFight = () => refuse('conflict', 'There is no fight going on.', 'no-fight');
