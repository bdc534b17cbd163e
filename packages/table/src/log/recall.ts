import type { Command, Id } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import { checkWithId, latestOf, standsFor } from '../checks/check';
import { blankTable, type Table } from '../table';
import type { Entry, ReadLog } from './entry';
import type { Event } from './events';
import { withEvents } from './evolve';

const STRETCH = 100;

/** The log from position `from` back to its start. */
export async function* entriesBackFrom(read: ReadLog, from: number): AsyncGenerator<Entry> {
  for (let to = from; to > 0; to -= STRETCH) {
    const entries: Entry[] = [];
    for await (const entry of read(Math.max(1, to - STRETCH + 1), to)) entries.push(entry);
    yield* entries.reverse();
  }
}

/** A search back through the log. `take` is handed each entry, newest first, until it says that it has enough. */
interface Search {
  found: Entry[];
  take: (entry: Entry) => boolean;
}

function searchForLine(id: Id): Search {
  const found: Entry[] = [];
  return { found, take: (entry) => entry.lines.some(({ line }) => line.id === id) && found.push(entry) > 0 };
}

/** The check that an event is about. */
const checkIdOf = (event: Event) =>
  'check' in event ? (typeof event.check === 'string' ? event.check : event.check.id) : undefined;

const startsCheck = (event: Event, id: Id): event is Extract<Event, { type: 'checkCalled' }> =>
  event.type === 'checkCalled' && standsFor(event.check, id);

/** Goes back to its call, unless more checks than can be undone have been called since anything happened to it. */
function searchForCheck(id: Id): Search {
  const found: Entry[] = [];
  let calls = 0;
  let isSighted = false;
  function take(entry: Entry) {
    const events = entry.events.filter((event) => checkIdOf(event) !== undefined);
    if (events.length > 0) found.unshift({ ...entry, events, lines: [] });
    if (events.some((event) => startsCheck(event, id))) return true;
    isSighted ||= events.some((event) => checkIdOf(event) === id);
    calls += events.filter(({ type }) => type === 'checkCalled').length;
    return !isSighted && calls > limits.undoable;
  }
  return { found, take };
}

/** What a command needs that the table no longer holds. Most need nothing. */
export function searchFor({ seats, checks, changes }: Table, seat: Id, command: Command): Search | undefined {
  if (seats[seat]?.role !== 'gm') return undefined;
  if (command.type === 'removeLine') return searchForLine(command.line);
  const target = targetOf(command);
  if (target === undefined || latestOf(checks, target) || changes.some(({ id }) => id === target)) return undefined;
  return searchForCheck(target);
}

const targetOf = (command: Command) =>
  command.type === 'undo' ? command.target : command.type === 'revealCheck' ? command.check : undefined;

/** The events that bring the target of a command back to the table. */
export function recalling(command: Command, recalled: Entry[] = []): Event[] {
  const target = targetOf(command);
  if (target === undefined) return [];
  const events = recalled.flatMap((entry) => entry.events);
  const id = events.findLast((event) => startsCheck(event, target))?.check.id;
  if (id === undefined) return [];
  const story = events.filter((event) => checkIdOf(event) === id);
  const check = checkWithId(withEvents(blankTable, story).checks, id);
  return check ? [{ type: 'checkRecalled', check }] : [];
}

/** Reads what `decide` is to be given as its context's `recalled`. */
export async function recall(table: Table, seat: Id, command: Command, read: ReadLog): Promise<Entry[] | undefined> {
  const search = searchFor(table, seat, command);
  if (search) for await (const entry of entriesBackFrom(read, table.length)) if (search.take(entry)) break;
  return search?.found;
}
