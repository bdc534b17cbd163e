import { fact, publicName, type Id, type Item } from '@plotpoint/protocol';
import { isRefused, quoted, refuse, refusedAt, sameName, type Refused } from '@plotpoint/rules';
import { undoable } from '../characters/events';
import { findCharacter, findInPlay, findOwn } from '../characters/state';
import {
  changedMeanwhile,
  forPlayers,
  happens,
  onlyTheGm,
  stamp,
  together,
  type Act,
  type Decider,
  type Effects,
} from '../kernel/act';
import { isGm } from '../kernel/audience';
import { putting } from '../kernel/by-id';
import { markingUsed } from '../scenes/events';
import { gaining, losing } from './events';
import { findHolder, stackOf, type Holder } from './state';

interface Move {
  item: Omit<Item, 'id'> & { id?: Id };
  from?: Holder;
  to?: Holder;
  prepared?: Id;
}

/** Everyone is told if they can see either end, and a secret character at the other goes by its public label. */
function telling(act: Act, { item, from, to, prepared }: Move): Effects {
  const ends = [from, to].flatMap((holder) => holder ?? []);
  const audience = ends.some(({ character }) => character?.shown ?? true) ? undefined : [];
  const nameOf = (holder?: Holder) =>
    holder?.character ? (audience ? holder.character.name : publicName(holder.character)) : fact('stash');
  const { name, quantity } = item;
  const values = { by: act.seat.name, item: quantity === 1 ? name : fact('several', { quantity, name }) };
  const text = !from
    ? fact('itemGiven', { ...values, to: nameOf(to) })
    : to
      ? fact('itemMoved', { ...values, from: nameOf(from), to: nameOf(to) })
      : fact('itemRemoved', { ...values, from: nameOf(from) });
  const head = stamp(act);
  const items = ends.map((holder) => ({
    holder: holder.id,
    item: { ...item, id: item.id ?? head.id },
    gained: holder === to,
  }));
  return together(
    {
      lines: [{ line: { ...head, kind: 'item', about: head.id, item: name, quantity, text }, for: audience }],
      created: head.id,
    },
    undoable({ id: head.id, what: fact('moveOf', { item: values.item }), for: audience, purses: [], items, prepared }),
  );
}

function moving(act: Act, move: Move): Effects | Refused {
  const lost = move.from && losing(move.from, move.item);
  if (isRefused(lost)) return refusedAt(lost, 'quantity');
  const gained = move.to && gaining(act, move.to, move.item);
  if (isRefused(gained)) return refusedAt(gained, 'quantity');
  return together(lost, gained, telling(act, move), markingUsed(move.prepared));
}

function findLoot({ table }: Act, id: Id): Item | Refused {
  const loot = Object.values(table.handouts)
    .flatMap(({ items = [] }) => items)
    .find((item) => item.id === id);
  if (!loot) return refuse('not-found', 'No scene has that item.', 'no-such-item', ['prepared']);
  return loot.used
    ? refuse('conflict', `${quoted(loot.name)} has been given already.`, 'already-used', ['prepared'])
    : loot;
}

const giveItem: Decider<'giveItem'> = (act, { name, quantity, note, prepared, ...ends }) => {
  if (!isGm(act.seat) && (ends.from === undefined || prepared !== undefined))
    return onlyTheGm(act.table, 'make a new item');
  if (ends.from === ends.to) return refuse('conflict', 'It is there already.', 'no-change', ['to']);
  const from =
    ends.from === undefined ? undefined : findHolder(act, ends.from, isGm(act.seat) ? findCharacter : findInPlay);
  if (isRefused(from)) return refusedAt(from, 'from');
  const to = findHolder(act, ends.to, findCharacter);
  if (isRefused(to)) return refusedAt(to, 'to');
  const loot = prepared === undefined ? undefined : findLoot(act, prepared);
  if (isRefused(loot)) return loot;
  const stack = from && stackOf(from.items, { name });
  const item = {
    id: stack?.id,
    name: stack?.name ?? name,
    quantity: quantity ?? loot?.quantity ?? 1,
    note: note ?? (stack ?? loot)?.note,
  };
  return moving(act, { item, from, to, prepared });
};

const changeItem: Decider<'changeItem'> = (act, { holder: id, item: itemId, by = 0, was, ...given }) => {
  const holder = findHolder(act, id, findOwn);
  if (isRefused(holder)) return refusedAt(holder, 'holder');
  const old = holder.items.find((item) => item.id === itemId);
  if (!old) return refuse('not-found', 'That item is not there any more.', 'no-such-item', ['item']);
  if (by > 0 && !isGm(act.seat)) return refusedAt(onlyTheGm(act.table, 'make more of an item'), 'by');
  const clash = (['name', 'note'] as const).find(
    (key) => was?.[key] !== undefined && ![was[key], given[key]].includes(old[key] ?? ''),
  );
  if (clash) return changedMeanwhile(quoted(old.name), clash);
  const { name = old.name, note = old.note } = given;
  if (holder.items.some((other) => other !== old && sameName(other.name, name))) {
    return refuse('conflict', `There is another called ${quoted(name)}.`, 'name-taken', ['name']);
  }
  const item = { ...old, name, note };
  if (by === 0) return happens({ type: 'itemChanged', holder: id, item });
  const renamed = { ...holder, items: putting(holder.items, item) };
  return moving(act, { item: { ...item, quantity: Math.abs(by) }, [by > 0 ? 'to' : 'from']: renamed });
};

export const itemCommands = {
  giveItem: forPlayers(giveItem),
  changeItem: forPlayers(changeItem),
};
