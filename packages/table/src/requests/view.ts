import type { Id, Request, Seat } from '@plotpoint/protocol';
import type { Table } from '../assembly/table';
import { isGm } from '../kernel/audience';
import { fileUnder, memo, NONE } from '../kernel/memo';

const requestsBySeat = memo((requests: Request[]) => {
  const lists = new Map<Id, Request[]>();
  for (const request of requests) fileUnder(lists, request.seat, request);
  return lists;
});

export const requestsFor = ({ requests }: Table, seat: Seat) =>
  isGm(seat) ? requests : (requestsBySeat(requests).get(seat.id) ?? NONE);
