import type { Id } from '@plotpoint/protocol';
import { blankTable, evolve, fromSnapshot, snapshotOf, withRecords, type Table } from '@plotpoint/table';
import { EMPTY, pagesOf, parsePlace, placeText, samePlace, type Place, type Store } from '../store/store';
import { entryAt } from './entries';

/** A table as it stood when its log ended at `end`. */
export interface Replica {
  table: Table;
  end: Place;
}

export const NO_TABLE: Replica = { table: blankTable, end: EMPTY };

/** Loading a table never replays much more than this many entries, however long its history. */
const SNAPSHOT_EVERY = 200;

/**
 * Brings a replica up to the log's end. Records are read after the entries, so they are never older than them; where
 * they are newer, the entry that wrote them is still to come and nothing can be appended before it is read.
 */
export async function catchUp(store: Store, id: Id, known: Replica): Promise<Replica> {
  const followed = known.end.position > 0 && (await follow(store, id, known));
  if (!followed) return load(store, id);
  const { table, end, keys } = followed;
  if (keys.length === 0) return { table, end };
  const found = await store.records(id, keys);
  const records = keys.map((key): [string, string | null] => [key, found.get(key) ?? null]);
  return { table: withRecords(table, records), end };
}

async function load(store: Store, id: Id): Promise<Replica> {
  const snapshot = readSnapshot(await store.snapshot(id));
  const fromCache = snapshot && (await follow(store, id, snapshot));
  const loaded = fromCache ?? (await follow(store, id, NO_TABLE));
  if (!loaded?.end.position) return NO_TABLE;
  const replica = { table: withRecords(loaded.table, await store.records(id)), end: loaded.end };
  const cached = fromCache ? snapshot.end.position : 0;
  if (replica.end.position - cached >= SNAPSHOT_EVERY) saveSnapshot(store, id, replica);
  return replica;
}

/** Applies what follows the replica's last entry. Gives nothing if the log no longer holds that very entry. */
async function follow(store: Store, id: Id, { table, end }: Replica) {
  const keys = new Set<string>();
  let isAnchored = end.position === 0;
  for await (const page of pagesOf(store, id, Math.max(1, end.position))) {
    for (const stored of page) {
      if (isAnchored) {
        const entry = entryAt(end.position + 1, stored);
        table = evolve(table, entry);
        end = { position: stored.position, mark: stored.mark };
        for (const key of entry.records ?? []) keys.add(key);
      } else if (samePlace(stored, end)) isAnchored = true;
      else return undefined;
    }
  }
  return isAnchored ? { table, end, keys: [...keys] } : undefined;
}

/** Whoever appends the entry at a round position takes the snapshot, so servers never repeat each other's. */
export function snapshotIfDue(store: Store, id: Id, replica: Replica): void {
  if (replica.end.position % SNAPSHOT_EVERY === 0) saveSnapshot(store, id, replica);
}

/** A snapshot is only a cache: nobody waits for it, and losing it costs a longer load. */
export function saveSnapshot(store: Store, id: Id, { table, end }: Replica): void {
  store.saveSnapshot(id, `${placeText(end)} ${snapshotOf(table)}`).catch(() => undefined);
}

function readSnapshot(text: string | undefined): Replica | undefined {
  const place = text && /^[1-9]\d*-\d+(?= )/.exec(text)?.[0];
  if (!place) return undefined;
  try {
    const table = fromSnapshot(text.slice(place.length + 1));
    return table && { table, end: parsePlace(place) };
  } catch {
    return undefined;
  }
}
