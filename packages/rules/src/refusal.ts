export type RefusalCode =
  | 'invalid'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'against-rules'
  | 'rate-limited'
  | 'unavailable';

/** The keys that lead to a field of a command or a file, such as `['ruleset', 'attributes', 7, 'minimum']`. */
export type FieldPath = (string | number)[];

export interface Refusal {
  code: RefusalCode;
  /** A sentence for a person. */
  message: string;
  /** The cause, for a program: `name-taken`. Each code has many. */
  reason: string;
  /** The field that is at fault, if it is one field. */
  path?: FieldPath;
  /** Where `message` spells out the path: the same fault as a form says it beside the field. */
  atField?: string;
}

/** What a function returns in place of its result when it says no. An exception is a bug or an outage. */
export interface Refused {
  refusal: Refusal;
}

export const refuse = (code: RefusalCode, message: string, reason: string, path?: FieldPath): Refused => ({
  refusal: { code, message, reason, ...(path && { path }) },
});

/** The same refusal, laid at a field. A path that it has already goes on from there. */
export const refusedAt = ({ refusal }: Refused, ...path: FieldPath): Refused => ({
  refusal: { ...refusal, path: [...path, ...(refusal.path ?? [])] },
});

export const isRefused = (result: unknown): result is Refused =>
  typeof result === 'object' && result !== null && 'refusal' in result;
