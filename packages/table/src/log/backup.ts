import { isRemoved } from '../feed/history';
import type { Table } from '../table';
import type { Entry } from './entry';
import type { Event } from './events';

/** The event that opens or withdraws a contest says all that this one did, so only an open contest misses it. */
const sealsABid = (event: Event) => event.type === 'attemptChanged' && event.attempt.sealed !== undefined;

/** An entry as it goes into a backup, which the GM can read. Only servers that follow the table need its `records`. */
export const forBackup = (table: Table, { version, at, events, lines }: Entry): Entry => ({
  version,
  at,
  events: events.filter((event) => !sealsABid(event)),
  lines: lines.filter(({ line }) => !isRemoved(table, line)),
});
