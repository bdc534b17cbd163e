import { isRefused, type Refused } from '@plotpoint/rules';
import { useSyncExternalStore } from 'react';
import { askForFile } from './api';
import { saveFile } from './save-file';
import type { Pass } from './seats';

/** The bytes so far, by path. A download goes on when the dialog that began it is closed. */
let underWay: Partial<Record<string, number>> = {};
const listeners = new Set<() => void>();

function note(path: string, bytes: number | undefined) {
  underWay = Object.fromEntries(Object.entries({ ...underWay, [path]: bytes }).filter(([, n]) => n !== undefined));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useDownloads = () => useSyncExternalStore(subscribe, () => underWay);

/** The file is saved only when all of it has come. */
export async function download(path: string, pass: Pass): Promise<Refused | undefined> {
  if (path in underWay) return undefined;
  const askFirst = (event: Event) => event.preventDefault();
  addEventListener('beforeunload', askFirst);
  note(path, 0);
  const file = await askForFile(path, { pass }, (bytes) => note(path, bytes));
  removeEventListener('beforeunload', askFirst);
  if (!isRefused(file)) saveFile(file);
  note(path, undefined);
  return isRefused(file) ? file : undefined;
}
