import type { Id } from '@plotpoint/protocol';
import {
  effortOf,
  rollFor,
  standingOf,
  stepInTheDark,
  verdictAgainst,
  verdictOf,
  type Because,
} from '@plotpoint/rules';
import type { Act, Context } from '../kernel/act';
import { hidesOutcome } from '../kernel/audience';
import { isContest, isPending, isPublic, rivalOf, secrecyOfAttempt, taskOf, type Attempt, type Check } from './state';

// How attempts move from one step to the next. Nothing here touches a purse or tells anyone.

/** The attempt with its dice on the table and its points spent. */
export function withDice({ procedure }: Check, attempt: Attempt, dice: number[] | undefined, spent?: number): Attempt {
  return {
    ...attempt,
    step: undefined,
    sealed: undefined,
    dice,
    spent,
    ...effortOf(procedure, attempt.terms, dice, spent),
  };
}

export const failed = (attempt: Attempt, because?: Because): Attempt => ({
  ...attempt,
  status: 'failure',
  step: undefined,
  because,
});

export const withdrawn = (attempt: Attempt, because?: Because): Attempt => ({
  ...attempt,
  status: 'withdrawn',
  step: undefined,
  sealed: undefined,
  because,
});

/** Withdraws the attempts that wait, or only one character's. A contest goes as a whole, and no bid is paid. */
export function withWithdrawn(check: Check, because?: Because, only?: Id): Check {
  const goes = (attempt: Attempt) =>
    isContest(check) || (isPending(attempt) && (only ?? attempt.character) === attempt.character);
  return { ...check, attempts: check.attempts.map((each) => (goes(each) ? withdrawn(each, because) : each)) };
}

export const withOutcome = (check: Check, attempt: Attempt, dice: number[] | undefined, spent?: number): Attempt => ({
  ...withDice(check, attempt, dice, spent),
  status: verdictOf(taskOf(check, attempt), dice, spent),
});

/** Against a difficulty that everyone knows: the dice come first, then the offer to pay what is missing. */
export function inTheOpen(check: Check, attempt: Attempt, dice?: number[]): Attempt {
  const standing = standingOf(check.procedure, attempt.terms, check.difficulty ?? 0, dice);
  if (standing.outcome === 'roll') return { ...attempt, step: 'roll' };
  const done = withDice(check, attempt, dice);
  if (standing.outcome === 'offer') return { ...done, step: 'pay', total: dice && done.total };
  return standing.outcome === 'success' ? { ...done, status: 'success' } : failed(done, standing.because);
}

/** Where an attempt stands the moment that it is called. */
function atFirstStep({ rollDie }: Context, check: Check, attempt: Attempt): Attempt {
  const { procedure, secrecy } = check;
  const { terms, alias, dice } = attempt;
  if (isContest(check)) {
    // A stranger is asked for a bid even if it has none to make, which would tell of its sheet.
    const step = stepInTheDark(procedure, alias === undefined ? terms : { ...terms, bar: undefined });
    return step ? { ...attempt, step } : { ...attempt, status: 'answered' };
  }
  if (terms.bar === 'untrained') return failed(attempt, 'untrained');
  if (secrecy === 'open') return inTheOpen(check, attempt, dice);
  const step = stepInTheDark(procedure, terms, secrecy !== 'silent');
  if (step === 'bid' || (step === 'roll' && !dice)) return { ...attempt, step };
  return withOutcome(check, attempt, dice ?? rollFor(procedure, rollDie));
}

/** A bid is cut to the purse, which the GM may have drawn on without knowing of it. */
function withBidsOpened({ table }: Act, sealedCheck: Check): Check {
  const attempts = sealedCheck.attempts.map((attempt) => {
    const { sealed, dice, character } = attempt;
    const spent = sealed && Math.min(sealed.bid, table.characters[character]?.points ?? 0);
    return withDice(sealedCheck, attempt, sealed?.dice ?? dice, spent);
  });
  const check = { ...sealedCheck, attempts };
  const withVerdict = (side: Attempt): Attempt => ({
    ...side,
    status: verdictAgainst(side, rivalOf(check, side) ?? side),
    because: side.terms.bar === 'untrained' ? 'untrained' : undefined,
  });
  return { ...check, attempts: attempts.map(withVerdict) };
}

/** What follows from the answers so far: a contest opens, or one success spares the others the attempt. */
export function withConsequences(act: Act, check: Check): Check {
  const { attempts } = check;
  if (isContest(check))
    return attempts.every(({ status }) => status === 'answered') ? withBidsOpened(act, check) : check;
  // Closing the others for a success that players cannot see would tell them of it.
  const isWon =
    check.goal === 'any' &&
    attempts.some(
      (attempt) =>
        attempt.status === 'success' && isPublic(check, attempt) && !hidesOutcome(secrecyOfAttempt(check, attempt)),
    );
  if (!isWon) return check;
  return { ...check, attempts: attempts.map((each) => (isPending(each) ? withdrawn(each, 'not-needed') : each)) };
}

export const withFirstSteps = (act: Act, check: Check) =>
  withConsequences(act, {
    ...check,
    attempts: check.attempts.map((each) => (each.carried ? each : atFirstStep(act, check, each))),
  });

export const asUndone = (check: Check): Check => ({
  ...check,
  attempts: check.attempts.map((attempt) => ({ ...attempt, status: 'undone', step: undefined, sealed: undefined })),
});
