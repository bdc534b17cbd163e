import { setImmediate } from 'node:timers/promises';
import type { Command, Id } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import {
  decide,
  evolve,
  isAnonymous,
  pictureBytes,
  recall,
  seatOf,
  withRecords,
  type Context,
  type Decision,
  type Entry,
  type Table,
} from '@plotpoint/table';
import type { Logger } from 'pino';
import { NO_SEAT, STORAGE_FULL, STORE_DOWN } from '../refusals';
import { Outage, samePlace, type Place, type Store, type Verdict, type Watcher } from '../store/store';
import { Attendance, type Member } from './attendance';
import { entriesOf, Unreadable, Vanished, writeOf } from './entries';
import { catchUp, NO_TABLE, snapshotIfDue } from './replica';
import { contextFor } from './secrets';

export interface RoomOptions {
  store: Store;
  log: Logger;
  /** The most that all pictures and restores in the store may take up. */
  storageBytes: number;
}

/** Pure, since it is asked again whenever another server was quicker. */
export type Action = (table: Table, context: Context) => Decision | Refused;

export interface Done {
  created?: Id;
}

/** What is stored in the same step as an action's entry. */
interface Enclosures {
  receipt?: string;
  /** Kept under the id that the action created. */
  picture?: Buffer;
  /** Reads what the action needs of the log. */
  recall?: (table: Table, read: (from: number, to: number) => AsyncIterable<Entry>) => Promise<Context['recalled']>;
}

/**
 * One table on one server: a cache of its log, a queue that does one thing at a time, and the seats that are connected.
 * The cache is never trusted. Every answer rests on the store's word that the log ends where the cache does.
 */
export class Room {
  readonly #id: Id;
  readonly #options: RoomOptions;
  readonly #attendance = new Attendance();
  #replica = NO_TABLE;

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
  }

  /** Answers from the table with every acknowledged command in it. A table that is not there is a blank one. */
  read<T>(ask: (table: Table, end: Place) => T): Promise<T | Refused> {
    return this.#inTurn(async () => {
      const verdict = await this.#options.store.confirm(this.#id, this.#replica.end);
      if (verdict.kind === 'conflict') await this.#advance();
      return ask(this.#replica.table, this.#replica.end);
    });
  }

  hasReceipt(receipt: string): Promise<boolean | Refused> {
    return this.#inTurn(async () => {
      const verdict = await this.#options.store.confirm(this.#id, this.#replica.end, receipt);
      return verdict.kind === 'repeated';
    });
  }

  get online() {
    return this.#attendance.online;
  }

  command({ seat, hash }: Member, command: Command): Promise<Done | Refused> {
    // A receipt under the seat's name would tell the store who sent an anonymous command.
    const receipt = `${isAnonymous(command) ? '' : seat}:${command.id}`;
    const action: Action = (table, context) => (seatOf(table, hash) ? decide(table, seat, command, context) : NO_SEAT);
    return this.act(action, { receipt, recall: (table, read) => recall(table, seat, command, read) });
  }

  /** Resolves only after the entry is stored and every seat on this server has been sent its update. */
  act(action: Action, enclosures: Enclosures = {}): Promise<Done | Refused> {
    return this.#inTurn(async () => {
      for (;;) {
        const { verdict, answer } = await this.#attempt(action, enclosures);
        if (verdict.kind === 'agreed') return answer;
        if (verdict.kind === 'conflict') await this.#advance();
        else {
          await this.#catchUp();
          return { created: verdict.answer || undefined };
        }
      }
    });
  }

  /** Removes the table with all its data, here and on every other server. */
  erase(): Promise<Done | Refused> {
    return this.#inTurn(async () => {
      await this.#options.store.remove(this.#id);
      await this.#catchUp();
      return {};
    });
  }

  /** The member's token has just been checked with `read`. */
  join(member: Member) {
    this.#attendance.add(member);
    this.#attendance.dismissStrangers(this.#replica.table);
    this.#presenceChanged();
  }

  leave(member: Member) {
    this.#attendance.remove(member);
    this.#usedAt = performance.now();
    this.#presenceChanged();
  }

  /** Called now and then, so that those who are connected catch up after an outage without anyone tapping. */
  tend() {
    if (this.#isInDoubt && this.#waiting === 0 && this.#replica.end.position > 0) this.#nudge();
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

  async #attempt(
    action: Action,
    { receipt, picture, recall }: Enclosures,
  ): Promise<{ verdict: Verdict; answer: Done | Refused }> {
    const { store, storageBytes } = this.#options;
    const { table, end } = this.#replica;
    // A refusal may rest on a stale table, or be the repeat of a command that was accepted.
    const refusing = async (answer: Refused) => ({ verdict: await store.confirm(this.#id, end, receipt), answer });

    const recalled = await recall?.(table, (from, to) => entriesOf(store, this.#id, end, from, to));
    const decision = action(table, { ...contextFor(this.#id), recalled });
    if (isRefused(decision)) return refusing(decision);
    const { created } = decision;
    // Worked out first, so that an entry on which `evolve` fails is never stored. Nobody sees it until it is.
    const next = withRecords(evolve(table, decision.entry), Object.entries(decision.records));
    const write = writeOf(decision);
    if (receipt) write.receipts = { [receipt]: created ?? '' };
    if (picture && created) {
      // A repeat must not count against the allowance.
      const verdict = await store.confirm(this.#id, end, receipt);
      if (verdict.kind !== 'agreed') return { verdict, answer: {} };
      if (!(await store.reserve(this.#id, 'pictures', pictureBytes(next), storageBytes))) return refusing(STORAGE_FULL);
      write.pictures = { ...write.pictures, [created]: picture };
    }

    const [verdict] = await Promise.all([store.append(this.#id, end, write), this.#rehearse(next)]);
    if (verdict.kind === 'agreed') {
      this.#replica = { table: next, end: verdict.end };
      this.#show(table);
      snapshotIfDue(store, this.#id, this.#replica);
      if (decision.droppedPictures.length > 0) {
        // If this is lost, the table's next picture puts the count right.
        await store.reserve(this.#id, 'pictures', pictureBytes(next), storageBytes).catch(() => undefined);
      }
    }
    return { verdict, answer: { created } };
  }

  /** Waits a turn, so that the write is on its way first. If this fails, so will `#show`, which reports it. */
  #rehearse(table: Table) {
    return setImmediate()
      .then(() => this.#attendance.rehearse(table))
      .catch(() => undefined);
  }

  async #catchUp() {
    const { table } = this.#replica;
    this.#replica = await catchUp(this.#options.store, this.#id, this.#replica);
    this.#show(table);
  }

  /** The store has said that the log ends elsewhere, so finding nothing new means that an entry is missing. */
  async #advance() {
    const { end } = this.#replica;
    await this.#catchUp();
    if (samePlace(end, this.#replica.end)) throw new Unreadable(end.position + 1);
  }

  /** Never throws: what is stored has happened, and its sender must hear so. */
  #show(before = this.#replica.table) {
    const { table } = this.#replica;
    try {
      if (table.kept !== before.kept || table.seats !== before.seats) this.#attendance.dismissStrangers(table);
      this.#attendance.show(table);
    } catch (error) {
      this.#options.log.error({ err: error, table: this.#id }, 'A view could not be made');
      this.#attendance.dismissStrangers();
    }
  }

  #presenceChanged() {
    this.#show();
    this.#watcher.presenceChanged();
  }

  readonly #watcher: Watcher = {
    grew: (position) => {
      // This server's own entries are announced too, often before the store has answered for them.
      if (position <= this.#replica.end.position) return;
      this.#nudge(() => (position > this.#replica.end.position ? this.#catchUp() : undefined));
    },
    presenceChanged: () => {
      this.#isPresenceDue = true;
      this.#nudge();
    },
    doubt: () => {
      this.#isInDoubt = true;
      this.#nudge();
    },
  };

  async #settleDoubts() {
    const { store } = this.#options;
    if (this.#isInDoubt) {
      this.#isInDoubt = false;
      this.#isPresenceDue = true;
      // Listening starts before reading, so that nothing falls between the two.
      this.#unwatch ??= await store.watch(this.#id, this.#watcher);
      await this.#catchUp();
    }
    this.#isPresenceDue = false;
    this.#attendance.setElsewhere(await store.attend(this.#id, this.#attendance.seats));
    this.#show();
  }

  /** A turn that nobody waits for, and that does not keep the room in memory. */
  #nudge(work: () => unknown = () => undefined) {
    this.#enqueue(work).catch((error: unknown) => {
      this.#options.log.error({ err: error, table: this.#id }, 'A table could not catch up');
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T | Refused> {
    this.#usedAt = performance.now();
    return this.#enqueue(work);
  }

  #enqueue<T>(work: () => T | Promise<T>): Promise<T | Refused> {
    this.#waiting++;
    const turn = this.#queue.then(async () => {
      try {
        if (this.#isInDoubt || this.#isPresenceDue) await this.#settleDoubts();
        return await work();
      } catch (error) {
        // A write may have been stored all the same, so the next turn reads the log before anything else.
        this.#isInDoubt = true;
        return this.#refusalFor(error);
      } finally {
        this.#waiting--;
      }
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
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
