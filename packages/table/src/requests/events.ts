import type { Request } from '@plotpoint/protocol';
import { idSchema, requestSchema } from '@plotpoint/protocol/schemas';
import { limits, refuse, type Refused } from '@plotpoint/rules';
import { happens, type Act, type Effects } from '../act';
import { dropping, putting } from '../by-id';
import { event } from '../log/event';
import type { Table } from '../table';

export const requestEvents = {
  requestMade: event({ request: requestSchema }, ({ requests }, { request }) => ({ requests: [...requests, request] })),

  /** It keeps its place in the queue. */
  requestRevised: event({ request: requestSchema }, ({ requests }, { request }) => ({
    requests: putting(requests, request),
  })),

  requestClosed: event({ request: idSchema }, ({ requests }, { request }) => ({
    requests: dropping(requests, request),
  })),
};

export function asking({ table, seat }: Act, request: Request): Effects | Refused {
  const waiting = table.requests.filter((other) => other.seat === seat.id && other.kind !== 'seat');
  if (waiting.length >= limits.requestsPerSeat) {
    return refuse(
      'too-large',
      `A seat can have ${limits.requestsPerSeat} requests waiting at once.`,
      'too-many-requests',
    );
  }
  return { events: [{ type: 'requestMade', request }], created: request.id };
}

export const closing = ({ requests }: Table, matches: (request: Request) => boolean): Effects =>
  happens(...requests.filter(matches).map(({ id }) => ({ type: 'requestClosed' as const, request: id })));
