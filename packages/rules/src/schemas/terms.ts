import { z } from 'zod';
import { limits } from '../limits';
import { signedSchema, text } from './fields';

/** What a character brings to a check, each term by name. */
export const termsSchema = z.object({
  /** The stat's name, if one applies. */
  label: text(limits.reasonLength).optional(),
  score: signedSchema,
  modifier: signedSchema,
  bonus: signedSchema,
  /** Why no points can be spent. An untrained attempt cannot even be made. */
  bar: z.enum(['untrained', 'unspendable']).optional(),
});

/** Why an attempt ended as it did, where the sum does not say it. */
export const becauseSchema = z.enum([
  'untrained',
  'unspendable',
  'over-cap',
  'declined',
  'not-needed',
  'changed',
  'left',
]);

/** What the points that were spent on an attempt have bought. */
export interface Bought {
  bonus?: number;
  dice?: number;
  rerolls?: number;
}

export type Terms = z.infer<typeof termsSchema>;
export type Because = z.infer<typeof becauseSchema>;
