export type Random = ReturnType<typeof seeded>;

/** The same seed gives the same choices on every machine. */
export function seeded(seed: number) {
  let state = seed;
  function next() {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }
  const whole = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  const chance = (odds: number) => next() < odds;
  return {
    whole,
    chance,
    /** Undefined for an empty list. */
    pick: <Item>(items: readonly Item[]) => items[whole(0, items.length - 1)],
    /** From one to `most` different items. */
    some<Item>(items: readonly Item[], most = 3) {
      const left = [...items];
      const count = Math.min(left.length, whole(1, most));
      return Array.from({ length: count }, () => left.splice(whole(0, left.length - 1), 1)[0]);
    },
    maybe: <Value>(odds: number, make: () => Value) => (chance(odds) ? make() : undefined),
  };
}
