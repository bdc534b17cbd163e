import { isRefused } from '@plotpoint/rules';
import { addScreen, issueLink } from '@plotpoint/table';
import { newPass, seated } from '../../rooms/secrets';
import { TABLE, type Route } from '../route';

export const seatRoutes: Route[] = [
  {
    method: 'POST',
    path: `${TABLE}/seats/:seat/link`,
    permission: 'gm',
    async answer({ act, tableId, seat, param }) {
      const { token, hash } = newPass();
      const done = await act((table, context) => issueLink(table, seat.id, param('seat'), hash, context));
      return isRefused(done) ? done : { status: 201, body: seated(tableId, param('seat'), token) };
    },
  },
  {
    method: 'POST',
    path: `${TABLE}/screens`,
    permission: 'gm',
    async answer({ act, tableId, seat }) {
      const { token, hash } = newPass();
      const done = await act((table, context) => addScreen(table, seat.id, hash, context));
      return isRefused(done) ? done : { status: 201, body: seated(tableId, done.created, token) };
    },
  },
];
