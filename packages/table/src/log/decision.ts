import type { Id } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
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

/** So few events and lines cannot add up to too much, and are not worth measuring. */
const FEW = 20;

const isTooLarge = (entry: Entry) =>
  entry.events.length + entry.lines.length > FEW &&
  new TextEncoder().encode(JSON.stringify(entry)).length > limits.entryBytes;

/** Servers whose clocks differ a little keep the log in order. A clock that was far ahead is not waited for. */
const timeAfter = ({ at }: Table, now: number) => (now < at && at - now <= limits.clockSkewMs ? at : now);

/** Turns the effects of `action` into a decision. */
export function decideAt(
  table: Table,
  context: Context,
  action: (context: Context) => Effects | Refused,
): Decision | Refused {
  const at = timeAfter(table, context.now);
  const effects = action({ ...context, now: at });
  if (isRefused(effects)) return effects;
  const { events = [], lines = [], records = {}, created } = effects;
  const keys = Object.keys(records);
  const entry: Entry = {
    version: ENTRY_VERSION,
    at,
    events: [...eveningOpenedBy(table, at, lines), ...events],
    lines,
    ...(keys.length > 0 && { records: keys }),
  };
  if (isTooLarge(entry)) {
    return refuse(
      'too-large',
      'That would change too much at once for a backup to hold. Do it in smaller steps.',
      'change-too-large',
    );
  }
  return {
    entry,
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
