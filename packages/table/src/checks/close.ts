import { isVerdict, type Id } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import type { EventFields } from '../assembly/entry';
import { together, type Act, type Decider, type Effects } from '../kernel/act';
import { hidesOutcome, isGm } from '../kernel/audience';
import { clueLines, resultLine, settling, verdictLines } from './lines';
import { recallCheck } from './recall';
import { withWithdrawn } from './resolve';
import {
  checkWithId,
  hidesAnOutcome,
  isContest,
  isOpen,
  isPublic,
  publicAttempts,
  secrecyOf,
  secrecyOfAttempt,
  type Attempt,
  type Check,
} from './state';
import { checksInView } from './view';

const noSuchCheck = () => refuse('not-found', 'This table has no such check, or it is too old.', 'no-such-check');

/** A player can name only the checks in their view, so which others the table still holds stays unknown. */
export function findCheck({ table, seat }: Act, id: Id): Check | Refused {
  const check = checkWithId(table.checks, id);
  return check && (isGm(seat) || checksInView(table.checks, false).includes(check)) ? check : noSuchCheck();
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
  return together(
    { events: [{ type: 'checkWithdrawn', check: check.id, ...how }], lines: [...lines, ...verdict] },
    ...gone.map((attempt) => settling(act, check, attempt, before)),
  );
}

/** No more lines than a feed holds are told, counted apart for players so that secret attempts take none of theirs. */
export function withdrawingAll(act: Act) {
  const toldCount = { public: 0, secret: 0 };
  return together(
    ...act.table.checks.open.map((check) =>
      withdrawing(
        act,
        check,
        {},
        (attempt) => ++toldCount[isPublic(check, attempt) ? 'public' : 'secret'] <= limits.recentLines,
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

/** The old lines stay as they were told, and new ones tell everything. */
export const revealCheck: Decider<'revealCheck'> = (act, { check: id }) => {
  const found = recallCheck(act, id);
  if (!found) return noSuchCheck();
  const secret = found.check;
  if (secrecyOf(secret) === 'open' && !hidesAnOutcome(secret))
    return refuse('conflict', 'That check has nothing left to reveal.', 'nothing-to-reveal');
  if (isOpen(secret))
    return refuse('conflict', 'That check is still open. Wait for its answers, or withdraw it.', 'check-open');
  const check: Check = { ...secret, revealed: true };
  const attempts = publicAttempts(check).filter(({ status }) => isVerdict(status));
  if (attempts.length === 0)
    return refuse('conflict', 'That check has no outcome that players could be shown.', 'nothing-to-reveal');
  // A clue or a verdict has gone out already if its outcome was in sight.
  const unseen = attempts.filter((attempt) => hidesOutcome(secrecyOfAttempt(secret, attempt)));
  const rest = [
    ...unseen.flatMap((attempt) => clueLines(act, check, attempt)),
    ...(unseen.length > 0 ? verdictLines(act, check) : []),
  ];
  return together(found.recalling, {
    events: [{ type: 'checkRevealed', check: check.id }],
    lines: [...attempts.map((attempt) => resultLine(act, check, attempt)), ...rest],
  });
};
