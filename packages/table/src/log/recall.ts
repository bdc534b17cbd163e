import type { Command, Id } from '@plotpoint/protocol';
import type { Table } from '../table';
import type { Entry, ReadLog } from './entry';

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

/** What a command needs that the table no longer holds. Most need nothing. */
export function searchFor({ seats }: Table, seat: Id, command: Command): Search | undefined {
  if (command.type !== 'removeLine' || seats[seat]?.role !== 'gm') return undefined;
  const found: Entry[] = [];
  return { found, take: (entry) => entry.lines.some(({ line }) => line.id === command.line) && found.push(entry) > 0 };
}

/** Reads what `decide` is to be given as its context's `recalled`. */
export async function recall(table: Table, seat: Id, command: Command, read: ReadLog): Promise<Entry[] | undefined> {
  const search = searchFor(table, seat, command);
  if (search) for await (const entry of entriesBackFrom(read, table.length)) if (search.take(entry)) break;
  return search?.found;
}
