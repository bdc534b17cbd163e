import type { ClaimStatus, Id, Seat } from '@plotpoint/protocol';
import { limits, nameKey, refuse, type Refused } from '@plotpoint/rules';
import { isGm } from '../act';
import { keeping, lookUp } from '../by-id';
import { passesRecord } from '../log/kept';
import type { Table } from '../table';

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

export function seatOf({ kept, seats }: Table, hash: string): Seat | undefined {
  const seat = lookUp(kept.passes, hash);
  return seat === undefined ? undefined : seats[seat];
}

export function claimStatus(table: Table, hash: string): ClaimStatus['status'] {
  if (seatOf(table, hash)) return 'accepted';
  const claim = lookUp(table.kept.claims, hash);
  return table.requests.some(({ id }) => id === claim) ? 'waiting' : 'declined';
}

export const findSeat = ({ seats }: Table, id: Id): Seat | Refused =>
  lookUp(seats, id) ?? refuse('not-found', 'This table has no such seat.', 'no-such-seat');

/** A seat that a person sits at, as a shared screen is not. */
export function findPerson({ seats }: Table, id: Id): Seat | Refused {
  const seat = lookUp(seats, id);
  return seat && seat.role !== 'watcher'
    ? seat
    : refuse('not-found', 'Nobody at this table has that seat.', 'no-such-seat');
}

export const addingPass = ({ kept }: Table, hash: string, seat: Id) => passesRecord({ ...kept.passes, [hash]: seat });

/** Ends every link to a seat, and makes a new one if there is a `hash`. */
export const replacingPasses = ({ kept }: Table, seat: Id, hash?: string) =>
  passesRecord({ ...keeping(kept.passes, (other) => other !== seat), ...(hash !== undefined && { [hash]: seat }) });
