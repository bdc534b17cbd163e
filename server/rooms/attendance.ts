import { diff, type Id, type View } from '@plotpoint/protocol';
import {
  mayHaveUnseated,
  ownView,
  seatOf,
  sharedView,
  viewAudienceOf,
  type OwnView,
  type SharedView,
  type Table,
  type ViewAudience,
} from '@plotpoint/table';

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

type Shared = SharedView & Pick<View, 'online'>;

interface Attending {
  /** The two halves of the view that it was last shown. */
  shown?: { shared: Shared; own: OwnView };
  /** Those that have that view. */
  members: Member[];
}

/** The operations of a patch as JSON, without the brackets, so that patches can be joined. */
function operationsBetween<Sections extends object>(before: Sections, after: Sections) {
  const patch = diff(before, after);
  return patch.length === 0 ? '' : JSON.stringify(patch).slice(1, -1);
}

const joined = (first: string, second: string) => (first && second ? `${first},${second}` : first || second);

/** The way to one value, worked out once for all the seats that come from the same one. */
function wayTo<Value>(value: Value, operationsFrom: (before: Value) => string) {
  let last: { before: Value; operations: string } | undefined;
  return {
    value,
    from(before: Value) {
      if (last?.before !== before) last = { before, operations: operationsFrom(before) };
      return last.operations;
    },
  };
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

  /** A seat whose view has not changed is sent nothing: even an empty update would tell it that something happened. */
  show(table: Table) {
    if (table === this.#shown) return;
    if (!this.#shown || mayHaveUnseated(this.#shown, table)) this.dismissStrangers(table);
    this.#shown = table;

    const audiences: Partial<Record<ViewAudience, ReturnType<typeof wayTo<Shared>>>> = {};
    // A feed is a seat's own, but is the very same list for every player who has had no whisper.
    let feeds: ReturnType<typeof wayTo<View['feed']>> | undefined;
    for (const [id, seat] of this.#seats) {
      const audience = viewAudienceOf(table, id);
      const shared = (audiences[audience] ??= this.#wayToShared(table, audience));
      const [before, own] = [seat.shown, ownView(table, id)];
      seat.shown = { shared: shared.value, own };
      if (!before) continue;
      const { feed } = own;
      if (feeds?.value !== feed) feeds = wayTo(feed, (earlier) => operationsBetween({ feed: earlier }, { feed }));
      const rest = operationsBetween({ ...before.own, feed }, own);
      const operations = joined(joined(shared.from(before.shared), rest), feeds.from(before.own.feed));
      if (operations) for (const member of seat.members) member.showUpdate(`[${operations}]`);
    }
  }

  #wayToShared(table: Table, audience: ViewAudience) {
    const shared = Object.assign(sharedView(table, audience), { online: this.#online });
    return wayTo(shared, (before) => operationsBetween(before, shared));
  }

  /** Sends one arrival its whole view. */
  welcomeNext(table: Table) {
    this.show(table);
    const [member] = this.#arrivals;
    const seat = member && this.#seats.get(member.seat);
    if (!member || !seat?.shown) return;
    member.showView({ ...seat.shown.shared, ...seat.shown.own });
    seat.members.push(member);
    this.#arrivals.shift();
  }

  #recount() {
    this.#shown = undefined;
    const online = [...new Set([...this.#seats.keys(), ...this.#elsewhere])].sort();
    if (online.join() !== this.#online.join()) this.#online = online;
  }
}
