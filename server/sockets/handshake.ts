import { PROTOCOL, type Id } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { NO_SEAT } from '../rooms/refusals';
import type { Rooms } from '../rooms/rooms';
import { hashOf } from '../rooms/secrets';

export interface Admission {
  table: Id;
  seat: Id;
  hash: string;
}

const OTHER_PROTOCOL = refuse(
  'invalid',
  `This server speaks protocol ${PROTOCOL}. Reload the page, or connect with auth: { protocol: ${PROTOCOL}, table, token }.`,
  'other-protocol',
);

export async function admit(
  rooms: Rooms,
  { protocol, table, token }: Record<string, unknown>,
): Promise<Admission | Refused> {
  if (protocol !== PROTOCOL) return OTHER_PROTOCOL;
  if (typeof table !== 'string' || typeof token !== 'string') return NO_SEAT;
  const hash = hashOf(token);
  const admitted = await rooms.admit(table, hash);
  return isRefused(admitted) ? admitted : { table, seat: admitted.seat.id, hash };
}
