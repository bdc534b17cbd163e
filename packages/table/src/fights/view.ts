import type { Character, Clock, Fight } from '@plotpoint/protocol';
import type { Table } from '../assembly/table';
import { publicName } from '../characters/state';
import { memo, memoWith } from '../kernel/memo';
import type { TurnOrder } from './events';

export const openClocks = memo((clocks: Clock[]) => clocks.filter(({ secret }) => !secret));

export const fightsOf = memoWith(({ round, turn, order }: TurnOrder, characters: Table['characters']) => {
  const named = (nameOf: (character: Character) => string): Fight => ({
    round,
    turn,
    order: order.flatMap((id) => (characters[id] ? { id, name: nameOf(characters[id]) } : [])),
  });
  return { gm: named(({ name }) => name), everyone: named(publicName) };
});
