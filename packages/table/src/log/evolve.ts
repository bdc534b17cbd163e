import { isPlay } from '../evenings/events';
import { withLines } from '../feed/feeds';
import type { Table } from '../table';
import type { Entry } from './entry';
import { eventKinds, type Event, type EventFields, type EventType } from './events';

const apply = <Type extends EventType>(table: Table, type: Type, fields: EventFields[Type]) =>
  eventKinds[type].apply(table, fields);

export const withEvents = (table: Table, events: Event[]) =>
  events.reduce((before, event) => ({ ...before, ...apply(before, event.type, event) }), table);

export function evolve(before: Table, { at, events, lines }: Entry): Table {
  // Nobody else has this copy yet, so it can be filled in place.
  const table = { ...before, length: before.length + 1, at };
  for (const event of events) Object.assign(table, apply(table, event.type, event));
  table.feeds = withLines(table.feeds, lines);
  if (lines.some(isPlay)) table.playedAt = at;
  return table;
}
