import { startBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, refuse } from '@plotpoint/rules';
import { rulesetFrom } from '@plotpoint/rules/schemas';
import { blankTable, previewFor, startTable, viewFor } from '@plotpoint/table';
import { jsonOf } from '../body';
import { foundTable } from '../founding';
import { TABLE, type Route } from '../route';
import { presetNamed } from './files';

export const tableRoutes: Route[] = [
  {
    method: 'POST',
    path: '/api/tables',
    permission: 'founder',
    async answer(call) {
      const body = await jsonOf(call.request, startBodySchema);
      if (isRefused(body)) return body;
      const ruleset = typeof body.ruleset === 'string' ? presetNamed(body.ruleset) : rulesetFrom(body.ruleset);
      if (isRefused(ruleset)) return ruleset;
      return foundTable(call, 'A table was started', () => ({
        table: blankTable,
        open: (hash, context) => startTable({ ...body, ruleset }, hash, context),
      }));
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/view`,
    permission: 'seat',
    answer({ rooms, tableId, table, seat, query }) {
      const viewer = query.get('as') ?? seat.id;
      const { online } = rooms.at(tableId);
      if (viewer === seat.id) return { body: viewFor(table, viewer, online) };
      if (seat.role !== 'gm') return refuse('forbidden', "Only the GM can look at another seat's view.", 'gm-only');
      const preview = previewFor(table, viewer, online);
      return isRefused(preview) ? preview : { body: preview };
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
];
