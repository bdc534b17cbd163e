import type { Id } from '@plotpoint/protocol';

// Immutable collections of things that have ids.

/** Without a prototype, V8 makes it a hash table at once, and not a new hidden class for every random key. */
export const emptyById = <Item>() => Object.create(null) as Record<Id, Item>;

export const keeping = <Item>(items: Record<Id, Item>, isKept: (item: Item, id: Id) => boolean): Record<Id, Item> =>
  Object.fromEntries(Object.entries(items).filter(([id, item]) => isKept(item, id)));

export const without = <Item>(items: Record<Id, Item>, id: Id) => keeping(items, (_, other) => other !== id);

/** Ids also come from URLs, where nothing has ruled out `constructor`. */
export const lookUp = <Item>(items: Record<Id, Item>, id: Id) => (Object.hasOwn(items, id) ? items[id] : undefined);

export const isSameList = (a: Id[], b: Id[]) => a.length === b.length && a.every((id, index) => id === b[index]);

export const countOf = (items: Record<Id, unknown>) => Object.keys(items).length;

export const dropping = <Item extends { id: Id }>(items: Item[], id: Id) => items.filter((item) => item.id !== id);

export const putting = <Item extends { id: Id }>(items: Item[], item: Item) =>
  items.some(({ id }) => id === item.id) ? items.map((old) => (old.id === item.id ? item : old)) : [...items, item];

export const mapping = <Item, Mapped>(items: Record<Id, Item>, map: (item: Item) => Mapped): Record<Id, Mapped> =>
  Object.fromEntries(Object.entries(items).map(([id, item]) => [id, map(item)]));
