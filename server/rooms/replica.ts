import { setImmediate } from 'node:timers/promises';
import type { Id } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import {
  blankTable,
  evolve,
  fromSnapshot,
  pictureBytes,
  snapshotOf,
  withRecords,
  type Context,
  type Decision,
  type Entry,
  type Table,
} from '@plotpoint/table';
import { STORAGE_FULL } from '../refusals';
import {
  EMPTY,
  pagesOf,
  parsePlace,
  placeText,
  samePlace,
  type Place,
  type Store,
  type Verdict,
  type Write,
} from '../store/store';
import { ENTRIES_A_TURN, entriesOf, entryAt, Unreadable, writeOf } from './entries';
import { contextFor } from './secrets';

/** A table as it stood when its log ended at `end`. */
export interface TableAt {
  table: Table;
  end: Place;
}

/** Something to be done to a table, and what is stored in the same step as its entry. */
export interface Action {
  /** Pure, since it is asked again whenever another server was quicker. */
  decide: (table: Table, context: Context) => Decision | Refused;
  /** Reads what `decide` needs of the log. */
  recall?: (table: Table, read: (from: number, to: number) => AsyncIterable<Entry>) => Promise<Context['recalled']>;
  /** Under one receipt, it happens once. */
  receipt?: string;
  /** Pictures by their ids, or one that is kept under the id that it created. */
  pictures?: Record<Id, Buffer> | Buffer;
}

export interface Accepted {
  created?: Id;
}

const NO_TABLE: TableAt = { table: blankTable, end: EMPTY };

/**
 * One server's copy of a table. It is never trusted: every answer rests on the store's word that the log ends where
 * the copy does. It is asked one thing at a time.
 */
export class Replica {
  #at = NO_TABLE;
  #isAppending = false;

  constructor(
    private readonly store: Store,
    private readonly id: Id,
    private readonly storageBytes: number,
  ) {}

  get table() {
    return this.#at.table;
  }

  get end() {
    return this.#at.end;
  }

  /** Whether it has the entry at this position, or is about to learn of it from the answer to its own append. */
  reaches(position: number) {
    return position <= this.end.position + Number(this.#isAppending);
  }

  async catchUp() {
    this.#at = await readTable(this.store, this.id, this.#at);
  }

  /** Catches up if it has to. */
  async confirm() {
    if ((await this.store.confirm(this.id, this.end)).kind === 'conflict') await this.#resolveConflict();
  }

  async hasReceipt(receipt: string) {
    return (await this.store.confirm(this.id, this.end, receipt)).kind === 'repeated';
  }

  async commit(action: Action): Promise<Accepted | Refused> {
    for (;;) {
      const { verdict, answer } = await this.#attempt(action);
      if (verdict.kind === 'agreed') return answer;
      if (verdict.kind === 'conflict') await this.#resolveConflict();
      else {
        await this.catchUp();
        return { created: verdict.answer || undefined };
      }
    }
  }

  async #attempt({
    decide,
    recall,
    receipt,
    pictures,
  }: Action): Promise<{ verdict: Verdict; answer: Accepted | Refused }> {
    const { store, id, table, end } = this;
    // A refusal may rest on a stale table, or be the repeat of a command that was accepted.
    const confirming = async (answer: Accepted | Refused) => ({
      verdict: await store.confirm(id, end, receipt),
      answer,
    });

    const recalled = await recall?.(table, (from, to) => entriesOf(store, id, end, from, to));
    const decision = decide(table, contextFor(id, recalled));
    if (isRefused(decision)) return confirming(decision);
    const { created } = decision;
    // Worked out first, so that an entry on which `evolve` fails is never stored. Nobody sees it until it is.
    const next = withRecords(evolve(table, decision.entry), Object.entries(decision.records));
    const write = writeOf(decision);
    if (receipt) write.receipts = [[receipt, created ?? '']];
    if (pictures) {
      // A repeat must not count against the allowance.
      const checked = await confirming({});
      if (checked.verdict.kind !== 'agreed') return checked;
      if (!(await this.#reserveFor(next))) return confirming(STORAGE_FULL);
      write.pictures = { ...write.pictures, ...(Buffer.isBuffer(pictures) ? { [created ?? '']: pictures } : pictures) };
    }

    const verdict = await this.#append(write);
    if (verdict.kind === 'agreed') {
      this.#at = { table: next, end: verdict.end };
      // Whoever appends the entry at a round position takes the snapshot, so servers never repeat each other's.
      if (verdict.end.position % SNAPSHOT_EVERY === 0) saveSnapshot(store, id, this.#at);
      // If this is lost, the table's next picture puts the count right.
      if (decision.droppedPictures.length > 0) await this.#reserveFor(next).catch(() => undefined);
    }
    return { verdict, answer: { created } };
  }

  async #append(write: Write) {
    this.#isAppending = true;
    try {
      return await this.store.append(this.id, this.end, write);
    } finally {
      this.#isAppending = false;
    }
  }

  #reserveFor(table: Table) {
    return this.store.reserve(this.id, 'pictures', pictureBytes(table), this.storageBytes);
  }

  /** The store has said that the log ends elsewhere, so finding nothing new means that an entry is missing. */
  async #resolveConflict() {
    const { end } = this;
    await this.catchUp();
    if (samePlace(end, this.end)) throw new Unreadable(end.position + 1);
  }
}

/** Loading a table never replays much more than this many entries, however long its history. */
const SNAPSHOT_EVERY = 200;

/**
 * Brings a table up to the log's end. Records are read after the entries, so they are never older than them; where
 * they are newer, the entry that wrote them is still to come and nothing can be appended before it is read.
 */
export async function readTable(store: Store, id: Id, known = NO_TABLE): Promise<TableAt> {
  const followed = known.end.position > 0 && (await follow(store, id, known));
  if (!followed) return load(store, id);
  const { table, end, keys } = followed;
  if (keys.length === 0) return { table, end };
  const found = await store.records(id, keys);
  const records = keys.map((key): [string, string | null] => [key, found.get(key) ?? null]);
  return { table: withRecords(table, records), end };
}

async function load(store: Store, id: Id): Promise<TableAt> {
  const snapshot = readSnapshot(await store.snapshot(id));
  const fromCache = snapshot && (await follow(store, id, snapshot));
  const loaded = fromCache ?? (await follow(store, id, NO_TABLE));
  if (!loaded?.end.position) return NO_TABLE;
  const current = { table: withRecords(loaded.table, await store.records(id)), end: loaded.end };
  const cached = fromCache ? snapshot.end.position : 0;
  if (current.end.position - cached >= SNAPSHOT_EVERY) saveSnapshot(store, id, current);
  return current;
}

/** Applies what follows the table's last entry. Gives nothing if the log no longer holds that very entry. */
async function follow(store: Store, id: Id, { table, end }: TableAt) {
  const keys = new Set<string>();
  let isAnchored = end.position === 0;
  for await (const page of pagesOf(store, id, Math.max(1, end.position))) {
    for (const stored of page) {
      if (isAnchored) {
        if (stored.position % ENTRIES_A_TURN === 0) await setImmediate();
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

/** A snapshot is only a cache: nobody waits for it, and losing it costs a longer load. */
export function saveSnapshot(store: Store, id: Id, { table, end }: TableAt): void {
  store.saveSnapshot(id, `${placeText(end)} ${snapshotOf(table)}`).catch(() => undefined);
}

function readSnapshot(text: string | undefined): TableAt | undefined {
  const place = text && /^[1-9]\d*-\d+(?= )/.exec(text)?.[0];
  if (!place) return undefined;
  try {
    const table = fromSnapshot(text.slice(place.length + 1));
    return table && { table, end: parsePlace(place) };
  } catch {
    return undefined;
  }
}
