import type { Id } from '@plotpoint/protocol';
import { touchesLedger, type Entry } from '@plotpoint/table';
import { samePlace, type Place, type Store } from '../store/store';

/** Some 50 MB, and room for the longest campaigns' ledgers. */
const MOST_ENTRIES = 50_000;

interface Gathered {
  /** How far the log has been read. */
  end: Place;
  entries: Entry[];
}

/** The entries behind the ledgers that were read last, so that an open ledger reads only what the log has gained. */
export class Ledgers {
  /** By table and character, with the least recently read first. */
  readonly #gathered = new Map<string, Gathered>();
  #size = 0;

  constructor(private readonly store: Store) {}

  /** Those up to `end` that touch a character's ledger. `read` gives the log from a position to `end`. */
  async *entriesOf(table: Id, character: Id, end: Place, read: (from: number) => AsyncIterable<Entry>) {
    const key = `${table}/${character}`;
    const known = this.#gathered.get(key);
    const start = known && (await this.#leadsUpTo(table, known.end, end)) ? known : undefined;
    const entries = [...(start?.entries ?? [])];
    for await (const entry of read((start?.end.position ?? 0) + 1)) {
      if (touchesLedger(entry, character)) entries.push(entry);
    }
    this.#remember(key, { end, entries });
    yield* entries;
  }

  /** A store may have come back with another history since. */
  async #leadsUpTo(table: Id, place: Place, end: Place) {
    if (place.position >= end.position) return samePlace(place, end);
    const [stored] = await this.store.read(table, place.position, 1);
    return stored !== undefined && samePlace(stored, place);
  }

  #remember(key: string, gathered: Gathered) {
    this.#forget(key);
    this.#gathered.set(key, gathered);
    this.#size += gathered.entries.length + 1;
    for (const oldest of this.#gathered.keys()) {
      if (this.#size <= MOST_ENTRIES || oldest === key) return;
      this.#forget(oldest);
    }
  }

  #forget(key: string) {
    const gathered = this.#gathered.get(key);
    if (gathered && this.#gathered.delete(key)) this.#size -= gathered.entries.length + 1;
  }
}
