import type { Clock, Fight, Seat } from '@plotpoint/protocol';
import { isGm } from '../act';
import { publicName } from '../characters/access';
import { memo } from '../memo';
import type { Table } from '../table';

export const openClocks = memo((clocks: Clock[]) => clocks.filter(({ secret }) => !secret));

export function fightFor({ fight, characters }: Table, seat: Seat): Fight | null {
  if (!fight) return null;
  const order = fight.order.flatMap((id) => {
    const character = characters[id];
    return character ? { id, name: isGm(seat) ? character.name : publicName(character) } : [];
  });
  return { round: fight.round, turn: fight.turn, order };
}
