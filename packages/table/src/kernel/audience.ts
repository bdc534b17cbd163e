import {
  isVerdict,
  type Audience,
  type Character,
  type Id,
  type Outcome,
  type Seat,
  type Secrecy,
} from '@plotpoint/protocol';
import { isPool, refuse, type GameDice, type Refused } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { lookUp } from './by-id';
import { memo } from './memo';

// Who is asking, and what each kind of secrecy keeps from everyone but the GM.

export const isGm = ({ role }: Pick<Seat, 'role'>) => role === 'gm';

/** A seat that the table does not have sees what a shared screen does. */
export const viewerOf = (table: Table, id: Id): Seat => lookUp(table.seats, id) ?? { id, name: '', role: 'watcher' };

export const findSeat = ({ seats }: Table, id: Id): Seat | Refused =>
  lookUp(seats, id) ?? refuse('not-found', 'This table has no such seat.', 'no-such-seat');

/** A seat that a person sits at, as a shared screen is not. */
export function findPerson({ seats }: Table, id: Id): Seat | Refused {
  const seat = lookUp(seats, id);
  return seat && seat.role !== 'watcher'
    ? seat
    : refuse('not-found', 'Nobody at this table has that seat.', 'no-such-seat');
}

export const isIn = (audience: Audience, seat: Id) => audience === 'all' || audience.includes(seat);

/** An audience that was stored may name seats that have left since, for which nothing is to be kept. */
export const stillSeated = (seats: Table['seats'], ids: Id[]) => ids.filter((id) => lookUp(seats, id));

export const hidesDifficulty = (secrecy: Secrecy = 'open') => secrecy !== 'open';

export const hidesOutcome = (secrecy: Secrecy = 'open') => secrecy === 'blind' || secrecy === 'silent';

export function redactedOutcome(outcome: Outcome, secrecy: Secrecy | undefined): Outcome {
  const { status, dice, realDice, spent, bought, total, grade, gradeName, says, tags, because, answeredBy } = outcome;
  return hidesOutcome(secrecy)
    ? { status: isVerdict(status) ? 'answered' : status, spent, bought, answeredBy }
    : { status, dice, realDice, spent, bought, total, grade, gradeName, says, tags, because, answeredBy };
}

/** A secret character's total, grade and reasons would give its sheet away, and so would the size of its pool. */
export function maskedOutcome(outcome: Outcome, secrecy: Secrecy | undefined, gameDice?: GameDice | null): Outcome {
  const { status, dice, realDice, spent, tags } = redactedOutcome(outcome, secrecy);
  return isPool(gameDice) ? { status, spent } : { status, dice, realDice, spent, tags };
}

export const youOf = memo(({ id, role }: Seat) => ({ seat: id, role }));

/** Players are shown such a character of the GM's as one that they could take. */
export const isOnOffer = ({ offered, seat, status }: Character) =>
  offered === true && seat === undefined && status === 'ready';
