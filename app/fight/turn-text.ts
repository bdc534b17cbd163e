import type { Fight, View } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';

const MOST_NAMED = 2;

export const nameIn = ({ order }: Fight, id: string) => order.find((fighter) => fighter.id === id)?.name ?? '';

/** `Wren`, `Guard and Guard 2`, `Guard and 4 others` */
export const fewNames = (names: string[]) =>
  listed(names.length > MOST_NAMED ? [...names.slice(0, 1), `${names.length - 1} others`] : names);

/** `Wren’s turn`, `the turn of Guard and 4 others` */
export function turnText(fight: Fight) {
  const names = fewNames(fight.acting.map((id) => nameIn(fight, id)));
  return fight.acting.length > 1 ? `the turn of ${names}` : `${names}’s turn`;
}

/** This seat's own characters whose turn it is. */
export const ownActing = ({ fight, characters, you }: View) =>
  fight?.acting.filter((id) => characters[id]?.seat === you.seat) ?? [];
