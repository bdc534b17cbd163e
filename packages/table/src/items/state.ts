import { PARTY, type Character, type Id, type Item } from '@plotpoint/protocol';
import { isRefused, sameName, type Refused } from '@plotpoint/rules';
import type { Act } from '../kernel/act';

/** A character, or the party's stash. */
export interface Holder {
  id: Id;
  items: Item[];
  character?: Character;
}

/** `find` says which characters the asker may name. */
export function findHolder(act: Act, id: Id, find: (act: Act, id: Id) => Character | Refused): Holder | Refused {
  if (id === PARTY) return { id, items: act.table.stash };
  const character = find(act, id);
  return isRefused(character) ? character : { id, items: character.items, character };
}

export const stackOf = (items: Item[], { id, name }: { id?: Id; name: string }) =>
  items.find((item) => item.id === id) ?? items.find((item) => sameName(item.name, name));
