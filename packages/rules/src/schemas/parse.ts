import { z } from 'zod';
import { refuse, type Refused } from '../refusal';
import { figure, quoted } from '../text';

const kinds: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'an object',
  record: 'an object',
  boolean: 'true or false',
};

/** Completes "The field …" for the faults that a schema does not word itself. */
const wordFault: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${kinds[issue.expected] ?? `a ${issue.expected}`}`;
    case 'too_big':
      return `is over the limit of ${figure(Number(issue.maximum))}`;
    case 'too_small':
      return `must have at least ${figure(Number(issue.minimum))}`;
    case 'invalid_value':
      return `must be ${issue.values.map(String).join(' or ')}`;
    case 'invalid_key':
      return 'is not an id';
    default:
      return 'is not valid';
  }
};

export const placeOf = (path: PropertyKey[]) =>
  path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key).slice(0, 80)}`))
    .join('');

const valueAt = (root: unknown, path: PropertyKey[]) =>
  path.reduce<unknown>(
    (value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : undefined),
    root,
  );

function describe({ code, path, message }: z.core.$ZodIssue, root: unknown, subject: string) {
  if (path.length === 0) return `The ${subject} ${message}.`;
  const place = `In the ${subject}, ${placeOf(path)}`;
  const value = valueAt(root, path);
  if (value === undefined) return `${place} is missing.`;
  if (value === null) return `${place} ${message}, not null.`;
  if (code === 'custom' || typeof value === 'object') return `${place} ${message}.`;
  if (typeof value !== 'string') return `${place} ${message}, not ${quoted(JSON.stringify(value))}.`;
  // “7” would look like just what was asked for.
  const isLookalike = code === 'invalid_type' && /^(?:-?\d+|true|false)$/.test(value);
  return `${place} ${message}, not ${isLookalike ? 'the text ' : ''}${quoted(value)}.`;
}

const reasons: Record<string, string> = { invalid_type: 'wrong-type', too_big: 'too-big', too_small: 'too-small' };

/** A check of our own may give its `reason`, and its words for a form, in its `params`. */
function paramOf(issue: z.core.$ZodIssue, name: 'reason' | 'atField') {
  const value: unknown = issue.code === 'custom' ? issue.params?.[name] : undefined;
  return typeof value === 'string' ? value : undefined;
}

/** "This is over the limit", said of a list, would be read as being about a value in it. */
function atFieldOf(issue: z.core.$ZodIssue) {
  if (issue.code === 'too_big' && issue.origin === 'array')
    return `There is room for ${figure(Number(issue.maximum))}.`;
  if (issue.code === 'too_small' && issue.origin === 'array') return `Give at least ${figure(Number(issue.minimum))}.`;
  return paramOf(issue, 'atField') ?? `This ${issue.message}.`;
}

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** On first use, so that a server starts without compiling the many schemas that it may never need. */
function compiledOf<Schema extends z.ZodType>(schema: Schema) {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return compiled.get(schema) as Schema;
}

/** Parses unchecked input, or refuses it with the place and the cause. `subject` is what it is, such as "command". */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  subject: string,
): z.output<Schema> | Refused {
  const { data, success } = compiledOf(schema).safeParse(input);
  if (success) return data;
  // Only now with our wording, since handing it in slows every parse.
  const first = schema.safeParse(input, { error: wordFault }).error?.issues[0];
  if (!first) return refuse('invalid', `The ${subject} is not valid.`, 'not-valid');
  const isMissing = first.path.length > 0 && valueAt(input, first.path) === undefined;
  const reason = isMissing ? 'missing' : (paramOf(first, 'reason') ?? reasons[first.code] ?? 'not-valid');
  // A key is the sender's own text, and must not make a huge refusal.
  const path = first.path.map((key) => (typeof key === 'number' ? key : String(key).slice(0, 80)));
  const atField = isMissing ? 'This is needed.' : atFieldOf(first);
  return { refusal: { code: 'invalid', message: describe(first, input, subject), reason, path, atField } };
}
