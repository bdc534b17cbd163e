import type { Id, Step } from '@plotpoint/protocol';
import { capFor, standingOf, tagsOf, totalOf, type Because, type Procedure } from '@plotpoint/rules';
import type { Act, Context } from '../kernel/act';
import { hidesOutcome } from '../kernel/audience';
import { isContest, isPending, isPublic, secrecyOfAttempt, type Attempt, type Check } from './state';

// How attempts move from one step to the next. Nothing here touches a purse or tells anyone.

export const rollDice = ({ rollDie }: Context, { dice }: Procedure) =>
  dice ? Array.from({ length: dice.count }, () => rollDie(dice.sides)) : undefined;

/** The attempt with its dice on the table and its points spent. */
export function withDice({ procedure }: Check, attempt: Attempt, dice: number[] | undefined, spent?: number): Attempt {
  const tags = tagsOf(procedure, dice ?? []).map(({ id }) => id);
  const total = totalOf(attempt.terms, dice, spent);
  return { ...attempt, step: undefined, sealed: undefined, dice, spent, total, tags: tags.length ? tags : undefined };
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

export function withOutcome(check: Check, attempt: Attempt, dice: number[] | undefined, spent?: number): Attempt {
  const done = withDice(check, attempt, dice, spent);
  return { ...done, status: (done.total ?? 0) >= (check.difficulty ?? 0) ? 'success' : 'failure' };
}

/** Against a difficulty that everyone knows: the dice come first, then the offer to pay what is missing. */
export function inTheOpen(check: Check, attempt: Attempt, dice?: number[]): Attempt {
  const standing = standingOf(check.procedure, attempt.terms, check.difficulty ?? 0, dice);
  if (standing.outcome === 'roll') return { ...attempt, step: 'roll' };
  const done = withDice(check, attempt, dice);
  if (standing.outcome === 'offer') return { ...done, step: 'pay', total: dice && done.total };
  return standing.outcome === 'success' ? { ...done, status: 'success' } : failed(done, standing.because);
}

/** Depends on nothing secret: a stranger in a contest is asked for a bid even if it has none to make. */
function stepInTheDark({ procedure }: Check, { terms, alias }: Attempt, isContested: boolean): Step | undefined {
  const cap = isContested && alias !== undefined ? procedure.spendingCap : capFor(procedure, terms);
  if (cap > 0) return 'bid';
  return procedure.dice ? 'roll' : undefined;
}

/** Where an attempt stands the moment that it is called. */
function atFirstStep(context: Context, check: Check, attempt: Attempt): Attempt {
  const step = stepInTheDark(check, attempt, isContest(check));
  if (isContest(check)) return step ? { ...attempt, step } : { ...attempt, status: 'answered' };
  if (attempt.terms.bar === 'untrained') return failed(attempt, 'untrained');
  if (check.secrecy === 'open') return inTheOpen(check, attempt, attempt.dice);
  if (step && check.secrecy !== 'silent' && !(step === 'roll' && attempt.dice)) return { ...attempt, step };
  return withOutcome(check, attempt, attempt.dice ?? rollDice(context, check.procedure));
}

/** A bid is cut to the purse, which the GM may have drawn on without knowing of it. */
function withBidsOpened({ table }: Act, check: Check): Check {
  const sides = check.attempts.map((attempt) => {
    const { sealed, dice, character } = attempt;
    const spent = sealed && Math.min(sealed.bid, table.characters[character]?.points ?? 0);
    return withDice(check, attempt, sealed?.dice ?? dice, spent);
  });
  const able = sides.filter(({ terms }) => terms.bar !== 'untrained');
  const best = able.filter(({ total }) => total === Math.max(...able.map((side) => side.total ?? 0)));
  const judge = (side: Attempt): Attempt => {
    if (!best.includes(side)) return failed(side, able.includes(side) ? undefined : 'untrained');
    return { ...side, status: best.length > 1 ? 'tie' : 'success' };
  };
  return { ...check, attempts: sides.map(judge) };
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
