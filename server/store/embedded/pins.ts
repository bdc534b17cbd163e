import type { Store } from '../store';

/** Only one server has an embedded store, and a pin may be lost, so its memory is enough. */
export function pinsInMemory(): Pick<Store, 'pin' | 'pinned'> {
  const pins = new Map<string, string>();
  return {
    pin(name, value, ms) {
      if (!pins.has(name)) {
        pins.set(name, value);
        setTimeout(() => pins.delete(name), ms).unref();
      }
      return Promise.resolve(pins.get(name) === value);
    },
    pinned: (name) => Promise.resolve(pins.get(name)),
  };
}
