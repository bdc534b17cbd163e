import { matchesFilter, type FeedFilter, type FeedPage, type Id, type Line } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import type { Entry } from '../assembly/entry';
import type { Table } from '../assembly/table';
import { viewerOf } from '../kernel/audience';
import { entriesBackFrom, type ReadLog } from '../kernel/log';
import { lineFor } from './lines';

export const isRemoved = ({ marks }: Table, { kind, id }: Pick<Line, 'kind' | 'id'>) =>
  kind === 'say' && marks[id] === 'removed';

/** The table with the marks that it has filed in the log, as whatever reads old lines needs it. */
export async function withAllMarks(table: Table, read: ReadLog): Promise<Table> {
  let { marks, marksFiledAt: position } = table;
  while (position > 0) {
    const at = position;
    position = 0;
    for await (const { events } of read(at, at)) {
      const filed = events.find((event) => event.type === 'marksFiled');
      if (filed) [marks, position] = [{ ...filed.marks, ...marks }, filed.previous];
    }
  }
  return { ...table, marks, marksFiledAt: 0 };
}

/** The lines of any entry, however old, as a seat may now see them. */
export function linesFor(table: Table, seat: Id, { lines }: Entry): Line[] {
  const viewer = viewerOf(table, seat);
  return lines.flatMap((addressed) => {
    const line = lineFor(addressed, viewer);
    if (!line || isRemoved(table, line)) return [];
    return line.about !== undefined && table.marks[line.about] === 'struck' ? { ...line, struck: true } : line;
  });
}

export interface FeedQuery extends FeedFilter {
  /** The oldest line that the reader has. Without it, the page ends with the latest line. */
  before?: Id;
  /** That line's time, which saves reading all that came after it. */
  at?: number;
}

/** The position of the last entry at or before a time, as far as the entries are in order of time. */
async function positionAt(table: Table, read: ReadLog, at: number) {
  let [low, high] = [0, table.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    for await (const entry of read(middle, middle)) if (entry.at <= at) low = middle;
    if (low < middle) high = middle - 1;
  }
  return low;
}

/** Where a page ends: with the first `lines` lines of the entry at `position`, or all of them. */
interface End {
  position: number;
  lines?: number;
}

async function endOf(table: Table, seat: Id, { before, at }: FeedQuery, read: ReadLog): Promise<End> {
  const near = at === undefined ? table.length : await positionAt(table, read, at);
  if (before === undefined) return { position: near };
  const viewer = viewerOf(table, seat);
  async function search(from: number, isPast?: (entry: Entry) => boolean): Promise<End | undefined> {
    let position = from;
    for await (const entry of entriesBackFrom(read, from)) {
      const lines = entry.lines.findIndex((addressed) => addressed.line.id === before && lineFor(addressed, viewer));
      if (lines >= 0) return { position, lines };
      if (isPast?.(entry)) break;
      position--;
    }
    return undefined;
  }
  if (at === undefined) return (await search(table.length)) ?? { position: 0 };
  // The time misleads where a clock was corrected, and a restored table has lost its removed lines.
  const found = (await search(near, (entry) => entry.at !== at)) ?? (await search(table.length));
  return found ?? { position: await positionAt(table, read, at - 1) };
}

/** Reads the log backwards. It goes by lines and times, since a position would count the secrets in between. */
export async function feedBefore(current: Table, seat: Id, query: FeedQuery, read: ReadLog): Promise<FeedPage> {
  const table = await withAllMarks(current, read);
  const end = await endOf(table, seat, query, read);
  const lines: Line[] = [];
  let count = end.lines;
  for await (const entry of entriesBackFrom(read, end.position)) {
    for (const line of linesFor(table, seat, { ...entry, lines: entry.lines.slice(0, count) }).reverse()) {
      if (!matchesFilter(table.ruleset, query, line)) continue;
      if (lines.length === limits.recentLines) return { lines: lines.reverse(), more: true };
      lines.push(line);
    }
    count = undefined;
  }
  return { lines: lines.reverse(), more: false };
}
