import { isPassing, type ClaimStatus, type Invitation } from '@plotpoint/protocol';
import { claimBodySchema, joinBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import {
  addScreen,
  claimSeat,
  claimStatus,
  invitationOf,
  inviteOf,
  issueLink,
  joinTable,
  withdrawClaim,
  type Context,
  type Decision,
  type Table,
} from '@plotpoint/table';
import type { Room } from '../../rooms/room';
import { isSameSecret, tableOfInvite } from '../../rooms/secrets';
import { isTunnelled } from '../../share/door';
import { jsonOf } from '../body';
import { seatAnswer, TABLE, type Exchange, type Route } from '../route';

const WRONG_INVITE = refuse(
  'not-found',
  'This join link does not lead to a table. It may be cut short, or the GM may have replaced it. Ask for the current one.',
  'wrong-invite',
);

function isInviteOf(invite: string, table: Table) {
  const current = inviteOf(table);
  return current !== undefined && isSameSecret(invite, current);
}

export type Visit = Pick<Exchange, 'rooms' | 'rates' | 'caller'>;

/** Counts a wrong invite against the caller's rate. */
async function tryInvite<T>(
  { rooms, rates, caller }: Visit,
  invite: string,
  ask: (room: Room) => Promise<T | Refused>,
) {
  const result = rates.guesses.check(caller) ?? (await ask(rooms.at(tableOfInvite(invite))));
  if (result === WRONG_INVITE) rates.guesses.charge(caller);
  return result;
}

export const invitationAt = (visit: Visit, invite: string): Promise<Invitation | Refused> =>
  tryInvite(visit, invite, (room) =>
    room.read((table) =>
      isInviteOf(invite, table) ? { table: tableOfInvite(invite), ...invitationOf(table) } : WRONG_INVITE,
    ),
  );

/** Runs the action that gives a token its seat, or its claim to one. */
async function arrive(
  exchange: Exchange,
  invite: string,
  action: (table: Table, hash: string, context: Context) => Decision | Refused,
) {
  const id = tableOfInvite(invite);
  const intention = exchange.intentionAt(id, invite);
  const done = await tryInvite(exchange, invite, (room) =>
    room.act({
      receipt: intention.receipt,
      decide: (table, context) => (isInviteOf(invite, table) ? action(table, intention.hash, context) : WRONG_INVITE),
    }),
  );
  return isRefused(done) ? done : seatAnswer(id, done.created, intention);
}

const statusOfClaim = ({ rooms, param, hash }: Exchange) =>
  rooms.at(param('table')).read((table) => ({ body: { status: claimStatus(table, hash) } satisfies ClaimStatus }));

export const seatRoutes: Route[] = [
  {
    method: 'GET',
    path: '/api/invites/:invite',
    permission: 'anyone',
    async answer(exchange) {
      const invitation = await invitationAt(exchange, exchange.param('invite'));
      if (isRefused(invitation)) return invitation;
      return { body: { ...invitation, isNewAddress: isTunnelled(exchange.request) || undefined } satisfies Invitation };
    },
  },
  {
    method: 'POST',
    path: '/api/join',
    permission: 'anyone',
    async answer(exchange) {
      const body = await jsonOf(exchange.request, joinBodySchema);
      if (isRefused(body)) return body;
      return arrive(exchange, body.invite, (table, hash, context) => joinTable(table, body.name, hash, context));
    },
  },
  {
    method: 'POST',
    path: '/api/claims',
    permission: 'anyone',
    async answer(exchange) {
      const body = await jsonOf(exchange.request, claimBodySchema);
      if (isRefused(body)) return body;
      return arrive(exchange, body.invite, (table, hash, context) => claimSeat(table, body.seat, hash, context));
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/claim`,
    // A token that claims nothing is told "declined", whether or not there is such a table.
    permission: 'anyone',
    answer: statusOfClaim,
  },
  {
    method: 'DELETE',
    path: `${TABLE}/claim`,
    permission: 'anyone',
    async answer(exchange) {
      const done = await exchange.rooms
        .at(exchange.param('table'))
        .act({ decide: (table, context) => withdrawClaim(table, exchange.hash, context) });
      // The GM may have been quicker, and the status then says what became of it.
      return isRefused(done) && isPassing(done.refusal) ? done : statusOfClaim(exchange);
    },
  },
  {
    method: 'POST',
    path: `${TABLE}/seats/:seat/link`,
    permission: 'gm',
    async answer({ act, tableId, seat, param, intention }) {
      const done = await act((table, context) => issueLink(table, seat.id, param('seat'), intention.hash, context));
      return isRefused(done) ? done : seatAnswer(tableId, param('seat'), intention);
    },
    // A GM who renews their own link, and never hears the answer, would be locked out.
    repeat: ({ param }, intention) => seatAnswer(param('table'), param('seat'), intention),
  },
  {
    method: 'POST',
    path: `${TABLE}/screens`,
    permission: 'gm',
    async answer({ act, tableId, seat, intention }) {
      const done = await act((table, context) => addScreen(table, seat.id, intention.hash, context));
      return isRefused(done) ? done : seatAnswer(tableId, done.created, intention);
    },
  },
];
