import { clockSchema, stored } from '@plotpoint/protocol/schemas';
import { dropping, putting } from '../kernel/by-id';
import { bareEvent, event } from '../kernel/log';
import { turnOrderSchema } from './state';

export const fightEvents = {
  turnsChanged: event({ fight: turnOrderSchema }, (_, { fight }) => ({ fight })),

  fightEnded: bareEvent(() => ({ fight: null })),

  clockSet: event({ clock: clockSchema }, ({ clocks }, { clock }) => ({ clocks: putting(clocks, clock) })),

  clockDeleted: event({ clock: stored.id }, ({ clocks }, { clock }) => ({ clocks: dropping(clocks, clock) })),
};
