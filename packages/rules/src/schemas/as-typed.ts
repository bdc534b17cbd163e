import { z } from 'zod';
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

/**
 * Respells a hand-edited file as its schema expects: `"+2"` for a number, `"Name"` for a key, `"True"` for a flag.
 * What it cannot respell it leaves, for the schema to refuse.
 */
export function asTyped(schema: z.core.$ZodType, value: unknown, isAttribute: IsAttribute = () => true): unknown {
  const inner = (part: z.core.$ZodType, item: unknown) => asTyped(part, item, isAttribute);
  if (schema instanceof z.ZodPipe) return inner(schema.out, value);
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault
  ) {
    return inner(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) return value.map((item) => inner(schema.element, item));
  if (schema instanceof z.ZodObject && isObject(value)) {
    const shape: Record<string, z.core.$ZodType> = schema.shape;
    const fields = Object.entries(shape).flatMap(([key, field]) => {
      const found = key in value ? key : Object.keys(value).find((other) => spelling(other) === spelling(key));
      // null stands for "not given": every nullable field has null as its default.
      return found === undefined || value[found] === null ? [] : [[key, inner(field, value[found])] as const];
    });
    return Object.fromEntries(fields);
  }
  if (schema instanceof z.ZodRecord && isObject(value)) {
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
