import type { Id, Seat } from '@plotpoint/protocol';
import { limits, nameKey } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { isGm } from '../kernel/audience';
import { keeping, lookUp } from '../kernel/by-id';
import { passesRecord } from '../kernel/records';

export const firstGm = ({ seats }: Table) => Object.values(seats).find(isGm);

export const isLastGm = ({ seats }: Table, id: Id) =>
  !Object.values(seats).some((seat) => isGm(seat) && seat.id !== id);

/** `Sam`, or `Sam 2` if someone other than `own` goes by that. */
export function distinctName({ seats }: Table, name: string, own?: Id) {
  const taken = new Set(Object.values(seats).flatMap((seat) => (seat.id === own ? [] : nameKey(seat.name))));
  let free = name;
  for (let number = 2; taken.has(nameKey(free)); number++) {
    const stem = Array.from(name).slice(0, limits.nameLength - ` ${number}`.length);
    free = `${stem.join('').trimEnd()} ${number}`;
  }
  return free;
}

export function seatOf({ records, seats }: Table, hash: string): Seat | undefined {
  const seat = lookUp(records.passes, hash);
  return seat === undefined ? undefined : seats[seat];
}

export const addingPass = ({ records }: Table, hash: string, seat: Id) =>
  passesRecord({ ...records.passes, [hash]: seat });

/** Ends every link to a seat, and makes a new one. */
export const replacingPasses = ({ records }: Table, seat: Id, hash: string) =>
  passesRecord({ ...keeping(records.passes, (other) => other !== seat), [hash]: seat });

/** A GM's seat can be claimed only while there is another GM to accept. */
export const canClaim = (table: Table, { id, role }: Seat) => role !== 'watcher' && !isLastGm(table, id);

export const inviteOf = ({ records }: Table) => records.invite;

/** Whether a token that opened a seat at one table may not open it at the other. */
export const mayHaveUnseated = (before: Table, after: Table) =>
  before.records.passes !== after.records.passes || before.seats !== after.seats;
