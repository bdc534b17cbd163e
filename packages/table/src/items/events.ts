import { PARTY, type Id, type Item } from '@plotpoint/protocol';
import { itemSchema, stored } from '@plotpoint/protocol/schemas';
import { figure, limits, quoted, refuse, type Refused } from '@plotpoint/rules';
import { happens, type Act, type Effects } from '../kernel/act';
import { dropping, putting } from '../kernel/by-id';
import { event, existing } from '../kernel/log';
import { stackOf, type Holder } from './state';

const withStack = (items: Item[], item: Item) => (item.quantity > 0 ? putting(items, item) : dropping(items, item.id));

export const itemEvents = {
  /** The whole stack as it now is. At 0 it goes. */
  itemChanged: event({ holder: stored.id, item: itemSchema }, ({ characters, stash }, { holder, item }) => {
    if (holder === PARTY) return { stash: withStack(stash, item) };
    const character = existing(characters[holder], 'character');
    return { characters: { ...characters, [holder]: { ...character, items: withStack(character.items, item) } } };
  }),
};

/** Adds to the stack of that id or name, or starts one. */
export function gaining(
  { newId }: Act,
  { id: holder, items }: Holder,
  gained: Omit<Item, 'id'> & { id?: Id },
): Effects | Refused {
  const stack = stackOf(items, gained);
  if (!stack && items.length >= limits.items) {
    return refuse('too-large', `There is room for ${limits.items} kinds of item in one place.`, 'too-many-items');
  }
  const quantity = (stack?.quantity ?? 0) + gained.quantity;
  if (quantity > limits.quantity)
    return refuse('too-large', `A stack holds ${figure(limits.quantity)} at most.`, 'stack-full');
  const { id = newId(), name = gained.name, note = gained.note } = stack ?? {};
  return happens({ type: 'itemChanged', holder, item: { id, name, quantity, note } });
}

export function losing({ id: holder, items }: Holder, lost: Omit<Item, 'id'> & { id?: Id }): Effects | Refused {
  const stack = stackOf(items, lost);
  if (!stack) return refuse('conflict', `There is no ${quoted(lost.name)} there any more.`, 'too-few-items');
  const quantity = stack.quantity - lost.quantity;
  if (quantity < 0)
    return refuse(
      'conflict',
      `Only ${figure(stack.quantity)} of ${quoted(stack.name)} can be had there.`,
      'too-few-items',
    );
  return happens({ type: 'itemChanged', holder, item: { ...stack, quantity } });
}
