import type { Character, Hold, Id, Prompt, Seat } from '@plotpoint/protocol';
import { capFor, totalOf } from '@plotpoint/rules';
import { mayActFor } from '../characters/access';
import type { Table } from '../table';
import { attemptsFor, type Attempt, type Check } from './check';

/** The sealed bids that a seat knows of. Its refusals rest on these alone, so none gives another's bid away. */
export function holdsOf({ checks }: Table, seat: Id): Hold[] {
  const holds: Hold[] = [];
  for (const { id, attempts } of checks.open) {
    for (const { character, sealed } of attempts) {
      if (sealed?.knownTo.includes(seat)) holds.push({ check: id, character, points: sealed.bid });
    }
  }
  return holds;
}

export const freePoints = ({ id, points }: Character, holds: Hold[]) =>
  Math.max(
    0,
    holds.reduce((free, hold) => free - (hold.character === id ? hold.points : 0), points),
  );

/** The answer that an attempt waits for, if it waits. */
export function promptOf(check: Check, attempt: Attempt, purse: number): Prompt | undefined {
  const { character, step, terms, dice } = attempt;
  const who = { id: `${check.id}.${character}`, check: check.id, character, purse };
  if (step === 'roll') return { step, ...who };
  if (step === 'bid') return { step, ...who, most: Math.min(purse, capFor(check.procedure, terms)) };
  const cost = (check.difficulty ?? 0) - totalOf(terms, dice);
  return step && { step, ...who, cost, affordable: cost <= purse };
}

export function promptsFor(table: Table, seat: Seat, holds: Hold[]): Prompt[] {
  const prompts: Prompt[] = [];
  for (const check of table.checks.open) {
    for (const attempt of attemptsFor(check, seat)) {
      const character = attempt.step && table.characters[attempt.character];
      const prompt =
        character && mayAnswer(seat, character, attempt) && promptOf(check, attempt, freePoints(character, holds));
      if (prompt) prompts.push(prompt);
    }
  }
  return prompts;
}

/** An attempt that began in secret stays the GM's, even if the character has been handed to a player since. */
export const mayAnswer = (seat: Seat, character: Character, { alias }: Attempt) =>
  mayActFor(seat, alias === undefined ? character : { ...character, seat: undefined });
