import { fact, type CheckView, type Goal, type Id, type Seat, type Status } from '@plotpoint/protocol';
import { boughtSchema, outcomeSchema, stored } from '@plotpoint/protocol/schemas';
import { isGoalMet, limits, type Task } from '@plotpoint/rules';
import { z } from 'zod';
import { hidesOutcome, isGm } from '../kernel/audience';

/** One character's part in a check. It keeps the terms that it was called with, whatever happens to the sheet. */
export const attemptSchema = z.object({
  character: stored.id,
  name: stored.name,
  /** Its public label, if the character was secret when it was called. */
  alias: stored.name.optional(),
  /** Its own stat, where that is not the check's. */
  stat: stored.stat.optional(),
  terms: stored.terms,
  /** Its own difficulty, where a word was called for each. */
  difficulty: stored.difficulty.optional(),
  step: z.enum(['roll', 'pay', 'bid']).optional(),
  /** Who answered. */
  by: stored.name.optional(),
  /** An answer in a contest that waits for the other side's. Not even the GM sees it. */
  sealed: z
    .object({
      bid: stored.score,
      knownTo: stored.list(stored.id, 2),
      dice: stored.faces.optional(),
      bought: boughtSchema.optional(),
    })
    .optional(),
  /** It was over before the call was changed, and keeps the difficulty and the secrecy that it was made under. */
  carried: z
    .object({ difficulty: stored.difficulty.optional(), secrecy: stored.secrecy, paidIn: stored.id })
    .optional(),
  ...outcomeSchema.shape,
});

export const checkSchema = z.object({
  id: stored.id,
  at: stored.time,
  stat: stored.stat.optional(),
  reason: stored.reason.optional(),
  goal: stored.goal.optional(),
  clue: stored.text(limits.chatLength).optional(),
  /** The stat's name when it was called. */
  label: stored.reason.optional(),
  kind: z.enum(['task', 'contest']),
  /** With its texts as they were when it was called. */
  move: stored.move.optional(),
  /** A contest has none, and nor has any check of a game without difficulties. */
  difficulty: stored.difficulty.optional(),
  wordForEach: stored.name.optional(),
  secrecy: stored.secrecy,
  revealed: stored.flag,
  /** The calls that this one is a change of, oldest first. It has taken over what was spent on them. */
  earlier: stored.list(stored.id, limits.undoable).optional(),
  replacedBy: stored.id.optional(),
  /** The saved call or contest that it used. */
  prepared: stored.id.optional(),
  procedure: stored.procedure,
  attempts: stored.list(attemptSchema, 2 * limits.characters, 1),
});

export type Attempt = z.infer<typeof attemptSchema>;
export type Check = z.infer<typeof checkSchema>;

/** The checks that some view shows. An older one is read from the log when it is undone or revealed. */
export interface Checks {
  /** In the order that they were called, which is the order that they are asked in. */
  open: Check[];
  /** The last few to finish. */
  finished: Check[];
  /** The last few that players saw finish. What they do not see takes up no room here, so it pushes nothing out. */
  seen: Check[];
}

export const isContest = ({ kind }: Pick<Check, 'kind'>) => kind === 'contest';

/** What an attempt was made against, if anything. */
export const difficultyOf = (check: Pick<Check, 'difficulty'>, { difficulty, carried }: Attempt) =>
  difficulty ?? (carried ?? check).difficulty;

export const taskOf = (check: Pick<Check, 'procedure' | 'difficulty'>, attempt: Attempt): Task => ({
  procedure: check.procedure,
  terms: attempt.terms,
  difficulty: difficultyOf(check, attempt) ?? 0,
});

export const rivalOf = (check: Check, { character }: Attempt) =>
  isContest(check) ? check.attempts.find((other) => other.character !== character) : undefined;

export const isPending = ({ status }: Attempt) => status === 'pending';
export const isOpen = ({ attempts }: Check) => attempts.some(isPending);
export const secrecyOf = ({ revealed, secrecy }: Check) => (revealed ? 'open' : secrecy);

/** An outcome that was secret stays so when its call is changed to an open one. */
export const secrecyOfAttempt = (check: Check, { carried }: Attempt) =>
  carried && !check.revealed && (check.secrecy === 'open' || carried.secrecy === 'blind')
    ? carried.secrecy
    : secrecyOf(check);

export const hidesAnOutcome = (check: Check) =>
  hidesOutcome(secrecyOf(check)) ||
  check.attempts.some((attempt) => isPublic(check, attempt) && hidesOutcome(secrecyOfAttempt(check, attempt)));

const isNamed = ({ alias }: Attempt) => alias === undefined;

export const hasStranger = ({ attempts }: Check) => !attempts.every(isNamed);

/** A secret character appears in a contest under its label, and in any other check not at all. */
export function publicAttempts(check: Check) {
  if (secrecyOf(check) === 'silent') return [];
  return isContest(check) || !hasStranger(check) ? check.attempts : check.attempts.filter(isNamed);
}

export const isPublic = (check: Check, attempt: Attempt) =>
  secrecyOf(check) !== 'silent' && (isContest(check) || isNamed(attempt));

export const attemptsFor = (check: Check, seat: Seat) => (isGm(seat) ? check.attempts : publicAttempts(check));

export const withAttempt = (check: Check, attempt: Attempt): Check => ({
  ...check,
  attempts: check.attempts.map((old) => (old.character === attempt.character ? attempt : old)),
});

const findHeld = ({ open, finished, seen }: Checks, matches: (check: Check) => boolean) =>
  open.find(matches) ?? finished.findLast(matches) ?? seen.findLast(matches);

export const checkWithId = (checks: Checks, id: Id) => findHeld(checks, (check) => check.id === id);

export const standsFor = (check: Check, id: Id) => check.id === id || Boolean(check.earlier?.includes(id));

/** The check as it now is, after any changes of its call. */
export const latestOf = (checks: Checks, id: Id) =>
  findHeld(checks, (check) => check.replacedBy === undefined && standsFor(check, id));

/** Where players are concerned, a check is open while an attempt that they see waits. */
export const looksOpen = (check: Check) => publicAttempts(check).some(isPending);

/** How a group stands. Whoever was withdrawn might have gone either way, unless they have left play. */
export function summaryOf(attempts: Attempt[], goal: Goal | undefined): CheckView['summary'] {
  const group = attempts.filter(({ because }) => because !== 'left');
  const count = (status: Status) => group.filter((attempt) => attempt.status === status).length;
  const calledOff = group.filter(({ status, because }) => status === 'withdrawn' && because !== 'not-needed').length;
  const [passed, of] = [count('success'), group.length - calledOff];
  if (of < 2 || count('undone') > 0) return undefined;
  if (!goal) return { passed, of };
  return { passed, of, met: isGoalMet(goal, { size: group.length, passed, undecided: count('pending') + calledOff }) };
}

/** Names a check in words that anyone who saw it may read. */
export function titleOf(check: Check) {
  const { reason, attempts } = check;
  const label = check.move?.name ?? check.label;
  const task = label === undefined ? fact('check') : fact('checkOf', { label });
  const what = isContest(check) ? fact('contest', { names: attempts.map(({ name, alias }) => alias ?? name) }) : task;
  return reason ? fact('withReason', { what, reason }) : what;
}
