import { z } from 'zod';
import { limits } from '../limits';
import { figure, lengthOf } from '../text';

export const whole = (min: number, max: number) => {
  const error = `must be a whole number from ${figure(min)} to ${figure(max)}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
};

const atMost = (length: number) =>
  z.refine<string>((value) => value.length <= length || lengthOf(value) <= length, {
    error: `is over the limit of ${figure(length)} characters`,
    params: { reason: 'too-long' },
  });

const notBlank = z.refine<string>((value) => value.trim() !== '', {
  error: 'must not be empty',
  params: { reason: 'missing' },
});

/** Free text, kept exactly as it was typed. */
export const text = (length: number) => z.string().check(atMost(length));

export const filledText = (length: number) => text(length).check(notBlank);

export const nameSchema = z
  .string()
  .trim()
  .check(notBlank, atMost(limits.nameLength))
  .refine((value) => !/\p{Cc}/u.test(value), { error: 'must be one line of text' });

export const scoreSchema = whole(0, limits.score);
/** How far below 0 a score or a difficulty may go is for each ruleset to say. */
export const signedSchema = whole(-limits.score, limits.score);
export const purseSchema = whole(0, limits.purse);

/** The stable id of something in a ruleset. It is used as an object key, so it may not be one that objects inherit. */
export const slugSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,79}$/, { error: 'must be lower-case letters, digits and dashes' })
  .refine((value) => !(value in Object.prototype), { error: 'is a reserved word' });

export const named = { id: slugSchema, name: nameSchema };
export const sentence = text(limits.reasonLength).default('');
export const list = <Item extends z.ZodType>(item: Item, most: number) => z.array(item).max(most).default([]);

/** zod drops a `__proto__` key without a word, so keys are checked before it sees them. */
export const keyedBy = <Key extends z.ZodString, Value extends z.ZodType>(key: Key, value: Value) =>
  z.preprocess(
    (input, context) => {
      if (typeof input === 'object' && input !== null && Object.hasOwn(input, '__proto__')) {
        context.addIssue({ code: 'custom', message: 'is a reserved word', path: ['__proto__'] });
      }
      return input;
    },
    z.record(key, value),
  );
