import { clockSchema, stored } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { z } from 'zod';
import { dropping, putting } from '../kernel/by-id';
import { bareEvent, event } from '../kernel/log';

const turnOrderSchema = z.object({
  round: stored.whole(1, Number.MAX_SAFE_INTEGER),
  turn: stored.id,
  order: stored.ids(limits.characters, 1),
});

export type TurnOrder = z.infer<typeof turnOrderSchema>;

export const fightEvents = {
  turnsChanged: event({ fight: turnOrderSchema }, (_, { fight }) => ({ fight })),

  fightEnded: bareEvent(() => ({ fight: null })),

  clockSet: event({ clock: clockSchema }, ({ clocks }, { clock }) => ({ clocks: putting(clocks, clock) })),

  clockDeleted: event({ clock: stored.id }, ({ clocks }, { clock }) => ({ clocks: dropping(clocks, clock) })),
};
