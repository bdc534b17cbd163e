/** State is immutable, so what is derived from a part of it holds for as long as that part does. */
export function memo<Part extends object, Derived>(derive: (part: Part) => Derived): (part: Part) => Derived {
  const known = new WeakMap<Part, Derived>();
  return (part) => {
    const found = known.get(part);
    if (found !== undefined) return found;
    const derived = derive(part);
    known.set(part, derived);
    return derived;
  };
}

/** The same for what also depends on other parts. Only the latest is kept for each `part`. */
export function memoWith<Part extends object, Others extends unknown[], Derived>(
  derive: (part: Part, ...others: Others) => Derived,
): (part: Part, ...others: Others) => Derived {
  const known = new WeakMap<Part, { others: Others; derived: Derived }>();
  return (part, ...others) => {
    const found = known.get(part);
    if (found?.others.every((other, index) => other === others[index])) return found.derived;
    const derived = derive(part, ...others);
    known.set(part, { others, derived });
    return derived;
  };
}

/** The one empty list, so that a section which stays empty is seen not to have changed. */
export const NONE: never[] = [];

/** Adds an item to the list of a key. */
export function fileUnder<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
