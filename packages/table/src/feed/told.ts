import type { Line, LineOf, Seat } from '@plotpoint/protocol';
import { idSchema, lineSchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { nameSchema } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { isGm } from '../act';
import { hidesDifficulty, veiledOutcome } from '../checks/secrecy';

/** A line in full, and who is told it. */
export const toldSchema = z.object({
  line: lineSchema,
  /** The seats that get it besides the GM. Without this, everyone does. */
  for: z.array(idSchema).max(limits.seats).optional(),
  /** What players read in place of the names of secret characters. */
  mask: z
    .object({
      names: z.array(nameSchema).max(limits.characters).optional(),
      name: nameSchema.optional(),
      against: nameSchema.optional(),
    })
    .optional(),
});

export type Told = z.infer<typeof toldSchema>;
type Mask = Told['mask'];

function veiledCall(line: LineOf<'call'>, mask: Mask): Line {
  const { id, at, kind, by, about, reason, secrecy, sides, label, goal, contest, replaces } = line;
  const difficulty = hidesDifficulty(secrecy) ? undefined : line.difficulty;
  const names = mask?.names ?? line.names;
  return { id, at, kind, by, about, reason, difficulty, secrecy, sides, names, label, goal, contest, replaces };
}

function veiledResult(line: LineOf<'result'>, mask: Mask): Line {
  const { id, at, kind, by, about, reason, secrecy, sides, character, revealed } = line;
  const inForce = revealed ? 'open' : secrecy;
  const isMasked = mask?.name !== undefined;
  return {
    ...{ id, at, kind, by, about, reason, secrecy, sides, character, revealed },
    ...veiledOutcome(line, inForce, isMasked),
    difficulty: hidesDifficulty(inForce) ? undefined : line.difficulty,
    name: mask?.name ?? line.name,
    terms: isMasked ? undefined : line.terms,
    against: mask?.against ?? line.against,
  };
}

/** The line as anyone but the GM gets it. */
export function veiled({ line, mask }: Told): Line {
  if (line.kind === 'call' && (line.secrecy ?? mask)) return veiledCall(line, mask);
  if (line.kind === 'result' && (line.secrecy ?? mask)) return veiledResult(line, mask);
  if (line.kind === 'handout' && line.to) {
    const { id, at, kind, by, handout, title, scene } = line;
    return { id, at, kind, by, handout, title, scene, to: [] };
  }
  return line;
}

export function lineFor(told: Told, seat: Seat): Line | undefined {
  if (isGm(seat)) return told.line;
  return !told.for || told.for.includes(seat.id) ? veiled(told) : undefined;
}
