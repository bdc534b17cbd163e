import { useCallback, useSyncExternalStore, type SetStateAction } from 'react';

/** `localStorage` is the browser's and lasts; `sessionStorage` is one tab's and survives its reloads. */
export type Shelf = 'localStorage' | 'sessionStorage';

const PREFIX = 'plotpoint.1.';
const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

/** A browser may refuse storage, or have filled it. Values then last as long as the page does. */
function tolerating<T>(attempt: () => T) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

export function readStored(shelf: Shelf, key: string): unknown {
  if (!values.has(key)) {
    const parsed = tolerating((): unknown => JSON.parse(window[shelf].getItem(PREFIX + key) ?? 'null'));
    values.set(key, parsed ?? undefined);
  }
  return values.get(key);
}

export const storedKeys = (shelf: Shelf) =>
  (tolerating(() => Object.keys(window[shelf])) ?? []).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );

export function writeStored(shelf: Shelf, key: string, value: unknown) {
  values.set(key, value);
  tolerating(() => {
    if (value === undefined) window[shelf].removeItem(PREFIX + key);
    else window[shelf].setItem(PREFIX + key, JSON.stringify(value));
  });
  for (const listener of listeners) listener();
}

if (typeof window !== 'undefined') {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) values.delete(key.slice(PREFIX.length));
    for (const listener of listeners) listener();
  });
  // A page that the Back button brings to life has heard of no change since it was left, and would write over them.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    values.clear();
    for (const listener of listeners) listener();
  });
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** State that outlives the page. It is undefined until it is set, and setting it to undefined forgets it. */
export function useStored<T>(shelf: Shelf, key: string) {
  const value = useSyncExternalStore(
    subscribe,
    () => readStored(shelf, key) as T | undefined,
    () => undefined,
  );
  const set = useCallback(
    (next: SetStateAction<T | undefined>) =>
      writeStored(shelf, key, next instanceof Function ? next(readStored(shelf, key) as T | undefined) : next),
    [shelf, key],
  );
  return [value, set] as const;
}
