import { setImmediate } from 'node:timers/promises';
import type { Id } from '@plotpoint/protocol';
import type { Entry } from '@plotpoint/table';
import { samePlace, type Place, type Store } from '../store/store';

/** As JSON, for all tables together. It is room for several ledgers of the longest campaigns. */
const MOST_BYTES = 32 * 2 ** 20;
/** What remembering one subject costs, even if the log has nothing on it. */
const SUBJECT_BYTES = 300;
const EXCERPTS_A_TURN = 1000;

/** A table's log as a request found it. */
interface Log {
  tableId: Id;
  end: Place;
  /** From a position to `end`. */
  entries: (from: number) => AsyncIterable<Entry>;
}

interface Gathered {
  /** How far the log has been read. */
  end: Place;
  excerpts: Entry[];
  bytes: number;
}

/** What the log says on the subjects that were read last, so that an open ledger or journal reads only what the log has gained. */
export class Excerpts {
  /** By table and subject, with the least recently read first. */
  readonly #gathered = new Map<string, Gathered>();
  #bytes = 0;

  constructor(private readonly store: Store) {}

  /** `excerptOf` cuts an entry down to what bears on the subject. It must be the same for every seat. */
  async *on(subject: string, { tableId, end, entries }: Log, excerptOf: (entry: Entry) => Entry) {
    const key = `${tableId}/${subject}`;
    const known = this.#gathered.get(key);
    const start = known && (await this.#leadsUpTo(tableId, known.end, end)) ? known : undefined;
    const gathered = { end, excerpts: [...(start?.excerpts ?? [])], bytes: start?.bytes ?? SUBJECT_BYTES };
    for await (const entry of entries((start?.end.position ?? 0) + 1)) {
      const excerpt = excerptOf(entry);
      if (excerpt.events.length + excerpt.lines.length === 0) continue;
      gathered.excerpts.push(excerpt);
      gathered.bytes += JSON.stringify(excerpt).length;
    }
    this.#remember(key, gathered);
    for (const [index, excerpt] of gathered.excerpts.entries()) {
      if ((index + 1) % EXCERPTS_A_TURN === 0) await setImmediate();
      yield excerpt;
    }
  }

  /** A store may have come back with another history since. */
  async #leadsUpTo(table: Id, place: Place, end: Place) {
    if (place.position >= end.position) return samePlace(place, end);
    const [stored] = await this.store.read(table, place.position, 1);
    return stored !== undefined && samePlace(stored, place);
  }

  #remember(key: string, gathered: Gathered) {
    this.#forget(key);
    if (gathered.bytes > MOST_BYTES) return;
    this.#gathered.set(key, gathered);
    this.#bytes += gathered.bytes;
    for (const oldest of this.#gathered.keys()) {
      if (this.#bytes <= MOST_BYTES) return;
      this.#forget(oldest);
    }
  }

  #forget(key: string) {
    this.#bytes -= this.#gathered.get(key)?.bytes ?? 0;
    this.#gathered.delete(key);
  }
}
