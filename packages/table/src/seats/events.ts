import { idSchema, seatSchema, settingsSchema } from '@plotpoint/protocol/schemas';
import { nameSchema, rulesetSchema } from '@plotpoint/rules/schemas';
import { without } from '../kernel/by-id';
import { event, existing } from '../kernel/log';

export const seatEvents = {
  tableStarted: event({ name: nameSchema, ruleset: rulesetSchema }, (_, { name, ruleset }) => ({ name, ruleset })),

  settingsChanged: event({ name: nameSchema, settings: settingsSchema }, (_, { name, settings }) => ({
    name,
    settings,
  })),

  seatTaken: event({ seat: seatSchema }, ({ seats }, { seat }) => ({ seats: { ...seats, [seat.id]: seat } })),

  seatChanged: event({ seat: seatSchema }, ({ seats }, { seat }) => ({
    seats: { ...seats, [existing(seats[seat.id], 'seat').id]: seat },
  })),

  seatRemoved: event({ seat: idSchema }, ({ seats, feeds, removedLines }, { seat }) => ({
    seats: without(seats, seat),
    feeds: { ...feeds, seats: without(feeds.seats, seat) },
    removedLines: { ...removedLines, seats: without(removedLines.seats, seat) },
  })),
};
