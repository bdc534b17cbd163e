import { isRefused } from '@plotpoint/rules';
import { addScreen, issueLink } from '@plotpoint/table';
import { seated, TABLE, type Route } from '../route';

export const seatRoutes: Route[] = [
  {
    method: 'POST',
    path: `${TABLE}/seats/:seat/link`,
    permission: 'gm',
    async answer({ act, tableId, seat, param, intention }) {
      const done = await act((table, context) => issueLink(table, seat.id, param('seat'), intention.hash, context));
      return isRefused(done) ? done : seated(tableId, param('seat'), intention);
    },
    // A GM who renews their own link, and never hears the answer, would be locked out.
    repeat: ({ param }, intention) => seated(param('table'), param('seat'), intention),
  },
  {
    method: 'POST',
    path: `${TABLE}/screens`,
    permission: 'gm',
    async answer({ act, tableId, seat, intention }) {
      const done = await act((table, context) => addScreen(table, seat.id, intention.hash, context));
      return isRefused(done) ? done : seated(tableId, done.created, intention);
    },
  },
];
