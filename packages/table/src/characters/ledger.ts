import type { Id, Ledger, LedgerRow } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import { isGm } from '../act';
import type { Entry } from '../log/entry';
import type { Table } from '../table';
import { viewerOf } from '../view';
import { findCharacter } from './access';

export const touchesLedger = ({ events }: Entry, id: Id) =>
  events.some(
    (event) =>
      (event.type === 'purseChanged' || (event.type === 'characterChanged' && event.changes.shown)) &&
      event.character === id,
  );

/**
 * `entries` is the log that `table` was made from, or those of its entries that touch this ledger.
 * For players, all that happened while the character was secret is one row, dated when it was shown.
 */
export async function ledgerOf(table: Table, by: Id, id: Id, entries: AsyncIterable<Entry>): Promise<Ledger | Refused> {
  const seat = viewerOf(table, by);
  const character = findCharacter({ table, seat }, id);
  if (isRefused(character)) return character;

  const rows: LedgerRow[] = [];
  let unseen = 0;
  for await (const { at, events, lines } of entries) {
    // An undo names what it undoes, in words that players may never have been told.
    const isUntold = !isGm(seat) && lines.some((told) => told.line.kind === 'undo' && told.for);
    for (const event of events) {
      if (event.type === 'characterChanged' && event.character === id && event.changes.shown && unseen !== 0) {
        rows.push({ at, kind: rows.length > 0 ? 'edit' : 'start', points: unseen, why: 'Came into view' });
        unseen = 0;
      }
      if (event.type !== 'purseChanged' || event.character !== id) continue;
      const { kind, points, about } = event;
      const why = isUntold ? 'Undo of something out of view' : event.why;
      const struck = about !== undefined && table.marks[about] === 'struck' ? true : undefined;
      if (event.secret && !isGm(seat)) unseen += points;
      else rows.push({ at, kind, points, by: event.by, why, struck });
    }
  }
  return { rows };
}
