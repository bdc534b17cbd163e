import { Readable } from 'node:stream';
import { isRefused, limits } from '@plotpoint/rules';
import { backupOf } from '../../files/backup';
import { downloadHeaders, inChunks } from '../../files/download';
import { restore } from '../../files/restore';
import { linesOf } from '../../files/text-lines';
import { chunksOf } from '../body';
import { TABLE, type Route } from '../route';

export const backupRoutes: Route[] = [
  {
    method: 'GET',
    path: `${TABLE}/backup`,
    permission: 'gm',
    answer({ store, tableId, table, entries }) {
      const lines = backupOf({ table, entries: entries(), picture: (id) => store.picture(tableId, id) });
      const day = new Date().toISOString().slice(0, 10);
      return {
        headers: downloadHeaders(table.name, `${day}.plotpoint`, 'application/x-ndjson; charset=utf-8'),
        body: Readable.from(inChunks(lines), { objectMode: false }),
      };
    },
  },
  {
    method: 'POST',
    path: '/api/restore',
    permission: 'founder',
    async answer({ request, store, settings, log }) {
      const started = await restore(
        store,
        settings.storageBytes,
        linesOf(chunksOf(request, limits.backupBytes, 'backup')),
      );
      if (isRefused(started)) return started;
      log.info({ table: started.table }, 'A table was restored');
      return { status: 201, body: started };
    },
  },
];
