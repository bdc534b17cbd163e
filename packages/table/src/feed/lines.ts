import { storyText, worded, type Line, type LineOf, type Seat } from '@plotpoint/protocol';
import { lineSchema, stored, storySchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { z } from 'zod';
import { hidesDifficulty, isGm, maskedOutcome, redactedOutcome } from '../kernel/audience';

/** A line in full, and who is told it. */
export const addressedLineSchema = z.object({
  line: lineSchema,
  /** The seats that get it besides the GM. Without this, everyone does. */
  for: stored.list(stored.id, limits.seats).optional(),
  /** What players read in place of the names of secret characters. */
  mask: z
    .object({
      names: stored.list(stored.name, limits.characters).optional(),
      name: stored.name.optional(),
      against: stored.name.optional(),
      story: storySchema.optional(),
    })
    .optional(),
});

export type AddressedLine = z.infer<typeof addressedLineSchema>;
type Mask = AddressedLine['mask'];

function redactedCall(line: LineOf<'call'>, mask: Mask): Line {
  const { id, at, kind, by, about, reason, secrecy, sides, gameDice, move, label, goal, contest, replaces } = line;
  const difficulty = hidesDifficulty(secrecy) ? undefined : line.difficulty;
  const wordForEach = hidesDifficulty(secrecy) ? undefined : line.wordForEach;
  const names = mask?.names ?? line.names;
  const called = { reason, difficulty, secrecy, sides, gameDice, move };
  return { id, at, kind, by, about, ...called, names, label, goal, wordForEach, contest, replaces };
}

function redactedResult(line: LineOf<'result'>, mask: Mask): Line {
  const { id, at, kind, by, about, reason, secrecy, sides, gameDice, move, character, revealed } = line;
  const inForce = revealed ? 'open' : secrecy;
  const isMasked = mask?.name !== undefined;
  return {
    ...{ id, at, kind, by, about, reason, secrecy, sides, gameDice, move, character, revealed },
    ...(isMasked ? maskedOutcome(line, inForce, gameDice) : redactedOutcome(line, inForce)),
    difficulty: hidesDifficulty(inForce) ? undefined : line.difficulty,
    name: mask?.name ?? line.name,
    terms: isMasked ? undefined : line.terms,
    against: mask?.against ?? line.against,
  };
}

/** The line as anyone but the GM gets it. */
export function redacted(line: Line, mask: Mask): Line {
  if (line.kind === 'call' && (line.secrecy ?? mask)) return redactedCall(line, mask);
  if (line.kind === 'result' && (line.secrecy ?? mask)) return redactedResult(line, mask);
  if (mask?.story) {
    const { id, at, by, about } = line;
    return {
      id,
      at,
      kind: 'health',
      by,
      about,
      names: mask.names ?? [],
      story: mask.story,
      text: storyText(mask.story),
    };
  }
  if (line.kind === 'handout' && line.to) {
    const { id, at, kind, by, handout, title, scene } = line;
    return { id, at, kind, by, handout, title, scene, to: [] };
  }
  return line;
}

export function lineFor(addressed: AddressedLine, seat: Seat): Line | undefined {
  if (isGm(seat)) return worded(addressed.line);
  return !addressed.for || addressed.for.includes(seat.id)
    ? redacted(worded(addressed.line), addressed.mask)
    : undefined;
}
