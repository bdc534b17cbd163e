import type { Id, Seat, View } from '@plotpoint/protocol';
import { refuse, type Refused } from '@plotpoint/rules';
import { isGm } from './act';
import { lookUp } from './by-id';
import { shownCharacters } from './characters/access';
import { holdsOf, promptsFor } from './checks/prompts';
import { checksFor } from './checks/view';
import { eveningsOf } from './evenings/events';
import { feedFor } from './feed/feeds';
import { fightFor, openClocks } from './fights/view';
import { memo } from './memo';
import { handoutsFor, sceneFor, scenesInForce } from './scenes/view';
import type { Table } from './table';
import { notesFor } from './talk/notes';

const NONE: never[] = [];

const youFor = memo(({ id, role }: Seat) => ({ seat: id, role }));

/** `bidder` is the seat whose sealed bids are known. */
function project(table: Table, seat: Seat, bidder: Id, online: Id[]): View {
  const gm = isGm(seat);
  const { approval, realDice, locked } = table.settings;
  const holds = holdsOf(table, bidder);
  return {
    you: youFor(seat),
    table: {
      name: table.name,
      paused: table.paused,
      approval,
      realDice,
      locked,
      invite: gm ? table.kept.invite : undefined,
    },
    ruleset: table.ruleset,
    seats: table.seats,
    online,
    characters: gm ? table.characters : shownCharacters(table.characters),
    checks: checksFor(table, seat),
    prompts: promptsFor(table, seat, holds),
    holds,
    requests: gm ? table.requests : table.requests.filter((request) => request.seat === seat.id),
    savedCalls: gm ? table.savedCalls : NONE,
    feed: feedFor(table.feeds, seat),
    removedLines: feedFor(table.removedLines, seat),
    handouts: handoutsFor(table, seat),
    scene: sceneFor(table, seat),
    scenes: gm ? scenesInForce(table) : NONE,
    notes: notesFor(table, seat),
    fight: fightFor(table, seat),
    clocks: gm ? table.clocks : openClocks(table.clocks),
    boundaries: seat.role === 'watcher' ? NONE : table.boundaries,
    evenings: eveningsOf(table.evenings),
  };
}

/** A seat that the table does not have sees what a shared screen does. */
export const viewerOf = (table: Table, id: Id): Seat => lookUp(table.seats, id) ?? { id, name: '', role: 'watcher' };

/** All that a seat may know. A large section that has not changed keeps its reference, so views are cheap to compare. */
export const viewFor = (table: Table, seat: Id, online: Id[]) => project(table, viewerOf(table, seat), seat, online);

/** Another seat's view for the GM's eyes, and so without that seat's sealed bids. */
export function previewFor(table: Table, seat: Id, online: Id[]): View | Refused {
  const viewer = lookUp(table.seats, seat);
  return viewer
    ? project(table, viewer, '', online)
    : refuse('not-found', 'This table has no such seat.', 'no-such-seat');
}
