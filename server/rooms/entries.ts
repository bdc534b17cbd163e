import { setImmediate } from 'node:timers/promises';
import type { Id } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { readEntry, type Decision, type Entry } from '@plotpoint/table';
import { pagesOf, samePlace, type Place, type Store, type StoredEntry, type Write } from '../store/store';

/** The log has an entry that is damaged, missing, or of a later format. The message is for the people at the table. */
export class Unreadable extends Error {
  constructor(readonly position: number) {
    super(
      `Entry ${position} of this table's history cannot be read: it is damaged, or was written by a newer Plotpoint. ` +
        'Whoever runs the server can upgrade it, or restore the table from a backup.',
    );
  }
}

/** Something that a long read began with is no longer in the store. */
export class Vanished extends Error {
  constructor() {
    super('The table, or a part of it, was deleted while it was being read. Try again.');
  }
}

/** The entry that belongs at `position`. */
export function entryAt(position: number, stored: StoredEntry): Entry {
  if (stored.position !== position) throw new Unreadable(position);
  let json: unknown;
  try {
    json = JSON.parse(stored.text);
  } catch {
    throw new Unreadable(position);
  }
  const entry = readEntry(json);
  if (isRefused(entry)) throw new Unreadable(position);
  return entry;
}

/** After this many entries of a long history, other tables get their turn. */
export const ENTRIES_A_TURN = 10;

/** A stretch of the log that ended at `end`. Positions count from 1, and both ends are included. It is whole, or throws. */
export async function* entriesOf(
  store: Store,
  table: Id,
  end: Place,
  from = 1,
  to = end.position,
  signal?: AbortSignal,
): AsyncGenerator<Entry> {
  const last = Math.min(to, end.position);
  let position = from;
  for await (const page of pagesOf(store, table, from, last)) {
    for (const stored of page) {
      if (position % ENTRIES_A_TURN === 0) await setImmediate(undefined, { signal });
      if (stored.position === end.position && !samePlace(stored, end)) throw new Vanished();
      yield entryAt(position++, stored);
    }
  }
  if (position <= last) throw new Vanished();
}

/** What the store is given for a decision. */
export function writeOf({ entry, records, droppedPictures }: Decision): Write {
  // One entry that could not be read back would close the table for good, so a bug must stop here.
  const check = readEntry(entry);
  if (isRefused(check)) throw new Error(`A new entry would be unreadable. ${check.refusal.message}`);
  const pictures = Object.fromEntries(droppedPictures.map((id) => [id, null]));
  return { entries: [JSON.stringify(entry)], records, pictures };
}
