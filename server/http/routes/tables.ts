import { longTextsOf, withoutLongTexts, type Id, type Texts } from '@plotpoint/protocol';
import { startBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, limits, refuse } from '@plotpoint/rules';
import { rulesetFrom } from '@plotpoint/rules/schemas';
import { blankTable, ownView, previewFor, reopenTable, startTable, viewFor, withAllMarks } from '@plotpoint/table';
import { adventureFor, shippedAdventure } from '../../adventures/shipped';
import { backupOf } from '../../files/backup';
import { downloadHeaders, streamOf } from '../../files/download';
import { restore } from '../../files/restore';
import { Vanished } from '../../rooms/entries';
import { chunksOf, jsonOf } from '../body';
import { foundTable } from '../founding';
import { CACHED_FOR_GOOD, TABLE, type Route, type SeatedExchange } from '../route';
import { presetNamed } from './files';

/** A table that was restored from a backup without one of its pictures still lists it. Any other gap is new. */
export async function pictureOf({ store, rooms, tableId }: SeatedExchange, id: Id) {
  const bytes = await store.picture(tableId, id);
  if (bytes || (await rooms.at(tableId).read(({ pictures }) => id in pictures)) === true) return bytes;
  throw new Vanished();
}

export const tableRoutes: Route[] = [
  {
    method: 'POST',
    path: '/api/tables',
    permission: 'founder',
    async answer(exchange) {
      const body = await jsonOf(exchange.request, startBodySchema);
      if (isRefused(body)) return body;
      const ruleset = typeof body.ruleset === 'string' ? presetNamed(body.ruleset) : rulesetFrom(body.ruleset);
      if (isRefused(ruleset)) return ruleset;
      const forDemo = body.demo && body.ruleset === ruleset.id ? adventureFor(ruleset.id) : undefined;
      const shipped = body.adventure === undefined ? forDemo : shippedAdventure(body.adventure);
      if (isRefused(shipped)) return refuse('invalid', shipped.refusal.message, shipped.refusal.reason, ['adventure']);
      return foundTable(exchange, 'A table was started', () => ({
        table: blankTable,
        open: (hash, context) => startTable({ ...body, ruleset, adventure: shipped?.adventure }, hash, context),
      }));
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/view`,
    permission: 'seat',
    isCompressed: true,
    answer({ rooms, tableId, table, seat, query }) {
      const viewer = query.get('as') ?? seat.id;
      if (viewer !== seat.id && seat.role !== 'gm') {
        return refuse('forbidden', "Only the GM can look at another seat's view.", 'gm-only');
      }
      const view = (viewer === seat.id ? viewFor : previewFor)(table, viewer, rooms.at(tableId).online);
      if (isRefused(view)) return view;
      return { body: query.get('texts') === 'short' ? withoutLongTexts(view) : view };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/texts`,
    permission: 'seat',
    isCompressed: true,
    isCostly: () => true,
    answer: ({ table, seat }) => ({
      body: Object.fromEntries(longTextsOf(ownView(table, seat.id).handouts)) satisfies Texts,
    }),
  },
  {
    method: 'GET',
    path: `${TABLE}/texts/:digest`,
    permission: 'seat',
    isCompressed: true,
    answer({ table, seat, param }) {
      const text = longTextsOf(ownView(table, seat.id).handouts).get(param('digest'));
      if (text === undefined) return refuse('not-found', 'No handout here has that text.', 'no-such-text');
      return { headers: CACHED_FOR_GOOD, body: { [param('digest')]: text } satisfies Texts };
    },
  },
  {
    method: 'DELETE',
    path: TABLE,
    permission: 'gm',
    async answer({ rooms, tableId, log }) {
      const done = await rooms.at(tableId).erase();
      if (isRefused(done)) return done;
      log.info({ table: tableId }, 'A table was deleted');
      return { body: {} };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/backup`,
    permission: 'gm',
    isCostly: () => true,
    async answer(exchange) {
      const { entries } = exchange;
      const table = await withAllMarks(exchange.table, entries);
      const lines = backupOf({ table, entries: entries(), picture: (id) => pictureOf(exchange, id) });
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
    answer(exchange) {
      const { storageBytes } = exchange.settings;
      // A table's history has no limit, so a host must be able to make room for any backup.
      const limit = limits.backupBytes + Math.max(0, storageBytes - limits.serverBytes);
      return foundTable(exchange, 'A table was restored', async (draft) => {
        const table = await restore(draft, storageBytes, chunksOf(exchange.request, limit, 'backup'));
        return isRefused(table) ? table : { table, open: (hash, context) => reopenTable(table, hash, context) };
      });
    },
  },
];
