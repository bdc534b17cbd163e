import { diff, type Id, type Operation, type Patch, type SharedDiffs, type View } from '@plotpoint/protocol';
import { seatOf, viewFor, type Table } from '@plotpoint/table';

/** One connection of a seat. */
export interface Member {
  readonly seat: Id;
  /** Of the token that let it in. */
  readonly hash: string;
  showView(view: View): void;
  readonly connection: string;
  /** Sends one update down several connections, this one among them, and encodes it once. */
  showUpdate(patch: Patch, connections: string[]): void;
  /** Ends the connection. Its client asks again, and is then told why. */
  dismiss(): void;
}

interface Attending {
  /** What it was last shown. */
  view?: View;
  members: Set<Member>;
}

interface Showing {
  seat: Attending;
  view: View;
  patch: Patch | undefined;
}

const valueOf = (operation: Operation | undefined) => (operation && 'value' in operation ? operation.value : undefined);

/** Values are compared by reference, so this never takes what one seat may see for what another may. */
const isSamePatch = (a: Patch, b: Patch) =>
  a.length === b.length &&
  a.every((one, index) => one.path === b[index]?.path && one.op === b[index].op && valueOf(one) === valueOf(b[index]));

/** Who is connected to a table on this server, and what each seat was last shown. */
export class Attendance {
  readonly #seats = new Map<Id, Attending>();
  /** Holds only until someone comes or goes, or anything is shown. */
  #rehearsed: { table: Table; showings: Showing[] } | undefined;
  #elsewhere: readonly Id[] = [];
  #online: Id[] = [];

  get seats(): Id[] {
    return [...this.#seats.keys()].sort();
  }

  get isEmpty() {
    return this.#seats.size === 0;
  }

  /** The seats that are connected to any server. It stays the same array until it changes. */
  get online() {
    return this.#online;
  }

  /** The new member is sent its whole view by the next `show`, or at once if its seat has one. */
  add(member: Member) {
    const seat = this.#seats.get(member.seat) ?? { members: new Set() };
    this.#seats.set(member.seat, seat);
    seat.members.add(member);
    if (seat.view) member.showView(seat.view);
    this.#count();
  }

  remove(member: Member) {
    const members = this.#seats.get(member.seat)?.members;
    if (members?.delete(member) && members.size === 0) this.#seats.delete(member.seat);
    this.#count();
  }

  setElsewhere(seats: readonly Id[]) {
    this.#elsewhere = seats;
    this.#count();
  }

  /** Sends away those whose token no longer opens their seat; without a table, everyone. */
  dismissStrangers(table?: Table) {
    for (const member of [...this.#seats.values()].flatMap(({ members }) => [...members])) {
      if (table && seatOf(table, member.hash)?.id === member.seat) continue;
      this.remove(member);
      member.dismiss();
    }
  }

  /** Works out what showing a table would send, and sends nothing. It is done while the store is still writing. */
  rehearse(table: Table) {
    this.#rehearsed = { table, showings: this.#showingsOf(table) };
  }

  /** A seat whose view has not changed is sent nothing: even an empty update would tell it that something happened. */
  show(table: Table) {
    const showings = this.#rehearsed?.table === table ? this.#rehearsed.showings : this.#showingsOf(table);
    this.#rehearsed = undefined;
    const updates: { patch: Patch; members: Member[] }[] = [];
    for (const { seat, view, patch } of showings) {
      seat.view = view;
      if (!patch) for (const member of seat.members) member.showView(view);
      else if (patch.length > 0) {
        const alike = updates.find((update) => isSamePatch(update.patch, patch));
        if (alike) alike.members.push(...seat.members);
        else updates.push({ patch, members: [...seat.members] });
      }
    }
    for (const { patch, members } of updates)
      members[0]?.showUpdate(
        patch,
        members.map(({ connection }) => connection),
      );
  }

  #showingsOf(table: Table): Showing[] {
    const shared: SharedDiffs = new Map();
    return Array.from(this.#seats, ([id, seat]) => {
      const view = viewFor(table, id, this.#online);
      return { seat, view, patch: seat.view && diff(seat.view, view, shared) };
    });
  }

  #count() {
    this.#rehearsed = undefined;
    const online = [...new Set([...this.#seats.keys(), ...this.#elsewhere])].sort();
    if (online.join() !== this.#online.join()) this.#online = online;
  }
}
