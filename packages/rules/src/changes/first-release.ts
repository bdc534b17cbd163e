import { isObject } from '../schemas/as-typed';
import type { Ruleset } from '../schemas/ruleset';

/** The fields that version 2 of a ruleset added at its top. */
const addedFields = [
  'buys',
  'hasDifficulty',
  'grades',
  'lowestDifficulty',
  'fixedWords',
  'lowestScore',
  'woundLimit',
  'tracks',
  'woundsTrack',
  'moves',
  'ordinaryFolk',
  'topUp',
] as const satisfies (keyof Ruleset)[];

/**
 * A program of the first release may send the table's own game back without the fields that it does not know. It
 * cannot mean to take those away, so they stay. What comes out has not been checked against the schema.
 */
export function withAddedFieldsKept(inForce: Ruleset, sent: Record<string, unknown>): Record<string, unknown> {
  if (sent.id !== inForce.id || addedFields.some((field) => field in sent)) return sent;
  const { dice, readyMade } = sent;
  const withLook = (each: unknown) =>
    isObject(each) ? { look: inForce.readyMade.find(({ id }) => id === each.id)?.look, ...each } : each;
  return {
    ...Object.fromEntries(addedFields.map((field) => [field, inForce[field]])),
    ...sent,
    dice: isObject(dice) ? { ...inForce.dice, ...dice } : dice,
    readyMade: Array.isArray(readyMade) ? readyMade.map(withLook) : readyMade,
  };
}
