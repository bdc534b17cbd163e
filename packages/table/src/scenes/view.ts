import type { Handout, HandoutView, Id, Seat, View } from '@plotpoint/protocol';
import type { Table } from '../assembly/table';
import { isGm, isIn } from '../kernel/audience';
import { memo, memoWith } from '../kernel/memo';

export const isHandedTo = ({ audience }: Handout, seat: Id) => isIn(audience, seat);

const asHandedOut = memo(({ id, kind, title, text, picture }: Handout): HandoutView => ({
  id,
  kind,
  title,
  text,
  picture,
}));

const bySeat = memo((handouts: Table['handouts']) =>
  memo((seat: Seat): View['handouts'] => {
    const handed = Object.values(handouts).filter((handout) => isHandedTo(handout, seat.id));
    return Object.fromEntries(handed.map((handout) => [handout.id, asHandedOut(handout)]));
  }),
);

export const handoutsFor = ({ handouts }: Table, seat: Seat): View['handouts'] =>
  isGm(seat) ? handouts : bySeat(handouts)(seat);

export function sceneFor(table: Table, seat: Seat) {
  const handouts = handoutsFor(table, seat);
  return table.scenes.findLast((id) => handouts[id]) ?? null;
}

/** The scene for everyone counts even while all are elsewhere, since it is where a newcomer would be. */
export const scenesInForce = memoWith((scenes: Id[], handouts: Table['handouts'], seats: Table['seats']) => {
  const sceneOf = (seat: Id) => scenes.findLast((id) => isIn(handouts[id]?.audience ?? [], seat));
  const inForce = new Set(['', ...Object.keys(seats)].map(sceneOf));
  return scenes.filter((id) => inForce.has(id));
});
