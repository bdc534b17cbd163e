import { nameSchema } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { idSchema } from './fields';

export const startBodySchema = z.object({
  name: nameSchema,
  gmName: nameSchema,
  ruleset: z.union([z.string(), z.looseObject({})], { error: 'must be the id of a preset, or a whole ruleset' }),
  /** Seats a ready-made party, so that a GM who is alone can try the table. */
  demo: z.boolean().optional(),
  /** One of the adventures that ship, to be prepared at the table. A demo has its game's own. */
  adventure: z.string().optional(),
});

export const joinBodySchema = z.object({ invite: z.string(), name: nameSchema });

export const claimBodySchema = z.object({ invite: z.string(), seat: idSchema });

export const keepSeatBodySchema = z.object({ table: z.string(), token: z.string() });

export const pairBodySchema = z.object({ code: z.string() });

export type StartBody = z.infer<typeof startBodySchema>;
