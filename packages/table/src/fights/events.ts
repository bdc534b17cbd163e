import { clockSchema, ids, idSchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { dropping, putting } from '../kernel/by-id';
import { bareEvent, event } from '../kernel/log';

const turnOrderSchema = z.object({
  round: whole(1, Number.MAX_SAFE_INTEGER),
  turn: idSchema,
  order: ids(1, limits.characters),
});

export type TurnOrder = z.infer<typeof turnOrderSchema>;

export const fightEvents = {
  turnsChanged: event({ fight: turnOrderSchema }, (_, { fight }) => ({ fight })),

  fightEnded: bareEvent(() => ({ fight: null })),

  clockSet: event({ clock: clockSchema }, ({ clocks }, { clock }) => ({ clocks: putting(clocks, clock) })),

  clockDeleted: event({ clock: idSchema }, ({ clocks }, { clock }) => ({ clocks: dropping(clocks, clock) })),
};
