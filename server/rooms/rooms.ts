import type { Id, Seat } from '@plotpoint/protocol';
import type { Refused } from '@plotpoint/rules';
import { seatOf } from '@plotpoint/table';
import { NO_SEAT } from '../refusals';
import { tuneCollectorFor } from './collector';
import type { TableAt } from './replica';
import { Room, type RoomOptions } from './room';
import { isTableId } from './secrets';

const SWEEP_MS = 500;
const IDLE_MS = 5 * 60_000;

/** The tables that are in this server's memory. */
export class Rooms {
  readonly #rooms = new Map<Id, Room>();
  readonly #options: RoomOptions;
  readonly #timer: NodeJS.Timeout;

  constructor(options: RoomOptions, idleMs = IDLE_MS) {
    this.#options = options;
    this.#timer = setInterval(() => this.#sweep(idleMs), SWEEP_MS);
  }

  get size() {
    return this.#rooms.size;
  }

  /** Looking at these does not keep them in memory. */
  get loaded(): ReadonlyMap<Id, Room> {
    return this.#rooms;
  }

  /** Use the room at once and ask again next time: one that has nobody connected and nothing to do may be closed. */
  at(id: Id): Room {
    // Anything that cannot be a table's id leads to the one room that is always empty.
    const key = isTableId(id) ? id : 'nowhere';
    let room = this.#rooms.get(key);
    if (!room) this.#rooms.set(key, (room = new Room(key, this.#options)));
    return room;
  }

  /** The seat that a token's hash opens now, and the table as it then stands. */
  admit(id: Id, hash: string): Promise<(TableAt & { seat: Seat }) | Refused> {
    return this.at(id).read((table, end) => {
      const seat = seatOf(table, hash);
      return seat ? { table, end, seat } : NO_SEAT;
    });
  }

  async drained() {
    await Promise.all(Array.from(this.#rooms.values(), (room) => room.drained()));
  }

  async close() {
    clearInterval(this.#timer);
    await this.drained();
    for (const room of this.#rooms.values()) room.close();
    this.#rooms.clear();
  }

  #sweep(idleMs: number) {
    for (const [id, room] of this.#rooms) {
      if (room.isIdle(idleMs)) {
        room.close();
        this.#rooms.delete(id);
      } else room.retryIfInDoubt();
    }
    tuneCollectorFor(this.size);
  }
}
