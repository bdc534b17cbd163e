import { figure, limits, refuse, type Refused } from '@plotpoint/rules';
import { isPlay } from '../evenings/events';
import { withLines } from '../feed/state';
import { withClues } from '../journal/events';
import { countOf } from '../kernel/by-id';
import { Misfit } from '../kernel/log';
import { pictureBytes } from '../pictures/state';
import { firstGm } from '../seats/state';
import { eventKinds, type Entry, type EventFields, type EventType } from './entry';
import type { Table } from './table';

const apply = <Type extends EventType>(table: Table, type: Type, fields: EventFields[Type]) =>
  eventKinds[type].apply(table, fields);

export function evolve(before: Table, { at, events, lines }: Entry): Table {
  // Nobody else has this copy yet, so it can be filled in place.
  const table = { ...before, length: before.length + 1, at };
  for (const event of events) Object.assign(table, apply(table, event.type, event));
  table.feeds = withLines(table.feeds, lines);
  table.clues = withClues(table.clues, lines);
  if (lines.some(isPlay)) table.playedAt = at;
  return table;
}

const over = (count: number, limit: number, things: string) =>
  count > limit && `It goes over the limit of ${figure(limit)} ${things}.`;

function characterFault({ characters, seats }: Table) {
  for (const { name, points, seat, shown, items } of Object.values(characters)) {
    if (items.length > limits.items) return over(items.length, limits.items, 'kinds of item');
    if (points < 0 || points > limits.purse) return `It leaves ${name} with a purse of ${figure(points)}.`;
    if (seat !== undefined && !(seats[seat] && shown)) return `It gives ${name} to a seat that cannot have it.`;
  }
  return over(countOf(characters), limits.characters, 'characters');
}

function checkFault({ checks: { open, finished, seen } }: Table) {
  const held = new Set([...open, ...finished, ...seen]);
  if (new Set([...held].map(({ id }) => id)).size < held.size) return 'It calls a check that the table has already.';
  return over(open.length, limits.openChecks, 'open checks');
}

/** What must hold of a part of the table whenever that part changes. */
const invariants: [part: keyof Table, faultIn: (table: Table) => string | false][] = [
  ['seats', (table) => !firstGm(table) && 'It leaves the table without a GM.'],
  ['seats', ({ seats }) => over(countOf(seats), limits.seats, 'seats')],
  ['seats', characterFault],
  ['characters', characterFault],
  ['checks', checkFault],
  ['savedCalls', ({ savedCalls }) => over(savedCalls.length, limits.savedCalls, 'saved calls')],
  ['savedContests', ({ savedContests }) => over(savedContests.length, limits.savedCalls, 'saved contests')],
  ['stash', ({ stash }) => over(stash.length, limits.items, 'kinds of item')],
  ['requests', ({ requests }) => over(requests.length, limits.seats * (limits.requestsPerSeat + 1), 'requests')],
  ['handouts', ({ handouts }) => over(countOf(handouts), limits.handouts, 'scenes and handouts')],
  ['pictures', (table) => over(pictureBytes(table), limits.tablePictureBytes, 'bytes of pictures')],
  ['pictures', ({ pictures }) => over(countOf(pictures), limits.pictures, 'pictures')],
  ['clocks', ({ clocks }) => over(clocks.length, limits.clocks, 'clocks')],
  ['boundaries', ({ boundaries }) => over(boundaries.length, limits.boundaries, 'lines and veils')],
  [
    'fight',
    ({ fight, characters }) =>
      fight !== null &&
      !(fight.order.includes(fight.turn) && fight.order.every((id) => characters[id])) &&
      'Its turn order names a character that is not there.',
  ],
];

/** `evolve` for an entry that nobody vouches for. */
export function replay(before: Table, entry: Entry): Table | Refused {
  if (entry.lines.some(({ line }) => line.at !== entry.at))
    return refuse('invalid', 'A line of it has another time.', 'entry-misfit');
  if ((before.length === 0) !== entry.events.some(({ type }) => type === 'tableStarted')) {
    return refuse('invalid', 'A table starts in its first entry, and only there.', 'entry-misfit');
  }
  try {
    const table = evolve(before, entry);
    for (const [part, faultIn] of invariants) {
      const fault = (table[part] !== before[part] || before.length === 0) && faultIn(table);
      if (fault) return refuse('invalid', fault, 'entry-misfit');
    }
    return table;
  } catch (error) {
    if (error instanceof Misfit) return refuse('invalid', error.message, 'entry-misfit');
    throw error;
  }
}
