import { PASSPHRASE_HEADER, type Role } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { seatOf } from '@plotpoint/table';
import { entriesOf } from '../rooms/entries';
import { NO_SEAT } from '../rooms/refusals';
import type { Action } from '../rooms/room';
import { isSameSecret } from '../rooms/secrets';
import type { Answer, Call, Route, SeatedCall } from './route';

type SeatedRoute = Extract<Route, { permission: 'seat' | 'player' | 'gm' }>;

/** The only way to a route's answer, so that none can forget its check. */
export async function answerIfPermitted(route: Route, call: Call): Promise<Answer | Refused> {
  switch (route.permission) {
    case 'anyone':
      return route.answer(call);
    case 'founder':
      return checkPassphrase(call) ?? withinTableRate(call, route.answer);
    default: {
      const seated = await takeSeat(route, call);
      return isRefused(seated) ? seated : route.answer(seated);
    }
  }
}

function checkRole(permission: SeatedRoute['permission'], role: Role): Refused | undefined {
  if (permission === 'gm' && role !== 'gm') return refuse('forbidden', 'Only the GM can do that.', 'gm-only');
  if (permission === 'player' && role === 'watcher')
    return refuse('forbidden', 'A shared screen can only watch.', 'only-watching');
  return undefined;
}

async function takeSeat({ method, permission }: SeatedRoute, call: Call): Promise<SeatedCall | Refused> {
  const { rooms, rates, store, hash } = call;
  const tableId = call.param('table');
  if (!call.request.headers.authorization) {
    return refuse('unauthorized', 'This needs a seat. Send its token as “Authorization: Bearer TOKEN”.', 'no-token');
  }
  const admitted = await rooms.admit(tableId, hash);
  if (isRefused(admitted)) return admitted;
  const { table, seat } = admitted;
  const refused =
    checkRole(permission, seat.role) ?? (method === 'GET' ? undefined : rates.commands.take(`${tableId}/${seat.id}`));
  if (refused) return refused;

  // An upload can take minutes, in which the seat may be removed or lose its role.
  const stillPermitted =
    (action: Action): Action =>
    (current, context) => {
      const role = seatOf(current, hash)?.role;
      return role ? (checkRole(permission, role) ?? action(current, context)) : NO_SEAT;
    };
  return {
    ...call,
    tableId,
    table,
    seat,
    act: (action, picture) => rooms.at(tableId).act(stillPermitted(action), { picture }),
    entries: (from = 1, to = table.length) => entriesOf(store, tableId, from, to),
  };
}

function decoded(header: string) {
  try {
    return decodeURIComponent(header);
  } catch {
    return header;
  }
}

function checkPassphrase({ settings: { passphrase }, request, rates, caller }: Call): Refused | undefined {
  if (passphrase === undefined) return undefined;
  const given = request.headers[PASSPHRASE_HEADER];
  if (!given)
    return refuse(
      'unauthorized',
      'This server asks for its passphrase to start or restore a table.',
      'needs-passphrase',
    );
  const refused = rates.guesses.check(caller);
  if (refused) return refused;
  if (isSameSecret(decoded(String(given)).normalize(), passphrase.normalize())) return undefined;
  rates.guesses.charge(caller);
  return refuse('unauthorized', 'That is not the passphrase of this server.', 'wrong-passphrase');
}

/** Charged first, so that requests sent all at once cannot pass together, and given back if no table came of it. */
async function withinTableRate(call: Call, answer: (call: Call) => ReturnType<Route['answer']>) {
  const refused = call.rates.tables.take(call.caller);
  if (refused) return refused;
  let isFounded = false;
  try {
    const result = await answer(call);
    isFounded = !isRefused(result);
    return result;
  } finally {
    if (!isFounded) call.rates.tables.charge(call.caller, -1);
  }
}
