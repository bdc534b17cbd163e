import { fact, type Id, type Seat } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused, type Ruleset } from '@plotpoint/rules';
import { demoParty, LONE_SCENE, openingScene } from '../adventures/demo';
import type { Adventure } from '../adventures/file';
import { addingAdventure } from '../adventures/import';
import type { Table } from '../assembly/table';
import { happens, noRoomFor, notice, together, type Act, type Effects, type Occasion } from '../kernel/act';
import { findSeat } from '../kernel/audience';
import { countOf, keeping, lookUp, without } from '../kernel/by-id';
import { claimsRecord, passesRecord } from '../kernel/records';
import { closing } from '../requests/events';
import { addingPass, canClaim, distinctName, firstGm, replacingPasses } from './state';

// The ways to a seat. Each is handed the hash of a new token; the token itself never comes here.

function seating(table: Table, seat: Seat, hash: string): Effects | Refused {
  if (countOf(table.seats) >= limits.seats) return noRoomFor('seats', limits.seats);
  return { events: [{ type: 'seatTaken', seat }], records: addingPass(table, hash, seat.id), created: seat.id };
}

export interface Opening {
  name: string;
  gmName: string;
  ruleset: Ruleset;
  demo?: boolean;
  adventure?: Adventure;
}

export function starting(occasion: Occasion, opening: Opening, hash: string): Effects | Refused {
  const { name, gmName, ruleset, demo, adventure = demo ? LONE_SCENE : undefined } = opening;
  const seat: Seat = { id: occasion.newId(), name: gmName, role: 'gm' };
  const act = { ...occasion, table: { ...occasion.table, ruleset }, seat };
  const prepared = adventure && addingAdventure(act, adventure);
  if (isRefused(prepared)) return prepared;
  return together(
    happens({ type: 'tableStarted', name, ruleset }, { type: 'seatTaken', seat }),
    { records: { invite: occasion.newInvite(), ...passesRecord({ [hash]: seat.id }) }, created: seat.id },
    demo && demoParty(act),
    prepared,
    demo && openingScene(prepared?.created),
  );
}

/** A restored table has no links. This makes its invite, and a link for its first GM. */
export function reopening({ table, newInvite }: Occasion, hash: string): Effects | Refused {
  const gm = firstGm(table);
  if (!gm) return refuse('invalid', 'This table has no GM.', 'no-gm');
  const claims = closing(table, ({ kind }) => kind === 'seat');
  return together(claims, { records: { invite: newInvite(), ...passesRecord({ [hash]: gm.id }) }, created: gm.id });
}

export function joining(occasion: Occasion, wanted: string, hash: string): Effects | Refused {
  const { table, newId } = occasion;
  if (table.settings.locked) {
    return refuse(
      'forbidden',
      `The ${table.ruleset.words.referee} has locked this table to newcomers.`,
      'table-locked',
    );
  }
  const name = distinctName(table, wanted);
  const seated = seating(table, { id: newId(), name, role: 'player' }, hash);
  return isRefused(seated) ? seated : together(seated, notice(occasion, fact('seatJoined', { name })));
}

/** Asks for a seat back. A later claim takes the place of an earlier one, so they cannot pile up. */
export function claiming({ table, newId }: Occasion, seat: Id, hash: string): Effects | Refused {
  const claimed = lookUp(table.seats, seat);
  if (!claimed || !canClaim(table, claimed))
    return refuse('not-found', 'No player here has that seat.', 'no-such-seat');
  const id = newId();
  const others = table.requests.filter((request) => request.kind === 'seat' && request.seat !== seat);
  const waiting = keeping(table.records.claims, (claim) => others.some((request) => request.id === claim));
  return together(
    closing(table, (request) => request.kind === 'seat' && request.seat === seat),
    happens({ type: 'requestMade', request: { id, kind: 'seat', seat } }),
    { records: claimsRecord({ ...waiting, [hash]: id }), created: seat },
  );
}

/** For someone who picked the wrong name. */
export function withdrawingClaim({ table }: Occasion, hash: string): Effects | Refused {
  const claim = lookUp(table.records.claims, hash);
  const request = table.requests.find(({ id }) => id === claim);
  if (!request) return refuse('conflict', 'That request is not waiting any more.', 'not-waiting');
  const records = claimsRecord(without(table.records.claims, hash));
  return together(happens({ type: 'requestClosed', request: request.id }), { records });
}

/** Ends a seat's links and makes a new one, which the GM `by` is shown. */
export function issuingLink({ table }: Occasion, seat: Id, hash: string, by?: Id): Effects | Refused {
  const found = findSeat(table, seat);
  if (isRefused(found)) return found;
  const linkBy = by === seat ? undefined : by;
  return together(linkBy !== found.linkBy && happens({ type: 'seatChanged', seat: { ...found, linkBy } }), {
    records: replacingPasses(table, seat, hash),
    created: seat,
  });
}

export const addingScreen = ({ table, newId, seat }: Act, hash: string) =>
  seating(table, { id: newId(), name: 'Shared screen', role: 'watcher', linkBy: seat.id }, hash);
