import { blankTable, type Table } from '../table';

/** Raise this whenever `Table` changes shape or a line is veiled differently. Older snapshots are then ignored. */
const PREFIX = 'table-2:';

/** A cache of the log's replay. It leaves out what is kept beside the log. */
export const snapshotOf = (table: Table) => PREFIX + JSON.stringify({ ...table, kept: undefined });

export function fromSnapshot(text: string): Table | undefined {
  if (!text.startsWith(PREFIX)) return undefined;
  try {
    return { ...blankTable, ...(JSON.parse(text.slice(PREFIX.length)) as Omit<Table, 'kept'>) };
  } catch {
    return undefined;
  }
}
