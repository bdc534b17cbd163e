import { randomInt } from 'node:crypto';

/** The version of the keys and values that both stores write. A store with a later one is not opened. */
export const LAYOUT = 1;

/**
 * Which entry of a log is meant. The position counts from 1, and the mark is random: a store that came back with
 * older data and grew again has another entry at the same position.
 */
export interface Place {
  position: number;
  mark: number;
}

/** The end of a log that has no entries. */
export const EMPTY: Place = { position: 0, mark: 0 };

export interface StoredEntry extends Place {
  text: string;
}

/** Says that something has been done, and what its sender was answered. */
export type Receipt = [key: string, answer: string];

/** Everything that one step stores. A null removes the record or picture. */
export interface Write {
  entries?: readonly string[];
  receipts?: readonly Receipt[];
  records?: Readonly<Record<string, string | null>>;
  pictures?: Readonly<Record<string, Buffer | null>>;
}

export type Verdict =
  /** The log ended where it was expected to, and now ends here. */
  | { kind: 'agreed'; end: Place }
  /** A receipt was there already, with this answer. */
  | { kind: 'repeated'; answer: string }
  /** The log ends somewhere else. */
  | { kind: 'conflict' };

/** Wake-ups are hints and can be lost; the log is the truth. */
export interface Watcher {
  grew(position: number): void;
  presenceChanged(): void;
  /** Anything may have happened: the table was removed, or the link to the store was broken. */
  doubt(): void;
}

/** What counts against a server's allowance of bytes. */
export type ReservedFor = 'pictures' | 'restore';

interface Lease {
  isHeld: boolean;
  /** How far the work has come, as its last holder said. */
  bookmark?: string;
}

/** Any method may reject with an `Outage`. */
export interface Store {
  /** For the start-up message; it holds no password. */
  readonly description: string;
  /** Settings of the store that could lose tables. */
  warnings(): Promise<string[]>;
  /** Rejects, with the cause, unless the store would take a write now. */
  ping(): Promise<void>;
  close(): Promise<void>;

  /** Begins a table that is not listed yet. If this process dies first, all that was written to it is removed. */
  draft(table: string): Promise<void>;
  /** Makes a draft a table for good; or, if the receipt is there already, leaves it a draft and gives that answer. */
  keep(table: string, receipt?: Receipt): Promise<string | undefined>;
  /** The answer under a receipt that `keep` was given. It outlives its table, so that a late repeat cannot bring that back. */
  founded(receipt: string): Promise<string | undefined>;
  /** Removes a table unless it was kept. */
  discard(table: string): Promise<void>;
  remove(table: string): Promise<void>;
  tables(): Promise<string[]>;

  /** Stores all of `write` or none: only if none of its receipts is there and the log still ends at `end`. */
  append(table: string, end: Place, write: Write): Promise<Verdict>;
  /** The checks of `append`, with nothing stored. */
  confirm(table: string, end: Place, receipt?: string): Promise<Verdict>;
  /** Up to `count` entries in order, starting with the one at position `from`. */
  read(table: string, from: number, count: number): Promise<StoredEntry[]>;
  /** The named records that exist, or all of them. */
  records(table: string, keys?: readonly string[]): Promise<Map<string, string>>;
  receipts(table: string): AsyncIterable<Receipt[]>;
  picture(table: string, id: string): Promise<Buffer | undefined>;
  pictureIds(table: string): Promise<string[]>;
  /** Sets how many bytes a table holds of one kind, unless that would raise the whole store's sum past `limit`. */
  reserve(table: string, kind: ReservedFor, bytes: number, limit: number): Promise<boolean>;

  snapshot(table: string): Promise<string | undefined>;
  saveSnapshot(table: string, snapshot: string): Promise<void>;

  /**
   * For a table's work that one server must do alone. `holder` has it for `ms` from now, unless another still does.
   * `bookmark` is saved only if nobody else has had the lease since `holder` did.
   */
  lease(table: string, holder: string, ms: number, bookmark?: string): Promise<Lease>;

  /** Keeps a small value for `ms`, unless the name has one already, and says whether it now has this one. A restart may lose it. */
  pin(name: string, value: string, ms: number): Promise<boolean>;
  pinned(name: string): Promise<string | undefined>;

  /** Resolves, once wake-ups are being heard, to the function that stops them. */
  watch(table: string, watcher: Watcher): Promise<() => void>;
  /** Says which seats are connected to this server, and answers with those connected to the others. */
  attend(table: string, seats: readonly string[]): Promise<string[]>;
}

/** The store did not answer, or refused to write. A write that ends this way may have been stored all the same. */
export class Outage extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

export const samePlace = (a: Place, b: Place): boolean => a.position === b.position && a.mark === b.mark;

export const placeText = ({ position, mark }: Place): string => `${position}-${mark}`;

export function parsePlace(text: string): Place {
  const [position, mark] = text.split('-');
  return { position: Number(position), mark: Number(mark) };
}

/** Gives each text the place that it will have after `end`. */
export const placeAfter = (end: Place, texts: readonly string[] = []): StoredEntry[] =>
  texts.map((text, index) => ({ position: end.position + index + 1, mark: randomInt(1, 2 ** 47), text }));

export function checkLayout(found: string, where: string): void {
  if (found !== String(LAYOUT)) {
    throw new Error(`${where} was written by a newer Plotpoint (layout ${found}). Upgrade Plotpoint to open it.`);
  }
}

/** Small enough that working through one never holds up other tables for long. */
export const PAGE_ENTRIES = 200;

/** The entries from position `from` to `to`, a page at a time, so that a long history is never in memory whole. */
export async function* pagesOf(store: Store, table: string, from = 1, to = Infinity): AsyncGenerator<StoredEntry[]> {
  for (let next = from; next <= to; next += PAGE_ENTRIES) {
    const page = await store.read(table, next, Math.min(PAGE_ENTRIES, to - next + 1));
    if (page.length > 0) yield page;
    if (page.length < PAGE_ENTRIES) return;
  }
}
