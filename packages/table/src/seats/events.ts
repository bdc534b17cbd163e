import type { Id } from '@plotpoint/protocol';
import { seatSchema, stored } from '@plotpoint/protocol/schemas';
import { z } from 'zod';
import { without } from '../kernel/by-id';
import { event, existing } from '../kernel/log';

const withoutSeat = <Lists extends { seats: Record<Id, unknown> }>(lists: Lists, seat: Id): Lists => ({
  ...lists,
  seats: without(lists.seats, seat),
});

export const seatEvents = {
  tableStarted: event({ name: stored.name, ruleset: stored.ruleset }, (_, { name, ruleset }) => ({ name, ruleset })),

  settingsChanged: event(
    { name: stored.name, settings: z.object({ approval: z.boolean(), realDice: z.boolean(), locked: z.boolean() }) },
    (_, { name, settings }) => ({
      name,
      settings,
    }),
  ),

  seatTaken: event({ seat: seatSchema }, ({ seats }, { seat }) => ({ seats: { ...seats, [seat.id]: seat } })),

  seatChanged: event({ seat: seatSchema }, ({ seats }, { seat }) => ({
    seats: { ...seats, [existing(seats[seat.id], 'seat').id]: seat },
  })),

  seatRemoved: event({ seat: stored.id }, ({ seats, feeds, removedLines, clues, shownOrder, discord }, { seat }) => ({
    seats: without(seats, seat),
    feeds: withoutSeat(feeds, seat),
    removedLines: withoutSeat(removedLines, seat),
    clues: withoutSeat(clues, seat),
    shownOrder: withoutSeat(shownOrder, seat),
    discord: { ...discord, ids: without(discord.ids, seat) },
  })),
};
