import { isPassing, type ClaimStatus, type Invitation } from '@plotpoint/protocol';
import { claimBodySchema, joinBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import {
  claimSeat,
  claimStatus,
  invitationOf,
  joinTable,
  withdrawClaim,
  type Context,
  type Decision,
  type Table,
} from '@plotpoint/table';
import type { Room } from '../../rooms/room';
import { isSameSecret, tableOfInvite } from '../../rooms/secrets';
import { jsonOf } from '../body';
import { seated, TABLE, type Call, type Route } from '../route';

const WRONG_INVITE = refuse(
  'not-found',
  'This join link does not lead to a table. It may be cut short, or the GM may have replaced it. Ask for the current one.',
  'wrong-invite',
);

const opens = (invite: string, { kept }: Table) => kept.invite !== undefined && isSameSecret(invite, kept.invite);

/** Counts a wrong invite against the caller's rate. */
async function tryInvite<T>({ rooms, rates, caller }: Call, invite: string, ask: (room: Room) => Promise<T | Refused>) {
  const result = rates.guesses.check(caller) ?? (await ask(rooms.at(tableOfInvite(invite))));
  if (result === WRONG_INVITE) rates.guesses.charge(caller);
  return result;
}

/** Runs the action that gives a token its seat, or its claim to one. */
async function arrive(
  call: Call,
  invite: string,
  action: (table: Table, hash: string, context: Context) => Decision | Refused,
) {
  const id = tableOfInvite(invite);
  const intention = call.intentionAt(id, invite);
  const done = await tryInvite(call, invite, (room) =>
    room.act((table, context) => (opens(invite, table) ? action(table, intention.hash, context) : WRONG_INVITE), {
      receipt: intention.receipt,
    }),
  );
  return isRefused(done) ? done : seated(id, done.created, intention);
}

const statusOfClaim = ({ rooms, param, hash }: Call) =>
  rooms.at(param('table')).read((table) => ({ body: { status: claimStatus(table, hash) } satisfies ClaimStatus }));

export const joiningRoutes: Route[] = [
  {
    method: 'GET',
    path: '/api/invites/:invite',
    permission: 'anyone',
    answer(call) {
      const invite = call.param('invite');
      const describe = (table: Table): Invitation => ({ table: tableOfInvite(invite), ...invitationOf(table) });
      return tryInvite(call, invite, (room) =>
        room.read((table) => (opens(invite, table) ? { body: describe(table) } : WRONG_INVITE)),
      );
    },
  },
  {
    method: 'POST',
    path: '/api/join',
    permission: 'anyone',
    async answer(call) {
      const body = await jsonOf(call.request, joinBodySchema);
      if (isRefused(body)) return body;
      return arrive(call, body.invite, (table, hash, context) => joinTable(table, body.name, hash, context));
    },
  },
  {
    method: 'POST',
    path: '/api/claims',
    permission: 'anyone',
    async answer(call) {
      const body = await jsonOf(call.request, claimBodySchema);
      if (isRefused(body)) return body;
      return arrive(call, body.invite, (table, hash, context) => claimSeat(table, body.seat, hash, context));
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
    async answer(call) {
      const done = await call.rooms
        .at(call.param('table'))
        .act((table, context) => withdrawClaim(table, call.hash, context));
      // The GM may have been quicker, and the status then says what became of it.
      return isRefused(done) && isPassing(done.refusal) ? done : statusOfClaim(call);
    },
  },
];
