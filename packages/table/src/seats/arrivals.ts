import type { Id, Seat } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused, type Ruleset } from '@plotpoint/rules';
import { happens, isGm, noRoomFor, notice, onlyTheGm, together, type Context, type Effects } from '../act';
import { countOf, keeping, lookUp, without } from '../by-id';
import { decideAs, decideAt } from '../log/decision';
import { claimsRecord, passesRecord } from '../log/kept';
import { closing } from '../requests/events';
import { blankTable, type Table } from '../table';
import { demoParty } from './demo';
import { addingPass, distinctName, findSeat, firstGm, isLastGm, replacingPasses } from './passes';

// The ways to a seat. Each is handed the hash of a new token; the token itself never comes here.

function seating(table: Table, seat: Seat, hash: string): Effects | Refused {
  if (countOf(table.seats) >= limits.seats) return noRoomFor('seats', limits.seats);
  return { events: [{ type: 'seatTaken', seat }], records: addingPass(table, hash, seat.id), created: seat.id };
}

interface Opening {
  name: string;
  gmName: string;
  ruleset: Ruleset;
  demo?: boolean;
}

export const startTable = ({ name, gmName, ruleset, demo }: Opening, hash: string, context: Context) =>
  decideAt(blankTable, context, (timed) => {
    const seat: Seat = { id: timed.newId(), name: gmName, role: 'gm' };
    return together(
      happens({ type: 'tableStarted', name, ruleset }, { type: 'seatTaken', seat }),
      { records: { invite: timed.newInvite(), ...passesRecord({ [hash]: seat.id }) }, created: seat.id },
      demo && demoParty({ ...timed, table: { ...blankTable, ruleset }, seat }),
    );
  });

/** A restored table has no links. This makes its invite, and a link for its first GM. */
export const reopenTable = (table: Table, hash: string, context: Context) =>
  decideAt(table, context, ({ newInvite }) => {
    const gm = firstGm(table);
    if (!gm) return refuse('invalid', 'This table has no GM.', 'no-gm');
    const claims = closing(table, ({ kind }) => kind === 'seat');
    return together(claims, { records: { invite: newInvite(), ...passesRecord({ [hash]: gm.id }) }, created: gm.id });
  });

export const joinTable = (table: Table, wanted: string, hash: string, context: Context) =>
  decideAt(table, context, (timed) => {
    if (table.settings.locked) {
      return refuse(
        'forbidden',
        `The ${table.ruleset.words.referee} has locked this table to newcomers.`,
        'table-locked',
      );
    }
    const name = distinctName(table, wanted);
    const seated = seating(table, { id: timed.newId(), name, role: 'player' }, hash);
    return isRefused(seated) ? seated : together(seated, notice(timed, `${name} joins the table.`));
  });

/** A GM's seat can be claimed only while there is another GM to accept. */
const canClaim = (table: Table, { id, role }: Seat) => role !== 'watcher' && !isLastGm(table, id);

/** Asks for a seat back. A later claim takes the place of an earlier one, so they cannot pile up. */
export const claimSeat = (table: Table, seat: Id, hash: string, context: Context) =>
  decideAt(table, context, ({ newId }) => {
    const claimed = lookUp(table.seats, seat);
    if (!claimed || !canClaim(table, claimed))
      return refuse('not-found', 'No player here has that seat.', 'no-such-seat');
    const id = newId();
    const others = table.requests.filter((request) => request.kind === 'seat' && request.seat !== seat);
    const waiting = keeping(table.kept.claims, (claim) => others.some((request) => request.id === claim));
    return together(
      closing(table, (request) => request.kind === 'seat' && request.seat === seat),
      happens({ type: 'requestMade', request: { id, kind: 'seat', seat } }),
      { records: claimsRecord({ ...waiting, [hash]: id }), created: seat },
    );
  });

/** For someone who picked the wrong name. */
export const withdrawClaim = (table: Table, hash: string, context: Context) =>
  decideAt(table, context, () => {
    const claim = lookUp(table.kept.claims, hash);
    const request = table.requests.find(({ id }) => id === claim);
    if (!request) return refuse('conflict', 'That request is not waiting any more.', 'not-waiting');
    return together(happens({ type: 'requestClosed', request: request.id }), {
      records: claimsRecord(without(table.kept.claims, hash)),
    });
  });

/** Ends a seat's links and makes a new one. Without `by`, it is whoever runs the server that asks. */
export function issueLink(table: Table, by: Id | undefined, seat: Id, hash: string, context: Context) {
  const issue = () => {
    const found = findSeat(table, seat);
    return isRefused(found) ? found : { records: replacingPasses(table, seat, hash), created: seat };
  };
  if (by === undefined) return decideAt(table, context, issue);
  return decideAs(table, by, context, (act) => (isGm(act.seat) ? issue() : onlyTheGm(table, 'issue a link anew')));
}

export const addScreen = (table: Table, by: Id, hash: string, context: Context) =>
  decideAs(table, by, context, (act) =>
    isGm(act.seat)
      ? seating(table, { id: act.newId(), name: 'Shared screen', role: 'watcher' }, hash)
      : onlyTheGm(table, 'add a shared screen'),
  );

export const invitationOf = (table: Table) => ({
  name: table.name,
  game: table.ruleset.name,
  referee: table.ruleset.words.referee,
  gmName: firstGm(table)?.name ?? '',
  gms: Object.values(table.seats)
    .filter(isGm)
    .map((seat) => ({ id: seat.id, name: seat.name, canClaim: canClaim(table, seat) })),
  locked: table.settings.locked,
  seats: Object.values(table.seats).flatMap(({ id, name, role }) => (role === 'player' ? { id, name } : [])),
});
