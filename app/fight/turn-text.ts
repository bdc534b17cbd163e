import { isolated } from '@/ui/names';
import { publicName, type Fight, type View } from '@plotpoint/protocol';
import { listed, withoutNumber } from '@plotpoint/rules';

const MOST_NAMED = 2;

export const nameIn = ({ order }: Fight, id: string) => order.find((fighter) => fighter.id === id)?.name ?? '';

/** `Wren`, `Guard and Guard 2`, `Guard and 4 others` */
export const fewNames = (names: string[]) =>
  listed(names.length > MOST_NAMED ? [...names.slice(0, 1), `${names.length - 1} others`] : names);

const FIRST_STRANGER = publicName({ name: '', shown: false });

/** Those who share a turn, in little room: `Wren`, `Goblin ×3`, `Stranger ×2`, `Ogre and 2 others` */
export function packText(names: string[]) {
  const kinds = new Set(names.map((name) => (name === FIRST_STRANGER ? 'Stranger' : withoutNumber(name))));
  const isPack = names.length > 1 && kinds.size === 1;
  return isPack ? `${isolated([...kinds].join())} ×${names.length}` : fewNames(names.map(isolated));
}

/** `Wren’s turn`, `the turn of Guard and 4 others` */
export function turnText(fight: Fight) {
  const names = fewNames(fight.acting.map((id) => nameIn(fight, id)));
  return fight.acting.length > 1 ? `the turn of ${names}` : `${names}’s turn`;
}

/** This seat's own characters whose turn it is. */
export const ownActing = ({ fight, characters, you }: View) =>
  fight?.acting.filter((id) => characters[id]?.seat === you.seat) ?? [];
