import type { Hold, Id, Seat, View } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import { knownOf, offeredOf, shownCharacters } from '../characters/view';
import { holdsOf, promptsFor } from '../checks/prompts';
import { checksFor } from '../checks/view';
import { channelOf } from '../discord/view';
import { eveningsOf } from '../evenings/view';
import { feedFor } from '../feed/state';
import { fightsOf, openClocks } from '../fights/view';
import { findSeat, isGm, viewerOf, youOf } from '../kernel/audience';
import { NONE } from '../kernel/memo';
import { requestsFor } from '../requests/view';
import { handoutsFor, scenesInForce } from '../scenes/view';
import { headingsOf } from '../seats/view';
import { notesFor } from '../talk/view';
import type { Table } from './table';

/** The sections that are the same for a whole audience, and so are worked out and compared once for it. */
export type SharedView = Pick<
  View,
  | 'table'
  | 'ruleset'
  | 'seats'
  | 'characters'
  | 'known'
  | 'savedCalls'
  | 'savedContests'
  | 'stash'
  | 'scenes'
  | 'fight'
  | 'clocks'
  | 'evenings'
  | 'discord'
>;

export type OwnView = Omit<View, keyof SharedView | 'online' | 'checks'>;

export type ViewAudience = 'gm' | 'everyone';

export const viewAudienceOf = (table: Table, seat: Id): ViewAudience =>
  isGm(viewerOf(table, seat)) ? 'gm' : 'everyone';

/** Here and in `ownView`, a section keeps its reference for as long as the parts of the table that it is made from do. */
export function sharedView(table: Table, audience: ViewAudience): SharedView {
  const gm = audience === 'gm';
  return {
    table: headingsOf(table.records, table.name, table.paused, table.settings)[audience],
    ruleset: table.ruleset,
    seats: table.seats,
    characters: gm ? table.characters : shownCharacters(table.characters),
    known: knownOf(table.characters, table.ruleset),
    savedCalls: gm ? table.savedCalls : NONE,
    savedContests: gm ? table.savedContests : NONE,
    stash: table.stash,
    scenes: gm ? scenesInForce(table.scenes, table.handouts, table.seats) : NONE,
    fight: table.fight && fightsOf(table.fight, table.characters, table.ruleset)[audience],
    clocks: gm ? table.clocks : openClocks(table.clocks),
    evenings: eveningsOf(table.evenings),
    discord: gm && table.records.webhook ? channelOf(table.records.webhook, table.discord.posts) : null,
  };
}

function ownViewOf(table: Table, seat: Seat, holds: Hold[]): OwnView {
  const { handouts, order } = handoutsFor(table, seat);
  return {
    you: youOf(seat),
    prompts: promptsFor(table, seat, holds),
    holds,
    requests: requestsFor(table, seat),
    removedLines: feedFor(table.removedLines, seat),
    offered: seat.role === 'watcher' ? NONE : offeredOf(table.characters),
    handouts,
    handoutOrder: order,
    scene: table.scenes.findLast((id) => handouts[id]) ?? null,
    notes: notesFor(table, seat),
    boundaries: seat.role === 'watcher' ? NONE : table.boundaries,
    discordId: table.discord.ids[seat.id] ?? null,
    feed: feedFor(table.feeds, seat),
  };
}

export const ownView = (table: Table, seat: Id) => ownViewOf(table, viewerOf(table, seat), holdsOf(table, seat));

/** All that a seat may know. */
export const viewFor = (table: Table, seat: Id, online: Id[]): View => ({
  online,
  ...sharedView(table, viewAudienceOf(table, seat)),
  checks: checksFor(table, isGm(viewerOf(table, seat))),
  ...ownView(table, seat),
});

/** Another seat's view for the GM's eyes, and so without that seat's sealed bids. */
export function previewFor(table: Table, seat: Id, online: Id[]): View | Refused {
  const viewer = findSeat(table, seat);
  return isRefused(viewer) ? viewer : { ...viewFor(table, seat, online), ...ownViewOf(table, viewer, NONE) };
}
