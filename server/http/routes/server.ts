import type { ServerInfo } from '@plotpoint/protocol';
import { presets } from '@plotpoint/rules/presets';
import { adventureOffers } from '../../adventures/shipped';
import { STORE_DOWN } from '../../refusals';
import { isTunnelled } from '../../share/door';
import { mayFound } from '../permissions';
import type { Route } from '../route';

export const serverRoutes: Route[] = [
  { method: 'GET', path: '/livez', permission: 'anyone', answer: () => ({ body: {} }) },
  // Over HTTP/2 a refusal is cut off with the upload that it refuses, so a page asks here first.
  { method: 'GET', path: '/api/passphrase', permission: 'founder', answer: () => ({ body: {} }) },
  {
    method: 'GET',
    path: '/healthz',
    permission: 'anyone',
    answer: async ({ health }) => ((await health.check()) ? { body: { store: 'up' } } : STORE_DOWN),
  },
  {
    method: 'GET',
    path: '/api/server',
    permission: 'anyone',
    answer(exchange) {
      const { settings, networkUrl, publicUrl } = exchange;
      const tunnel = exchange.tunnel();
      // The host's own network, and what cloudflared says of it, are not for strangers.
      const isOutside = isTunnelled(exchange.request);
      return {
        body: {
          address: publicUrl() ?? (isOutside ? undefined : networkUrl()),
          networkAddress: tunnel?.address && !isOutside ? (settings.publicUrl ?? networkUrl()) : undefined,
          isPublic: publicUrl() !== undefined,
          needsPassphrase: settings.passphrase !== undefined,
          canStart: mayFound(exchange),
          sharing: tunnel && { status: tunnel.status, cause: isOutside ? undefined : tunnel.cause },
          presets: presets.map(({ id, name, description }) => ({ id, name, description })),
          adventures: adventureOffers,
        } satisfies ServerInfo,
      };
    },
  },
];
