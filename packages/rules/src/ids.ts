import { nameKey } from './text';

export interface Named {
  id: string;
  name: string;
}

const HASH_PRIME = 2 ** 31 - 1;

const hashOf = (text: string) =>
  Array.from(text)
    .reduce((hash, sign) => (hash * 65_599 + (sign.codePointAt(0) ?? 0)) % HASH_PRIME, 0)
    .toString(36);

/**
 * An id for a new name. It stays when the name changes, which is how sheets follow a renaming. Sheets keep the scores
 * of what has left the rules, so different names must get different ids, also where an id cannot spell them.
 */
export function idFor(name: string, taken: Pick<Named, 'id'>[] = []) {
  const key = nameKey(name);
  const words =
    key
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .slice(0, 60)
      .match(/[a-z0-9]+/g) ?? [];
  const stem = (words.join(' ') === key ? words : [...words, hashOf(key)]).join('-');
  const isTaken = (id: string) => id in Object.prototype || taken.some((other) => other.id === id);
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}

/** An id may spell a former name that another item now has, so only an exact id comes before a name. */
export function byIdOrName<Item extends Named>(items: Item[], name: string) {
  const exact = items.find(({ id }) => id === name);
  if (exact) return exact;
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key) ?? items.find(({ id }) => id === key);
}
