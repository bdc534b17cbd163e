import { lazy, type ComponentType } from 'react';

const RETRY_MS = 1500;

/** A part of the page whose code is fetched when it is first drawn. Without a signal it waits, and does not fail. */
export function later<Props>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const patiently = (): ReturnType<typeof load> =>
    load().catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(patiently));
  return lazy(patiently);
}
