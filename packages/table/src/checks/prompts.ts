import type { Character, Hold, Id, Prompt, Seat } from '@plotpoint/protocol';
import { handFor, isPool, offersFor, roomIn, type Procedure } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { isGm } from '../kernel/audience';
import { fileUnder, memo, memoWith, NONE } from '../kernel/memo';
import { isContest, taskOf, type Attempt, type Check } from './state';

const holdsBySeat = memo((open: Check[]) => {
  const holds = new Map<Id, Hold[]>();
  for (const { id, attempts } of open.filter(isContest)) {
    for (const { character, sealed } of attempts) {
      for (const seat of sealed?.knownTo ?? [])
        fileUnder(holds, seat, { check: id, character, points: sealed?.bid ?? 0 });
    }
  }
  return holds;
});

/** The sealed bids that a seat knows of. Its refusals rest on these alone, so none gives another's bid away. */
export const holdsOf = ({ checks }: Table, seat: Id): Hold[] => holdsBySeat(checks.open).get(seat) ?? NONE;

export const freePoints = ({ id, points }: Pick<Character, 'id' | 'points'>, holds: Hold[]) =>
  Math.max(
    0,
    holds.reduce((free, hold) => free - (hold.character === id ? hold.points : 0), points),
  );

/** What is bought at each step. */
export const moments = { roll: 'before', pay: 'after', bid: 'bid' } as const;

/** The answer that an attempt waits for, if it waits. */
export function promptOf(
  check: Pick<Check, 'id' | 'procedure' | 'difficulty'>,
  attempt: Attempt,
  purse: number,
): Prompt | undefined {
  const { character, step } = attempt;
  if (!step) return undefined;
  const task = taskOf(check, attempt);
  const { buys, grades, dice } = check.procedure;
  // Where points only pay what is missing for a plain success, the cost or the most to bid says all.
  const isListed = buys.length > 0 || (step === 'pay' && grades.length > 0);
  const offers = isListed || step === 'pay' ? offersFor(task, attempt, moments[step]) : [];
  const who = {
    id: `${check.id}.${character}`,
    check: check.id,
    character,
    purse,
    pool: isPool(dice) && !attempt.dice ? handFor(task, attempt)?.count : undefined,
    offers: isListed ? offers : undefined,
  };
  if (step === 'roll') return { step, ...who };
  if (step === 'bid') return { step, ...who, most: Math.min(purse, roomIn(task, attempt)) };
  const cost = offers[0]?.cost ?? 0;
  return { step, ...who, cost, affordable: cost <= purse };
}

/** Whose answer it is, besides the GM's. An attempt that began in secret stays the GM's, whoever has the character now. */
export const answererOf = ({ seat }: Character, { alias }: Attempt) => (alias === undefined ? seat : undefined);

/** A prompt stays the same object until its attempt or its purse changes, so a long list of them is quick to compare. */
const promptFor = memoWith((attempt: Attempt, purse: number, id: Id, procedure: Procedure, difficulty?: number) =>
  promptOf({ id, procedure, difficulty }, attempt, purse),
);

/** One walk over the open attempts serves every seat. */
const allPrompts = memoWith((open: Check[], characters: Table['characters']) => {
  const gm: Prompt[] = [];
  const bySeat = new Map<Id, Prompt[]>();
  for (const { id, procedure, difficulty, attempts } of open) {
    for (const attempt of attempts) {
      const character = attempt.step && characters[attempt.character];
      const prompt = character && promptFor(attempt, character.points, id, procedure, difficulty);
      if (!prompt) continue;
      gm.push(prompt);
      const seat = answererOf(character, attempt);
      if (seat !== undefined) fileUnder(bySeat, seat, prompt);
    }
  }
  return { gm, bySeat };
});

const afterHolds = memoWith((holds: Hold[], prompts: Prompt[]) =>
  prompts.map((prompt): Prompt => {
    const purse = freePoints({ id: prompt.character, points: prompt.purse }, holds);
    if (purse === prompt.purse) return prompt;
    if (prompt.step === 'bid') return { ...prompt, purse, most: Math.min(prompt.most, purse) };
    return prompt.step === 'pay' ? { ...prompt, purse, affordable: prompt.cost <= purse } : { ...prompt, purse };
  }),
);

export function promptsFor({ checks, characters }: Table, seat: Seat, holds: Hold[]): Prompt[] {
  if (checks.open.length === 0) return NONE;
  const { gm, bySeat } = allPrompts(checks.open, characters);
  const prompts = isGm(seat) ? gm : (bySeat.get(seat.id) ?? NONE);
  return holds.length > 0 ? afterHolds(holds, prompts) : prompts;
}
