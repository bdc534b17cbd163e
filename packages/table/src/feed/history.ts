import type { Id, Line } from '@plotpoint/protocol';
import type { Entry } from '../log/entry';
import type { Table } from '../table';
import { viewerOf } from '../view';
import { lineFor } from './told';

export const isRemoved = ({ marks }: Table, { kind, id }: Line) => kind === 'say' && marks[id] === 'removed';

/** The lines of any entry, however old, as a seat may now see them. */
export function linesFor(table: Table, seat: Id, { lines }: Entry): Line[] {
  const viewer = viewerOf(table, seat);
  return lines.flatMap((told) => {
    const line = lineFor(told, viewer);
    if (!line || isRemoved(table, line)) return [];
    return line.about !== undefined && table.marks[line.about] === 'struck' ? { ...line, struck: true } : line;
  });
}

export async function* historyFor(table: Table, seat: Id, entries: AsyncIterable<Entry>) {
  for await (const entry of entries) yield* linesFor(table, seat, entry);
}
