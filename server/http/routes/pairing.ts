import {
  PAIRING_LENGTH,
  PAIRING_LETTERS,
  PAIRING_MINUTES,
  pairingCodeOf,
  type Pairing,
  type PairingStatus,
} from '@plotpoint/protocol';
import { pairBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, refuse } from '@plotpoint/rules';
import { addScreen, seatOf } from '@plotpoint/table';
import { jsonOf } from '../body';
import { TABLE, type Route } from '../route';

// A screen is handed a token that opens nothing, and a code. A GM who enters the code gives that token a screen's seat.
// So the token never leaves the screen, and whoever reads the code learns nothing. Both steps are pinned in the store,
// where every server finds them: the token's hash under the code, and then the table under the hash.

const PAIRING_MS = PAIRING_MINUTES * 60_000;
const CODE = new RegExp(`^[${PAIRING_LETTERS}]{${PAIRING_LENGTH}}$`);

const NOT_A_CODE = refuse(
  'invalid',
  `A screen’s code is ${PAIRING_LENGTH} letters, with no vowels or digits.`,
  'not-a-code',
  ['code'],
);
const WRONG_CODE = refuse(
  'not-found',
  `No screen is waiting with that code. A code lasts ${PAIRING_MINUTES} minutes, so enter the one that the screen shows now.`,
  'wrong-code',
  ['code'],
);

function codeOf(hash: string) {
  const bytes = Buffer.from(hash, 'base64url');
  const letter = (place: number) => PAIRING_LETTERS[bytes.readUInt32BE(4 * place) % PAIRING_LETTERS.length];
  return Array.from({ length: PAIRING_LENGTH }, (_, place) => letter(place)).join('');
}

export const pairingRoutes: Route[] = [
  {
    method: 'POST',
    path: '/api/pairings',
    permission: 'anyone',
    async answer({ store, rates, caller, intentionAt }) {
      const refused = rates.pairings.take(caller);
      if (refused) return refused;
      // Another screen may be showing the same code.
      for (let attempt = 0; ; attempt++) {
        const { token, hash } = intentionAt('', String(attempt));
        const code = codeOf(hash);
        if (await store.pin(`code/${code}`, hash, PAIRING_MS)) {
          return { status: 201, body: { code, token } satisfies Pairing };
        }
      }
    },
  },
  {
    method: 'GET',
    path: '/api/pairing',
    permission: 'anyone',
    async answer({ store, rooms, hash }) {
      const isWaiting = (await store.pinned(`code/${codeOf(hash)}`)) === hash;
      const table = await store.pinned(`screen/${hash}`);
      const isSeated = table !== undefined && !isRefused(await rooms.admit(table, hash));
      const body: PairingStatus = isSeated
        ? { status: 'paired', table }
        : { status: isWaiting ? 'waiting' : 'expired' };
      return { body };
    },
  },
  {
    method: 'POST',
    path: `${TABLE}/pairings`,
    permission: 'gm',
    async answer({ request, store, rates, caller, act, tableId, seat }) {
      const body = await jsonOf(request, pairBodySchema);
      if (isRefused(body)) return body;
      const code = pairingCodeOf(body.code);
      const refused = CODE.test(code) ? rates.guesses.take(caller) : NOT_A_CODE;
      if (refused) return refused;
      const hash = await store.pinned(`code/${code}`);
      if (hash === undefined || !(await store.pin(`screen/${hash}`, tableId, PAIRING_MS))) return WRONG_CODE;
      rates.guesses.charge(caller, -1);

      const done = await act((table, context) =>
        seatOf(table, hash)
          ? refuse('conflict', 'That screen shows this table already.', 'no-change', ['code'])
          : addScreen(table, seat.id, hash, context),
      );
      return isRefused(done) ? done : { status: 201, body: { created: done.created } };
    },
  },
];
