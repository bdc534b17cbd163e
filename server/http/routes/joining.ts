import type { ClaimStatus, Invitation } from '@plotpoint/protocol';
import { claimBodySchema, joinBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { claimSeat, claimStatus, invitationOf, joinTable, type Table } from '@plotpoint/table';
import type { Action, Room } from '../../rooms/room';
import { isSameSecret, newPass, seated, tableOfInvite } from '../../rooms/secrets';
import { jsonOf } from '../body';
import { TABLE, type Call, type Route } from '../route';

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

const actIfInvited = (call: Call, invite: string, action: Action) =>
  tryInvite(call, invite, (room) =>
    room.act((table, context) => (opens(invite, table) ? action(table, context) : WRONG_INVITE)),
  );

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
      const { token, hash } = newPass();
      const done = await actIfInvited(call, body.invite, (table, context) =>
        joinTable(table, body.name, hash, context),
      );
      return isRefused(done) ? done : { status: 201, body: seated(tableOfInvite(body.invite), done.created, token) };
    },
  },
  {
    method: 'POST',
    path: '/api/claims',
    permission: 'anyone',
    async answer(call) {
      const body = await jsonOf(call.request, claimBodySchema);
      if (isRefused(body)) return body;
      const { token, hash } = newPass();
      const done = await actIfInvited(call, body.invite, (table, context) =>
        claimSeat(table, body.seat, hash, context),
      );
      return isRefused(done) ? done : { status: 201, body: seated(tableOfInvite(body.invite), body.seat, token) };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/claim`,
    // A token that claims nothing is told "declined", whether or not there is such a table.
    permission: 'anyone',
    answer: ({ rooms, param, hash }) =>
      rooms.at(param('table')).read((table) => ({ body: { status: claimStatus(table, hash) } satisfies ClaimStatus })),
  },
];
