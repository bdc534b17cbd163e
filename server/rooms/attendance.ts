import type { Id, View } from '@plotpoint/protocol';
import { mayHaveUnseated, seatOf, Updates, wholeView, type Shown, type Table } from '@plotpoint/table';

/** One connection of a seat. */
export interface Member {
  readonly seat: Id;
  /** Of the token that let it in. */
  readonly hash: string;
  showView(view: View): void;
  /** `patch` is JSON already, since most of it is the same for a whole audience. */
  showUpdate(patch: string): void;
  /** Ends the connection. Its client asks again, and is then told why. */
  dismiss(): void;
}

interface Attending {
  shown?: Shown;
  /** Those that have been shown that. */
  members: Member[];
}

/** Who is connected to a table on this server, and what each seat was last shown. */
export class Attendance {
  readonly #seats = new Map<Id, Attending>();
  /** Those that wait for their first view. */
  #arrivals: Member[] = [];
  #elsewhere: readonly Id[] = [];
  #online: Id[] = [];
  /** What every seat has been shown, until someone comes or goes. */
  #shown: Table | undefined;

  get seats(): Id[] {
    return [...this.#seats.keys()].sort();
  }

  get isEmpty() {
    return this.#seats.size === 0;
  }

  get hasArrivals() {
    return this.#arrivals.length > 0;
  }

  /** The seats that are connected to any server. It stays the same array until it changes. */
  get online() {
    return this.#online;
  }

  add(member: Member) {
    if (!this.#seats.has(member.seat)) this.#seats.set(member.seat, { members: [] });
    this.#arrivals.push(member);
    this.#recount();
  }

  remove(member: Member) {
    const seat = this.#seats.get(member.seat);
    if (!seat) return;
    seat.members = seat.members.filter((other) => other !== member);
    this.#arrivals = this.#arrivals.filter((other) => other !== member);
    const isAwaited = this.#arrivals.some((other) => other.seat === member.seat);
    if (seat.members.length === 0 && !isAwaited) this.#seats.delete(member.seat);
    this.#recount();
  }

  setElsewhere(seats: readonly Id[]) {
    this.#elsewhere = seats;
    this.#recount();
  }

  /** Sends away those whose token no longer opens their seat; without a table, everyone. */
  dismissStrangers(table?: Table) {
    for (const member of [...this.#seats.values()].flatMap(({ members }) => members).concat(this.#arrivals)) {
      if (table && seatOf(table, member.hash)?.id === member.seat) continue;
      this.remove(member);
      member.dismiss();
    }
  }

  show(table: Table) {
    if (table === this.#shown) return;
    if (!this.#shown || mayHaveUnseated(this.#shown, table)) this.dismissStrangers(table);
    this.#shown = table;

    const updates = new Updates(table, this.#online);
    for (const [id, seat] of this.#seats) {
      const before = seat.shown;
      seat.shown = updates.shownTo(id);
      const patch = before && updates.patchBetween(before, seat.shown);
      if (patch) for (const member of seat.members) member.showUpdate(patch);
    }
  }

  /** Sends one arrival its whole view. */
  welcomeNext(table: Table) {
    this.show(table);
    const [member] = this.#arrivals;
    const seat = member && this.#seats.get(member.seat);
    if (!member || !seat?.shown) return;
    member.showView(wholeView(seat.shown));
    seat.members.push(member);
    this.#arrivals.shift();
  }

  #recount() {
    this.#shown = undefined;
    const online = [...new Set([...this.#seats.keys(), ...this.#elsewhere])].sort();
    if (online.join() !== this.#online.join()) this.#online = online;
  }
}
