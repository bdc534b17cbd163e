import type { Hold, Id, Request, Seat, Settings, View } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import { isGm } from './act';
import { lookUp } from './by-id';
import { shownCharacters } from './characters/access';
import { holdsOf, promptsFor } from './checks/prompts';
import { checksFor } from './checks/view';
import { eveningsOf } from './evenings/events';
import { feedFor } from './feed/feeds';
import { fightsOf, openClocks } from './fights/view';
import { fileUnder, memo, memoWith, NONE } from './memo';
import { handoutsFor, sceneFor, scenesInForce } from './scenes/view';
import { findSeat } from './seats/passes';
import type { Table } from './table';
import { notesFor } from './talk/notes';

/** The sections that are the same for a whole audience, and so are worked out and compared once for it. */
export type SharedView = Pick<
  View,
  'table' | 'ruleset' | 'seats' | 'characters' | 'checks' | 'savedCalls' | 'scenes' | 'fight' | 'clocks' | 'evenings'
>;

export type OwnView = Omit<View, keyof SharedView | 'online'>;

export type ViewAudience = 'gm' | 'everyone';

const youFor = memo(({ id, role }: Seat) => ({ seat: id, role }));

const headingsOf = memoWith(
  ({ invite }: Table['kept'], name: string, paused: boolean, { approval, realDice, locked }: Settings) => {
    const everyone = { name, paused, approval, realDice, locked };
    return { everyone, gm: { ...everyone, invite } };
  },
);

const requestsBySeat = memo((requests: Request[]) => {
  const lists = new Map<Id, Request[]>();
  for (const request of requests) fileUnder(lists, request.seat, request);
  return lists;
});

/** A seat that the table does not have sees what a shared screen does. */
export const viewerOf = (table: Table, id: Id): Seat => lookUp(table.seats, id) ?? { id, name: '', role: 'watcher' };

export const viewAudienceOf = (table: Table, seat: Id): ViewAudience =>
  isGm(viewerOf(table, seat)) ? 'gm' : 'everyone';

/** Here and in `ownView`, a section keeps its reference for as long as the parts of the table that it is made from do. */
export function sharedView(table: Table, audience: ViewAudience): SharedView {
  const gm = audience === 'gm';
  return {
    table: headingsOf(table.kept, table.name, table.paused, table.settings)[audience],
    ruleset: table.ruleset,
    seats: table.seats,
    characters: gm ? table.characters : shownCharacters(table.characters),
    checks: checksFor(table, gm),
    savedCalls: gm ? table.savedCalls : NONE,
    scenes: gm ? scenesInForce(table.scenes, table.handouts, table.seats) : NONE,
    fight: table.fight && fightsOf(table.fight, table.characters)[audience],
    clocks: gm ? table.clocks : openClocks(table.clocks),
    evenings: eveningsOf(table.evenings),
  };
}

function ownViewOf(table: Table, seat: Seat, holds: Hold[]): OwnView {
  return {
    you: youFor(seat),
    prompts: promptsFor(table, seat, holds),
    holds,
    requests: isGm(seat) ? table.requests : (requestsBySeat(table.requests).get(seat.id) ?? NONE),
    removedLines: feedFor(table.removedLines, seat),
    handouts: handoutsFor(table, seat),
    scene: sceneFor(table, seat),
    notes: notesFor(table, seat),
    boundaries: seat.role === 'watcher' ? NONE : table.boundaries,
    feed: feedFor(table.feeds, seat),
  };
}

export const ownView = (table: Table, seat: Id) => ownViewOf(table, viewerOf(table, seat), holdsOf(table, seat));

/** All that a seat may know. */
export const viewFor = (table: Table, seat: Id, online: Id[]): View => ({
  online,
  ...sharedView(table, viewAudienceOf(table, seat)),
  ...ownView(table, seat),
});

/** Another seat's view for the GM's eyes, and so without that seat's sealed bids. */
export function previewFor(table: Table, seat: Id, online: Id[]): View | Refused {
  const viewer = findSeat(table, seat);
  return isRefused(viewer) ? viewer : { ...viewFor(table, seat, online), ...ownViewOf(table, viewer, NONE) };
}
