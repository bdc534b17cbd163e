import { matchesFilter, type FeedFilter, type FeedPage, type Id, type Line } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import type { Entry, ReadLog } from '../log/entry';
import type { Table } from '../table';
import { linesFor } from './history';

const STRETCH = 200;

export interface FeedQuery extends FeedFilter {
  /** The oldest line that the reader has. Without it, the page ends with the latest line. */
  before?: Id;
  /** That line's time, which saves reading all that came after it. */
  at?: number;
}

async function stretchOf(read: ReadLog, from: number, to: number) {
  const entries: Entry[] = [];
  for await (const entry of read(from, to)) entries.push(entry);
  return entries;
}

/** The position of the last entry at or before a time. Entries are in order of time. */
async function positionAt(table: Table, read: ReadLog, at: number) {
  let [low, high] = [0, table.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const [entry] = await stretchOf(read, middle, middle);
    if (entry && entry.at <= at) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Reads the log backwards. It goes by lines and times, since a position would count the secrets in between. */
export async function feedBefore(table: Table, seat: Id, query: FeedQuery, read: ReadLog): Promise<FeedPage> {
  const { before, at } = query;
  const lines: Line[] = [];
  let isPast = before === undefined;
  for (let to = at === undefined ? table.length : await positionAt(table, read, at); to > 0; to -= STRETCH) {
    const entries = await stretchOf(read, Math.max(1, to - STRETCH + 1), to);
    for (const line of entries.flatMap((entry) => linesFor(table, seat, entry)).reverse()) {
      // The line that is asked for may have been removed since.
      isPast ||= at !== undefined && line.at < at;
      if (isPast && matchesFilter(table.ruleset, query, line)) {
        if (lines.length === limits.recentLines) return { lines: lines.reverse(), more: true };
        lines.push(line);
      }
      isPast ||= line.id === before;
    }
  }
  return { lines: lines.reverse(), more: false };
}
