import type { Id } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import { happens, isGm, together, type Act, type Decider, type Effects } from '../act';
import type { EventFields } from '../log/events';
import type { Table } from '../table';
import {
  checkWithId,
  hidesAnOutcome,
  isContest,
  isOpen,
  isPublic,
  latestOf,
  publicAttempts,
  secrecyOf,
  secrecyOfAttempt,
  titleOf,
  type Attempt,
  type Check,
} from './check';
import { withWithdrawn } from './resolve';
import { hidesOutcome } from './secrecy';
import { clueLines, resultLine, verdictLines } from './tell';
import { checksFor } from './view';

/** A player can name only the checks in their view, so which others the table still holds stays unknown. */
export function findCheck({ table, seat }: Act, id: Id): Check | Refused {
  const check = isGm(seat) || checksFor(table, false)[id] ? checkWithId(table.checks, id) : undefined;
  return check ?? refuse('not-found', 'This table has no such check, or it is too old.', 'no-such-check');
}

type Withdrawal = Omit<EventFields['checkWithdrawn'], 'check'>;

/** `isTold` says which attempts get a line. */
export function withdrawing(
  act: Act,
  before: Check,
  how: Withdrawal = {},
  isTold?: (attempt: Attempt) => boolean,
): Effects {
  const check = withWithdrawn(before, how.because, how.only);
  const gone = check.attempts.filter((attempt, index) => attempt !== before.attempts[index]);
  if (gone.length === 0) return {};
  const lines = (isTold ? gone.filter(isTold) : gone).map((attempt) => resultLine(act, check, attempt));
  const verdict = how.replacedBy === undefined ? verdictLines(act, check, before) : [];
  return { events: [{ type: 'checkWithdrawn', check: check.id, ...how }], lines: [...lines, ...verdict] };
}

/** No more lines than a feed holds are told, counted apart for players so that secret attempts take none of theirs. */
export function withdrawingAll(act: Act) {
  const told = { public: 0, secret: 0 };
  return together(
    ...act.table.checks.open.map((check) =>
      withdrawing(
        act,
        check,
        {},
        (attempt) => ++told[isPublic(check, attempt) ? 'public' : 'secret'] <= limits.recentLines,
      ),
    ),
  );
}

export const withdrawingFrom = (act: Act, character: Id) =>
  together(
    ...act.table.checks.open
      .filter(({ attempts }) => attempts.some((attempt) => attempt.character === character))
      // Why a contest ends could tell what has become of a stranger.
      .map((check) => withdrawing(act, check, { only: character, because: isContest(check) ? undefined : 'left' })),
  );

export function findOpenCheck(act: Act, id: Id): Check | Refused {
  const check = findCheck(act, id);
  return isRefused(check) || isOpen(check)
    ? check
    : refuse('conflict', 'That check is not open any more.', 'check-closed');
}

export const withdrawCheck: Decider<'withdrawCheck'> = (act, { check: id }) => {
  const check = findOpenCheck(act, id);
  return isRefused(check) ? check : withdrawing(act, check);
};

/** What it takes to undo a check. A changed call goes as one, whichever of its ids is named. */
export function reversalOf({ checks }: Table, target: Id) {
  const check = latestOf(checks, target);
  if (!check) return undefined;
  const { id, earlier, attempts } = check;
  const paid = attempts.filter(({ carried }) => !carried || earlier?.includes(carried.paidIn));
  const change = {
    id,
    what: titleOf(check),
    for: publicAttempts(check).length > 0 ? undefined : [],
    purses: paid.map(({ character, spent = 0 }) => ({ character, points: -spent })),
  };
  const striking = (each: Id) =>
    together(
      checkWithId(checks, each) && happens({ type: 'checkUndone', check: each }),
      happens({ type: 'undone', target: each }),
    );
  return { change, effects: together(...[...(earlier ?? []), id].map(striking)) };
}

/** The old lines stay as they were told, and new ones tell everything. */
export const revealCheck: Decider<'revealCheck'> = (act, { check: id }) => {
  const secret = findCheck(act, latestOf(act.table.checks, id)?.id ?? id);
  if (isRefused(secret)) return secret;
  if (secrecyOf(secret) === 'open' && !hidesAnOutcome(secret))
    return refuse('conflict', 'That check has nothing left to reveal.', 'nothing-to-reveal');
  if (isOpen(secret))
    return refuse('conflict', 'That check is still open. Wait for its answers, or withdraw it.', 'check-open');
  const check: Check = { ...secret, revealed: true };
  const attempts = publicAttempts(check).filter(({ status }) => status === 'success' || status === 'failure');
  if (attempts.length === 0)
    return refuse('conflict', 'That check has no outcome that players could be shown.', 'nothing-to-reveal');
  // A clue or a verdict has gone out already if its outcome was in sight.
  const unseen = attempts.filter((attempt) => hidesOutcome(secrecyOfAttempt(secret, attempt)));
  const rest = [
    ...unseen.flatMap((attempt) => clueLines(act, check, attempt)),
    ...(unseen.length > 0 ? verdictLines(act, check) : []),
  ];
  return {
    events: [{ type: 'checkRevealed', check: check.id }],
    lines: [...attempts.map((attempt) => resultLine(act, check, attempt)), ...rest],
  };
};
