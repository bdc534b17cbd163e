import { PASSPHRASE_HEADER, type Role } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { seatOf } from '@plotpoint/table';
import { NO_SEAT } from '../refusals';
import { entriesOf } from '../rooms/entries';
import type { Action } from '../rooms/replica';
import { isSameSecret } from '../rooms/secrets';
import { isTunnelled } from '../share/door';
import type { Answer, Exchange, Route, SeatedExchange } from './route';

type SeatedRoute = Extract<Route, { permission: 'seat' | 'player' | 'gm' }>;

const HOST_ONLY = refuse(
  'forbidden',
  'Tables on this server are started and restored on the host’s own network. To play here, ask for a join link.',
  'host-only',
);

/** The tunnel opens a laptop to the whole internet, which may join its tables and not fill its disk. */
export const mayFound = ({ settings, request }: Exchange) => settings.passphrase !== undefined || !isTunnelled(request);

/** The only way to a route's answer, so that none can forget its check. */
export async function answerIfPermitted(route: Route, exchange: Exchange): Promise<Answer | Refused> {
  switch (route.permission) {
    case 'anyone':
      return route.answer(exchange);
    case 'founder':
      return mayFound(exchange) ? (checkPassphrase(exchange) ?? route.answer(exchange)) : HOST_ONLY;
    default: {
      const seated = await takeSeat(route, exchange);
      return isRefused(seated) ? ((await answerRepeat(route, exchange)) ?? seated) : route.answer(seated);
    }
  }
}

const intentionOfSeat = ({ intentionAt, param, hash }: Exchange) => intentionAt(param('table'), hash);

/** The receipt is derived from both the key and the token, so whoever has it was let in the first time. */
async function answerRepeat({ repeat }: SeatedRoute, exchange: Exchange) {
  const intention = intentionOfSeat(exchange);
  if (!repeat || !intention.receipt) return undefined;
  const isDone = await exchange.rooms.at(exchange.param('table')).hasReceipt(intention.receipt);
  return isRefused(isDone) ? isDone : isDone ? repeat(exchange, intention) : undefined;
}

function checkRole(permission: SeatedRoute['permission'], role: Role): Refused | undefined {
  if (permission === 'gm' && role !== 'gm') return refuse('forbidden', 'Only the GM can do that.', 'gm-only');
  if (permission === 'player' && role === 'watcher')
    return refuse('forbidden', 'A shared screen can only watch.', 'only-watching');
  return undefined;
}

async function takeSeat(
  { method, permission, isCostly }: SeatedRoute,
  exchange: Exchange,
): Promise<SeatedExchange | Refused> {
  const { rooms, rates, store, hash } = exchange;
  const tableId = exchange.param('table');
  if (!exchange.request.headers.authorization) {
    return refuse('unauthorized', 'This needs a seat. Send its token as “Authorization: Bearer TOKEN”.', 'no-token');
  }
  const admitted = await rooms.admit(tableId, hash);
  if (isRefused(admitted)) return admitted;
  const { table, end, seat } = admitted;
  const rate = method !== 'GET' ? rates.commands : isCostly?.(exchange.query) ? rates.reads : undefined;
  const refused = checkRole(permission, seat.role) ?? rate?.take(`${tableId}/${seat.id}`);
  if (refused) return refused;

  // An upload can take minutes, in which the seat may be removed or lose its role.
  const stillPermitted =
    (decide: Action['decide']): Action['decide'] =>
    (current, context) => {
      const role = seatOf(current, hash)?.role;
      return role ? (checkRole(permission, role) ?? decide(current, context)) : NO_SEAT;
    };
  const intention = intentionOfSeat(exchange);
  return {
    ...exchange,
    intention,
    tableId,
    table,
    end,
    seat,
    act: (decide, pictures) =>
      rooms.at(tableId).act({ decide: stillPermitted(decide), receipt: intention.receipt, pictures }),
    entries: (from = 1, to = table.length) => entriesOf(store, tableId, end, from, to, exchange.signal),
  };
}

function percentDecoded(header: string) {
  try {
    return decodeURIComponent(header);
  } catch {
    return header;
  }
}

function checkPassphrase({ settings: { passphrase }, request, rates, caller }: Exchange): Refused | undefined {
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
  if (isSameSecret(percentDecoded(String(given)).normalize(), passphrase.normalize())) return undefined;
  rates.guesses.charge(caller);
  return refuse('unauthorized', 'That is not the passphrase of this server.', 'wrong-passphrase');
}
