import type { Started } from '@plotpoint/protocol';
import { startBodySchema } from '@plotpoint/protocol/schemas';
import { isRefused, refuse } from '@plotpoint/rules';
import { rulesetFrom } from '@plotpoint/rules/schemas';
import { previewFor, startTable, viewFor } from '@plotpoint/table';
import { writeOf } from '../../rooms/entries';
import { contextFor, newId, newPass, seated } from '../../rooms/secrets';
import { withDraft } from '../../store/draft';
import { jsonOf } from '../body';
import { TABLE, type Route } from '../route';
import { presetNamed } from './files';

export const tableRoutes: Route[] = [
  {
    method: 'POST',
    path: '/api/tables',
    permission: 'founder',
    async answer({ request, store, log }) {
      const body = await jsonOf(request, startBodySchema);
      if (isRefused(body)) return body;
      const ruleset = typeof body.ruleset === 'string' ? presetNamed(body.ruleset) : rulesetFrom(body.ruleset);
      if (isRefused(ruleset)) return ruleset;

      const [table, { token, hash }] = [newId(), newPass()];
      const decision = startTable({ ...body, ruleset }, hash, contextFor(table));
      if (isRefused(decision)) return decision;
      await withDraft(store, table, async (draft) => {
        await draft.add(writeOf(decision));
        await draft.keep();
      });
      log.info({ table }, 'A table was started');
      const started: Started = { ...seated(table, decision.created, token), invite: decision.records.invite ?? '' };
      return { status: 201, body: started };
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
