import type { Id } from '@plotpoint/protocol';
import { isRefused, limits } from '@plotpoint/rules';
import { reopenTable } from '@plotpoint/table';
import { backupOf } from '../../files/backup';
import { downloadHeaders, streamOf } from '../../files/download';
import { restore } from '../../files/restore';
import { linesOf } from '../../files/text-lines';
import { Vanished } from '../../rooms/entries';
import { chunksOf } from '../body';
import { foundTable } from '../founding';
import { TABLE, type Route, type SeatedCall } from '../route';

/** A table that was restored from a backup without one of its pictures still lists it. Any other gap is new. */
async function pictureOf({ store, rooms, tableId }: SeatedCall, id: Id) {
  const bytes = await store.picture(tableId, id);
  if (bytes || (await rooms.at(tableId).read(({ pictures }) => id in pictures)) === true) return bytes;
  throw new Vanished();
}

export const backupRoutes: Route[] = [
  {
    method: 'GET',
    path: `${TABLE}/backup`,
    permission: 'gm',
    answer(call) {
      const { table, entries } = call;
      const lines = backupOf({ table, entries: entries(), picture: (id) => pictureOf(call, id) });
      const day = new Date().toISOString().slice(0, 10);
      return {
        headers: downloadHeaders(table.name, `${day}.plotpoint`, 'application/x-ndjson; charset=utf-8'),
        body: streamOf(lines),
      };
    },
  },
  {
    method: 'POST',
    path: '/api/restore',
    permission: 'founder',
    answer(call) {
      const { storageBytes } = call.settings;
      // A table's history has no limit, so a host must be able to make room for any backup.
      const limit = limits.backupBytes + Math.max(0, storageBytes - limits.serverBytes);
      return foundTable(call, 'A table was restored', async (draft) => {
        const table = await restore(draft, storageBytes, linesOf(chunksOf(call.request, limit, 'backup')));
        return isRefused(table) ? table : { table, open: (hash, context) => reopenTable(table, hash, context) };
      });
    },
  },
];
