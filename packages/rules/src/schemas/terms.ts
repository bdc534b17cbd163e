import { z } from 'zod';
import { limits } from '../limits';
import { scoreSchema, text, whole } from './fields';

const adjustment = whole(-limits.score, limits.score);

/** What a character brings to a check, each term by name. */
export const termsSchema = z.object({
  /** The stat's name, if one applies. */
  label: text(limits.reasonLength).optional(),
  score: scoreSchema,
  modifier: adjustment,
  bonus: adjustment,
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

export type Terms = z.infer<typeof termsSchema>;
export type Because = z.infer<typeof becauseSchema>;
