import { z } from 'zod';
import { limits } from '../limits';
import type { FieldPath } from '../refusal';
import { slugSchema } from './fields';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const spelling = (key: string) => key.toLowerCase().replace(/[\s_-]/g, '');

/** Only whole numbers: `1,000` and `1.000` mean different things in different places, so they stay text and are refused. */
function numberFrom(typed: string) {
  const plain = typed.trim().replace(/^[−–]/, '-');
  return /^[+-]?\d+(\.0{1,2})?$/.test(plain) ? Number(plain) : typed;
}

/** Whether a key names an attribute. Every record in our files holds scores by attribute. */
export type IsAttribute = (key: string) => boolean;

/** A list or a set of scores that is too long, found before any of it is read. */
export class Overlong extends Error {
  readonly path: FieldPath;
  readonly limit: number;

  constructor(path: FieldPath, limit: number) {
    super(`More than ${limit} items.`);
    this.path = path;
    this.limit = limit;
  }
}

const mostItemsOf = ({ def }: z.ZodArray) =>
  def.checks?.find((check) => check instanceof z.core.$ZodCheckMaxLength)?._zod.def.maximum ?? Infinity;

/** A null can stand for empty text or an empty list. In place of a number, a flag or a word it could mean anything. */
function takesNull(field: z.core.$ZodType) {
  const { success, data } = z.safeParse(field, undefined);
  const isEmpty =
    data === undefined || data === '' || (typeof data === 'object' && Object.keys(data ?? {}).length === 0);
  return success && isEmpty && ![1, true].some((sample) => z.safeParse(field, sample).success);
}

/**
 * Respells a hand-edited file as its schema expects: `"+2"` for a number, `"Name"` for a key, `"True"` for a flag.
 * What it cannot respell it leaves, for the schema to refuse.
 */
export function asTyped(
  schema: z.core.$ZodType,
  value: unknown,
  isAttribute: IsAttribute = () => true,
  path: FieldPath = [],
): unknown {
  const inner = (part: z.core.$ZodType, item: unknown, ...keys: FieldPath) =>
    asTyped(part, item, isAttribute, [...path, ...keys]);
  if (schema instanceof z.ZodPipe) return inner(schema.out, value);
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault
  ) {
    return inner(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    if (value.length > mostItemsOf(schema)) throw new Overlong(path, mostItemsOf(schema));
    return value.map((item, index) => inner(schema.element, item, index));
  }
  if (schema instanceof z.ZodObject && isObject(value)) {
    const shape: Record<string, z.core.$ZodType> = schema.shape;
    const fields = Object.entries(shape).flatMap(([key, field]) => {
      const found = key in value ? key : Object.keys(value).find((other) => spelling(other) === spelling(key));
      if (found === undefined || (value[found] === null && takesNull(field))) return [];
      return [[key, inner(field, value[found], key)] as const];
    });
    return Object.fromEntries(fields);
  }
  if (schema instanceof z.ZodRecord && isObject(value)) {
    if (Object.keys(value).length > limits.skills) throw new Overlong(path, limits.skills);
    const scores = Object.entries(value)
      .map(([key, item]) => [String(inner(schema.keyType, key)), inner(schema.valueType, item)] as const)
      // A remark among the scores is an unknown key like any other. An unknown score is not, as it would be lost.
      .filter(([key, item]) => typeof item === 'number' || isAttribute(key));
    return Object.fromEntries(scores);
  }
  if (schema instanceof z.ZodString && typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value;

  const word = value.trim().toLowerCase();
  if (schema instanceof z.ZodNumber) return numberFrom(value);
  if (schema instanceof z.ZodBoolean && (word === 'true' || word === 'false')) return word === 'true';
  if (schema instanceof z.ZodEnum || Object.is(schema, slugSchema)) return word;
  return value;
}
