import type { Audience, Handout, Id, Preparation } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import type { Act, Effects } from '../kernel/act';
import { isIn } from '../kernel/audience';

export const isHandedTo = ({ audience }: Handout, seat: Id) => isIn(audience, seat);

export const findHandout = ({ table }: Act, id: Id): Handout | Refused =>
  table.handouts[id] ?? refuse('not-found', 'This table has no such scene or handout.', 'no-such-handout');

export function findScene(act: Act, id: Id): Handout | Refused {
  const found = findHandout(act, id);
  return isRefused(found) || found.kind === 'scene'
    ? found
    : refuse('invalid', `“${found.title}” is not a scene.`, 'not-a-scene');
}

function usedUp({ savedCalls, savedContests, handouts }: Act['table'], id: Id) {
  const isIt = (thing: { id: Id; used?: true }) => thing.id === id && thing.used;
  if (savedCalls.some(isIt) || savedContests.some(isIt)) return 'That has been called already.';
  return Object.values(handouts).some(({ clocks }) => clocks?.some(isIt)) && 'That clock has been started already.';
}

/** Of two GMs who reach for one prepared call or clock, the second is told so. */
export const usingOnce =
  <Given extends { prepared?: Id; again?: boolean }>(use: (act: Act, fields: Given) => Effects | Refused) =>
  (act: Act, fields: Given) => {
    const why = fields.prepared !== undefined && !fields.again && usedUp(act.table, fields.prepared);
    return why ? refuse('conflict', why, 'already-used', ['prepared']) : use(act, fields);
  };

export const preparationOf = ({ chapter, putAway, cast, handouts, items, clocks }: Preparation): Preparation => ({
  chapter,
  putAway,
  cast,
  handouts,
  items,
  clocks,
});

/** A seat has a list of its own from the first handout that was for it and not for all. */
export interface ShownOrder {
  public: Id[];
  seats: Record<Id, Id[]>;
}

export function withShown(order: ShownOrder, id: Id, audience: Audience): ShownOrder {
  const appended = (ids: Id[]) => (ids.includes(id) ? ids : [...ids, id]);
  const seats = { ...order.seats };
  for (const seat of audience === 'all' ? Object.keys(seats) : audience)
    seats[seat] = appended(seats[seat] ?? order.public);
  return { public: audience === 'all' ? appended(order.public) : order.public, seats };
}
