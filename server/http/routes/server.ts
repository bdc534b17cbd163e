import type { ServerInfo } from '@plotpoint/protocol';
import { presets } from '@plotpoint/rules/presets';
import { STORE_DOWN } from '../../refusals';
import type { Route } from '../route';

export const serverRoutes: Route[] = [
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
    answer: ({ settings: { publicUrl, passphrase }, networkUrl }) => ({
      body: {
        address: publicUrl ?? networkUrl(),
        isPublic: publicUrl !== undefined,
        needsPassphrase: passphrase !== undefined,
        presets: presets.map(({ id, name, description }) => ({ id, name, description })),
      } satisfies ServerInfo,
    }),
  },
];
