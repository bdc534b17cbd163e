import type { Id } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import type { Act, Context, Effects } from '../act';
import { lookUp } from '../by-id';
import { eveningOpenedBy } from '../evenings/events';
import type { Table } from '../table';
import { ENTRY_VERSION, type Entry } from './entry';
import type { Records } from './kept';

/** What the server is to store in one step, and then answer. */
export interface Decision {
  entry: Entry;
  records: Records;
  droppedPictures: Id[];
  created?: Id;
}

/** Turns the effects of `action` into a decision. History is searched by time, so the clock may not run backwards. */
export function decideAt(
  table: Table,
  context: Context,
  action: (context: Context) => Effects | Refused,
): Decision | Refused {
  const at = Math.max(context.now, table.at);
  const effects = action({ ...context, now: at });
  if (isRefused(effects)) return effects;
  const { events = [], lines = [], records = {}, created } = effects;
  const keys = Object.keys(records);
  return {
    entry: {
      version: ENTRY_VERSION,
      at,
      events: [...eveningOpenedBy(table, at, lines), ...events],
      lines,
      ...(keys.length > 0 && { records: keys }),
    },
    records,
    droppedPictures: events.flatMap((event) => (event.type === 'pictureDropped' ? [event.picture] : [])),
    created,
  };
}

export function decideAs(table: Table, id: Id, context: Context, action: (act: Act) => Effects | Refused) {
  const seat = lookUp(table.seats, id);
  if (!seat) return refuse('unauthorized', 'This seat is no longer at the table.', 'no-seat');
  if (seat.role === 'watcher') return refuse('forbidden', 'A shared screen can only watch.', 'only-watching');
  return decideAt(table, context, (timed) => action({ table, seat, ...timed }));
}
