import { seatSchema, stored } from '@plotpoint/protocol/schemas';
import { z } from 'zod';
import { without } from '../kernel/by-id';
import { event, existing } from '../kernel/log';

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

  seatRemoved: event({ seat: stored.id }, ({ seats, feeds, removedLines }, { seat }) => ({
    seats: without(seats, seat),
    feeds: { ...feeds, seats: without(feeds.seats, seat) },
    removedLines: { ...removedLines, seats: without(removedLines.seats, seat) },
  })),
};
