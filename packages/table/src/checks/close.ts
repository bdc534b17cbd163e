import type { Id } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { isGm, together, type Act, type Decider, type Effects } from '../act';
import { checkWithId, isContest, isOpen, isPending, publicAttempts, secrecyOf, type Check } from './check';
import { withdrawn } from './resolve';
import { clueLines, progressing, resultLine } from './tell';
import { checksFor } from './view';

/** A player can name only the checks in their view, so which others the table still holds stays unknown. */
export function findCheck({ table, seat }: Act, id: Id): Check | Refused {
  const check = isGm(seat) || checksFor(table, seat)[id] ? checkWithId(table.checks, id) : undefined;
  return check ?? refuse('not-found', 'This table has no such check, or it is too old.', 'no-such-check');
}

/** Withdraws the attempts that wait, or only one character's. A contest goes as a whole, and no bid is paid. */
function withdrawing(act: Act, check: Check, only?: Id): Effects {
  const attempts = check.attempts.map((attempt) => {
    const goes = isContest(check) || (isPending(attempt) && (only ?? attempt.character) === attempt.character);
    return goes ? withdrawn(attempt) : attempt;
  });
  return progressing(act, check, { ...check, attempts });
}

export const withdrawingAll = (act: Act) => together(...act.table.checks.open.map((check) => withdrawing(act, check)));

export const withdrawingFrom = (act: Act, character: Id) =>
  together(
    ...act.table.checks.open
      .filter(({ attempts }) => attempts.some((attempt) => attempt.character === character))
      .map((check) => withdrawing(act, check, character)),
  );

export const withdrawCheck: Decider<'withdrawCheck'> = (act, { check: id }) => {
  const check = findCheck(act, id);
  if (isRefused(check)) return check;
  return isOpen(check)
    ? withdrawing(act, check)
    : refuse('conflict', 'That check is not open any more.', 'check-closed');
};

/** The old lines stay as they were told, and new ones tell everything. */
export const revealCheck: Decider<'revealCheck'> = (act, { check: id }) => {
  const secret = findCheck(act, id);
  if (isRefused(secret)) return secret;
  if (secrecyOf(secret) === 'open')
    return refuse('conflict', 'That check has nothing left to reveal.', 'nothing-to-reveal');
  if (isOpen(secret))
    return refuse('conflict', 'That check is still open. Wait for its answers, or withdraw it.', 'check-open');
  const check: Check = { ...secret, revealed: true };
  const attempts = publicAttempts(check).filter(({ status }) => status === 'success' || status === 'failure');
  if (attempts.length === 0)
    return refuse('conflict', 'That check has no outcome that players could be shown.', 'nothing-to-reveal');
  // The clue of a hidden check went out with its outcome.
  const clues = secret.secrecy === 'hidden' ? [] : attempts.flatMap((attempt) => clueLines(act, check, attempt));
  return {
    events: [{ type: 'checkRevealed', check: id }],
    lines: [...attempts.map((attempt) => resultLine(act, check, attempt)), ...clues],
  };
};
