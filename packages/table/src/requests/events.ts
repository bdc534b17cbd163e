import type { Request } from '@plotpoint/protocol';
import { requestSchema, stored } from '@plotpoint/protocol/schemas';
import { limits, refuse, statLabel, type Refused, type Ruleset, type Stat } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { happens, type Act, type Effects } from '../kernel/act';
import { dropping, putting } from '../kernel/by-id';
import { event } from '../kernel/log';

export const requestEvents = {
  requestMade: event({ request: requestSchema }, ({ requests }, { request }) => ({ requests: [...requests, request] })),

  /** It keeps its place in the queue. */
  requestRevised: event({ request: requestSchema }, ({ requests }, { request }) => ({
    requests: putting(requests, request),
  })),

  requestClosed: event({ request: stored.id }, ({ requests }, { request }) => ({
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

type StatRequest = Extract<Request, { stat: Stat }>;

/** Has the waiting raises and proposed checks follow their stats to the names that `follow` gives them. */
export function requestsFollowing(
  { requests }: Table,
  ruleset: Ruleset,
  follow: (request: StatRequest) => { stat: Stat; category?: string } | undefined,
): Effects {
  const revised = requests.flatMap((old): Request[] => {
    if (old.kind !== 'advance' && old.kind !== 'check') return [];
    const followed = follow(old);
    if (!followed) return [];
    const { stat, category } = followed;
    const request =
      old.kind === 'check'
        ? { ...old, stat, move: ruleset.moves.find(({ id }) => id === old.move)?.id }
        : { ...old, stat, category: category ?? old.category, label: statLabel(ruleset, stat) };
    return JSON.stringify(request) === JSON.stringify(old) ? [] : [request];
  });
  return happens(...revised.map((request) => ({ type: 'requestRevised' as const, request })));
}
