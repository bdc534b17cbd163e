import type { Id } from '@plotpoint/protocol';
import {
  cutTo,
  effortOf,
  gradeInContest,
  gradeOf,
  rollFor,
  standingOf,
  stepInTheDark,
  verdictAgainst,
  worstGradeOf,
  type Because,
  type Grade,
} from '@plotpoint/rules';
import type { Act } from '../kernel/act';
import { hidesOutcome } from '../kernel/audience';
import { isContest, isPending, isPublic, rivalOf, secrecyOfAttempt, taskOf, type Attempt, type Check } from './state';

// How attempts move from one step to the next. Nothing here touches a purse or tells anyone.

/** The attempt with what its dice and its points come to. */
export const withTotal = ({ procedure }: Check, attempt: Attempt): Attempt => ({
  ...attempt,
  step: undefined,
  sealed: undefined,
  ...effortOf(procedure, attempt.terms, attempt),
});

/** A game that names no grades has only the status. */
const naming = ({ procedure }: Check, grade: Grade | undefined) =>
  grade && procedure.grades.length > 0 ? { grade: grade.id, gradeName: grade.name } : undefined;

const UNGRADED = { grade: undefined, gradeName: undefined, says: undefined };

const graded = (check: Check, attempt: Attempt, grade: Grade, because?: Because): Attempt => ({
  ...attempt,
  ...naming(check, grade),
  status: grade.countsAs,
  says: check.move?.results.find(({ id, text }) => id === grade.id && text !== '')?.text,
  step: undefined,
  because,
});

/** It ends with no roll, as badly as it can. */
export const forfeited = (check: Check, attempt: Attempt, because: Because) =>
  graded(check, attempt, worstGradeOf(check.procedure), because);

/** A bid that is never opened leaves no trace, just as it leaves none in a backup. */
const unbid = (attempt: Attempt): Attempt =>
  attempt.sealed ? { ...attempt, sealed: undefined, answeredBy: undefined, realDice: undefined } : attempt;

const withdrawn = (attempt: Attempt, because?: Because): Attempt => ({
  ...unbid(attempt),
  ...UNGRADED,
  status: 'withdrawn',
  step: undefined,
  spent: undefined,
  bought: undefined,
  because,
});

/** Withdraws the attempts that wait, or only one character's. A contest goes as a whole, and no bid is paid. */
export function withWithdrawn(check: Check, because?: Because, only?: Id): Check {
  const goes = (attempt: Attempt) =>
    isContest(check) || (isPending(attempt) && (only ?? attempt.character) === attempt.character);
  return { ...check, attempts: check.attempts.map((each) => (goes(each) ? withdrawn(each, because) : each)) };
}

/** It ends at the grade that it has. */
export const withOutcome = (check: Check, attempt: Attempt, because?: Because) =>
  graded(check, withTotal(check, attempt), gradeOf(taskOf(check, attempt), attempt), because);

/** Against a difficulty that everyone knows: the dice come first, then the offers that would better their grade. */
export function inTheOpen(check: Check, attempt: Attempt, purse: number): Attempt {
  const standing = standingOf(taskOf(check, attempt), attempt, purse);
  if (standing.outcome === 'roll') return { ...attempt, step: 'roll' };
  const done = withTotal(check, attempt);
  if (standing.outcome !== 'offer') return graded(check, done, standing.grade, standing.because);
  return { ...done, ...naming(check, standing.grade), step: 'pay', total: attempt.dice && done.total };
}

/** Where an attempt stands the moment that it is called. */
function atFirstStep({ table, rollDie }: Act, check: Check, attempt: Attempt): Attempt {
  const { procedure, secrecy } = check;
  const { terms, alias, dice } = attempt;
  if (isContest(check)) {
    // A stranger is asked for a bid even if it has none to make, which would tell of its sheet.
    const step = stepInTheDark(procedure, alias === undefined ? terms : { ...terms, bar: undefined });
    return step ? { ...attempt, step } : { ...attempt, status: 'answered' };
  }
  if (terms.bar === 'untrained') return forfeited(check, attempt, 'untrained');
  if (secrecy === 'open') return inTheOpen(check, attempt, table.characters[attempt.character]?.points ?? 0);
  const step = stepInTheDark(procedure, terms, secrecy !== 'silent');
  if (step === 'bid' || (step === 'roll' && !dice)) return { ...attempt, step };
  return withOutcome(check, { ...attempt, dice: dice ?? rollFor(procedure, terms, rollDie) });
}

/** A bid is cut to the purse, which the GM may have drawn on without knowing of it. */
function withBidsOpened({ table }: Act, sealedCheck: Check): Check {
  const { procedure } = sealedCheck;
  const attempts = sealedCheck.attempts.map((attempt) => {
    const { sealed, dice, character } = attempt;
    const purse = table.characters[character]?.points ?? 0;
    const paid = sealed && cutTo(procedure, { spent: sealed.bid, bought: sealed.bought }, purse);
    return withTotal(sealedCheck, { ...attempt, ...paid, dice: sealed?.dice ?? dice });
  });
  const check = { ...sealedCheck, attempts };
  const withVerdict = (side: Attempt): Attempt => ({
    ...side,
    ...naming(check, gradeInContest(procedure, side)),
    status: verdictAgainst(procedure, side, rivalOf(check, side) ?? side),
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
  attempts: check.attempts.map((attempt) => ({
    ...unbid(attempt),
    ...UNGRADED,
    status: 'undone',
    step: undefined,
  })),
});
