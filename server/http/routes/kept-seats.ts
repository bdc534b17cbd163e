import type { Id, RecoveredSeat, RecoveredSeats } from '@plotpoint/protocol';
import { keepSeatBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, limits } from '@plotpoint/rules';
import { NO_SEAT } from '../../refusals';
import { hashOf } from '../../rooms/secrets';
import { jsonOf } from '../body';
import type { Exchange, Route } from '../route';

// Safari wipes what a page has stored, and spares a cookie that the server has set. So each of a browser's seats is also
// in a cookie. It is sent to this path alone, where all that it does is give the page its tokens back.

const PATH = '/api/kept-seats';

/** The longest that browsers allow. Each visit to the table starts it again. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

interface Kept {
  table: Id;
  token: string;
  at: number;
}

/** The most recent first. */
function keptIn({ request }: Exchange): Kept[] {
  const found = (request.headers.cookie ?? '').matchAll(/(?:^|; *)plotpoint-[\w-]+=(\w+)\.(\w+)\.(\d+)/g);
  return Array.from(found, ([, table = '', token = '', at]) => ({ table, token, at: Number(at) })).sort(
    (a, b) => b.at - a.at,
  );
}

/** A cookie for each seat, so that two tabs never write over each other's. Without a value, it is removed. */
function cookieFor({ request }: Exchange, hash: string, value = '') {
  const secure = request.headers.origin?.startsWith('https:') ? '; Secure' : '';
  const life = value ? LIFE_SECONDS : 0;
  return `plotpoint-${hash.slice(0, 12)}=${value}; Path=${PATH}; Max-Age=${life}; HttpOnly; SameSite=Strict${secure}`;
}

export const keptSeatRoutes: Route[] = [
  {
    method: 'POST',
    path: PATH,
    permission: 'anyone',
    async answer(exchange) {
      const body = await jsonOf(exchange.request, keepSeatBodySchema);
      if (isRefused(body)) return body;
      const { table, token } = body;
      const admitted = await exchange.rooms.admit(table, hashOf(token));
      if (isRefused(admitted)) return admitted;
      const others = keptIn(exchange).filter((kept) => kept.token !== token);
      const cookies = [
        cookieFor(exchange, hashOf(token), `${table}.${token}.${Date.now()}`),
        ...others.slice(limits.keptSeats - 1).map((kept) => cookieFor(exchange, hashOf(kept.token))),
      ];
      return { headers: { 'set-cookie': cookies }, body: {} };
    },
  },
  {
    method: 'GET',
    path: PATH,
    permission: 'anyone',
    async answer(exchange) {
      const { rooms, rates, caller } = exchange;
      const refused = rates.guesses.check(caller);
      if (refused) return refused;
      const seats: RecoveredSeat[] = [];
      for (const { table, token, at } of keptIn(exchange).slice(0, limits.keptSeats)) {
        const admitted = await rooms.admit(table, hashOf(token));
        // One that does not open is still its person's: the server may have been started on the wrong store.
        if (isRefused(admitted)) seats.push({ table, token, isShut: admitted === NO_SEAT });
        else {
          const { id, name, role } = admitted.seat;
          const { name: tableName, ruleset } = admitted.table;
          seats.push({ table, token, about: { tableName, game: ruleset.name, name, role, at, seat: id } });
        }
      }
      if (seats.some(({ isShut }) => isShut)) rates.guesses.charge(caller);
      return { body: { seats } satisfies RecoveredSeats };
    },
  },
  {
    method: 'DELETE',
    path: PATH,
    permission: 'anyone',
    answer: (exchange) => ({ headers: { 'set-cookie': cookieFor(exchange, exchange.hash) }, body: {} }),
  },
];
