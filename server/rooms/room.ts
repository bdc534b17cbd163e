import { setImmediate } from 'node:timers/promises';
import type { Command, Id } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { decide, isAnonymous, preparingViews, recall, seatOf, type Table } from '@plotpoint/table';
import type { Logger } from 'pino';
import { NO_SEAT, STORE_DOWN } from '../refusals';
import { Outage, type Place, type Store, type Watcher } from '../store/store';
import { Attendance, type Member } from './attendance';
import { Unreadable, Vanished } from './entries';
import { Replica, type Accepted, type Action } from './replica';

export interface RoomOptions {
  store: Store;
  log: Logger;
  /** The most that all pictures and restores in the store may take up. */
  storageBytes: number;
  /** The host's say on a command that the table would take. */
  veto?: (command: Command) => Refused | undefined;
}

/**
 * Puts all that happens to one table on one server in order: actions, reads, arrivals and the store's wake-ups each
 * take a turn. A turn ends when those who are connected have been sent what it changed.
 */
export class Room {
  readonly #id: Id;
  readonly #options: RoomOptions;
  readonly #replica: Replica;
  readonly #attendance = new Attendance();

  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #usedAt = performance.now();

  #unwatch: (() => void) | undefined;
  /** Whether the log may hold something that no wake-up will announce. */
  #isInDoubt = true;
  #isPresenceDue = false;
  #reportedUnreadable: number | undefined;

  constructor(id: Id, options: RoomOptions) {
    this.#id = id;
    this.#options = options;
    this.#replica = new Replica(options.store, id, options.storageBytes);
  }

  /** As this server last saw it. To answer anyone, use `read`. */
  get table() {
    return this.#replica.table;
  }

  get online() {
    return this.#attendance.online;
  }

  /** Answers from the table with every acknowledged command in it. A table that is not there is a blank one. */
  read<T>(ask: (table: Table, end: Place) => T): Promise<T | Refused> {
    return this.#use(async () => {
      // What follows a read may be a whole view, so between two of them other tables get their turn.
      await setImmediate();
      await this.#replica.confirm();
      return ask(this.#replica.table, this.#replica.end);
    });
  }

  hasReceipt(receipt: string): Promise<boolean | Refused> {
    return this.#use(() => this.#replica.hasReceipt(receipt));
  }

  /** Resolves only after the entry is stored and every seat on this server has been sent its update. */
  act(action: Action): Promise<Accepted | Refused> {
    return this.#use(() => this.#replica.commit(action));
  }

  command({ seat, hash }: Member, command: Command) {
    return this.act({
      // A receipt under the seat's name would tell the store who sent an anonymous command.
      receipt: `${isAnonymous(command) ? '' : seat}:${command.id}`,
      recall: (table, read) => recall(table, seat, command, read),
      decide: (table, context) => {
        const decision = seatOf(table, hash) ? decide(table, seat, command, context) : NO_SEAT;
        return isRefused(decision) ? decision : (this.#options.veto?.(command) ?? decision);
      },
    });
  }

  /** Removes the table with all its data, here and on every other server. */
  erase(): Promise<undefined | Refused> {
    return this.#use(async () => {
      await this.#options.store.remove(this.#id);
      await this.#replica.catchUp();
      return undefined;
    });
  }

  join(member: Member) {
    this.#attendance.add(member);
    this.#watcher.presenceChanged();
  }

  leave(member: Member) {
    this.#attendance.remove(member);
    this.#usedAt = performance.now();
    this.#watcher.presenceChanged();
  }

  /** Called now and then, so that those who are connected catch up after an outage without anyone tapping. */
  retryIfInDoubt() {
    if (this.#isInDoubt && this.#waiting === 0 && this.#replica.end.position > 0) this.#inBackground();
  }

  isIdle(idleMs: number) {
    if (this.#waiting > 0 || !this.#attendance.isEmpty) return false;
    return this.#replica.end.position === 0 || performance.now() - this.#usedAt >= idleMs;
  }

  /** Resolves when all that was asked so far is done. */
  drained() {
    return this.#queue;
  }

  close() {
    this.#unwatch?.();
  }

  readonly #watcher: Watcher = {
    grew: (position) => {
      if (this.#replica.reaches(position)) return;
      this.#inBackground(() => (this.#replica.reaches(position) ? undefined : this.#replica.catchUp()));
    },
    presenceChanged: () => {
      this.#isPresenceDue = true;
      this.#inBackground();
    },
    doubt: () => {
      this.#isInDoubt = true;
      this.#inBackground();
    },
  };

  #use<T>(work: () => Promise<T>): Promise<T | Refused> {
    this.#usedAt = performance.now();
    return this.#enqueue(work);
  }

  /** A turn that nobody waits for, and that does not keep the room in memory. */
  #inBackground(work: () => unknown = () => undefined) {
    this.#enqueue(work).catch((error: unknown) => {
      this.#options.log.error({ err: error, table: this.#id }, 'A table could not catch up');
    });
  }

  #enqueue<T>(work: () => T | Promise<T>): Promise<T | Refused> {
    this.#waiting++;
    const takeTurn = async () => {
      try {
        if (this.#isInDoubt) await this.#reload();
        if (this.#isPresenceDue) await this.#welcome();
        return await work();
      } catch (error) {
        // A write may have been stored all the same, so the next turn reads the log before anything else.
        this.#isInDoubt = true;
        return this.#refusalFor(error);
      } finally {
        this.#showSafely(() => this.#attendance.show(this.#replica.table));
        this.#waiting--;
      }
    };
    const turn = this.#queue.then(takeTurn);
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  async #reload() {
    this.#isInDoubt = false;
    this.#isPresenceDue = true;
    // Listening starts before reading, so that nothing falls between the two.
    this.#unwatch ??= await this.#options.store.watch(this.#id, this.#watcher);
    await this.#replica.catchUp();
    const steps = preparingViews(this.#replica.table);
    while (!steps.next().done) await setImmediate();
  }

  async #welcome() {
    this.#isPresenceDue = false;
    this.#attendance.setElsewhere(await this.#options.store.attend(this.#id, this.#attendance.seats));
    while (this.#attendance.hasArrivals) {
      this.#showSafely(() => this.#attendance.welcomeNext(this.#replica.table));
      // A whole view is large, so between two of them other tables get their turn.
      await setImmediate();
    }
  }

  /** Never throws: what is stored has happened, and its sender must hear so. */
  #showSafely(show: () => void) {
    try {
      show();
    } catch (error) {
      this.#options.log.error({ err: error, table: this.#id }, 'A view could not be made');
      this.#attendance.dismissStrangers();
    }
  }

  #refusalFor(error: unknown): Refused {
    if (error instanceof Outage || error instanceof Vanished) return STORE_DOWN;
    if (!(error instanceof Unreadable)) throw error;
    if (this.#reportedUnreadable !== error.position) {
      this.#options.log.error({ table: this.#id, position: error.position }, 'An entry cannot be read');
    }
    this.#reportedUnreadable = error.position;
    this.#attendance.dismissStrangers();
    return refuse('unavailable', error.message, 'unreadable-entry');
  }
}
