import { commonRun, type CheckView, type Result } from '@plotpoint/protocol';
import { chancesAgainst, standingOf } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { hidesDifficulty, maskedOutcome, redactedOutcome } from '../kernel/audience';
import { emptyById } from '../kernel/by-id';
import { memo } from '../kernel/memo';
import {
  hasStranger,
  hidesAnOutcome,
  isContest,
  isPending,
  looksOpen,
  publicAttempts,
  rivalOf,
  secrecyOf,
  secrecyOfAttempt,
  summaryOf,
  taskOf,
  type Attempt,
  type Check,
  type Checks,
} from './state';

/** What an attempt that waits is up against, for someone who may know. */
function prospects(check: Check, attempt: Attempt): Pick<Result, 'cost' | 'chance' | 'chances'> {
  const task = taskOf(check, attempt);
  const { procedure, terms } = task;
  const rival = rivalOf(check, attempt);
  if (rival) return procedure.dice ? { chance: chancesAgainst(procedure, terms, rival).success } : {};
  const standing = standingOf(task, attempt);
  if (standing.outcome === 'roll') return { chance: standing.chance, chances: standing.chances };
  return standing.outcome === 'offer' ? { cost: standing.cost } : {};
}

function resultOf(check: Check, attempt: Attempt, gm: boolean): Result {
  const { name, alias, terms, stat, step } = attempt;
  const secrecy = gm ? 'open' : secrecyOfAttempt(check, attempt);
  // A stranger with no bid to make answers at once, so players are not told when any has.
  if (!gm && alias !== undefined && attempt.sealed) return { name: alias, step: 'bid', status: 'pending' };
  if (!gm && alias !== undefined)
    return { name: alias, step, ...maskedOutcome(attempt, secrecy, check.procedure.dice) };
  const facesStranger = !gm && isContest(check) && hasStranger(check);
  const mayWeigh = isPending(attempt) && !hidesDifficulty(secrecy) && !facesStranger;
  return {
    name,
    terms,
    stat,
    difficulty: hidesDifficulty(secrecy) ? undefined : attempt.difficulty,
    step,
    carried: attempt.carried && true,
    ...redactedOutcome(attempt, secrecy),
    ...(mayWeigh && prospects(check, attempt)),
  };
}

function project(check: Check, gm: boolean): CheckView {
  const { id, at, stat, move, reason, goal, replacedBy, procedure } = check;
  const attempts = gm ? check.attempts : publicAttempts(check);
  const open = attempts.some(isPending);
  // What a changed call carries from a blind one is still to be revealed.
  const secrecy = !open && secrecyOf(check) === 'open' && hidesAnOutcome(check) ? 'blind' : secrecyOf(check);
  const results: CheckView['results'] = emptyById();
  for (const attempt of attempts) results[attempt.character] = resultOf(check, attempt, gm);
  return {
    id,
    at,
    stat,
    move: move && { id: move.id, name: move.name },
    reason,
    secrecy,
    calledAs: secrecy === check.secrecy ? undefined : check.secrecy,
    replacedBy,
    goal,
    results,
    open,
    contest: isContest(check) || undefined,
    difficulty: gm || !hidesDifficulty(secrecyOf(check)) ? check.difficulty : undefined,
    wordForEach: gm || !hidesDifficulty(secrecyOf(check)) ? check.wordForEach : undefined,
    clue: gm ? check.clue : undefined,
    dice: procedure.dice,
    grades: procedure.grades.length > 0 ? procedure.grades : undefined,
    summary:
      isContest(check) || replacedBy !== undefined || (!gm && hidesAnOutcome(check))
        ? undefined
        : summaryOf(attempts, goal),
  };
}

const keepsNothing = (check: Check) =>
  secrecyOf(check) === 'open' && check.clue === undefined && !hasStranger(check) && !hidesAnOutcome(check);

const viewsOf = memo((check: Check) => {
  const players = project(check, false);
  return { players, gm: keepsNothing(check) ? players : project(check, true) };
});

export const checksInView = ({ open, finished, seen }: Checks, gm: boolean) =>
  gm ? finished.concat(open) : seen.concat(open.filter(looksOpen));

function sectionOf(checks: Check[], gm: boolean) {
  const section = emptyById<CheckView>();
  for (const check of checks) section[check.id] = viewsOf(check)[gm ? 'gm' : 'players'];
  return section;
}

export const checksFor = ({ checks }: Pick<Table, 'checks'>, gm: boolean) => sectionOf(checksInView(checks, gm), gm);

/** The section before and after, less the run of checks that are the very same in both. */
export function checksApart(before: Checks, after: Checks, gm: boolean) {
  const [was, is] = [checksInView(before, gm), checksInView(after, gm)];
  const { start, length } = commonRun(was, is);
  return [sectionOf(was.toSpliced(start, length), gm), sectionOf(is.slice(length), gm)] as const;
}
