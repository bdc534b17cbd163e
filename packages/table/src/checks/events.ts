import type { Id } from '@plotpoint/protocol';
import { stored } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { dropping, putting } from '../kernel/by-id';
import { event, existing } from '../kernel/log';
import { asUndone, withWithdrawn } from './resolve';
import {
  attemptSchema,
  checkSchema,
  checkWithId,
  isOpen,
  isPublic,
  looksOpen,
  publicAttempts,
  withAttempt,
  type Check,
} from './state';

const withLatest = (window: Check[], check: Check) =>
  dropping(window, check.id)
    .slice(1 - limits.recentChecks)
    .concat([check]);

const replacing = (window: Check[], check: Check) =>
  window.some(({ id }) => id === check.id) ? putting(window, check) : window;

/** A finished check that players saw change moves to the end, so that its outcome does not drop out of view at once. */
function holding({ checks: { open, finished, seen } }: Table, check: Check, isNews = true) {
  const isSeenOver = isNews && publicAttempts(check).length > 0 && !looksOpen(check);
  return {
    checks: {
      open: isOpen(check) ? putting(open, check) : dropping(open, check.id),
      finished: isOpen(check) ? finished : withLatest(finished, check),
      seen: isSeenOver ? withLatest(seen, check) : replacing(seen, check),
    },
  };
}

/** Version 1 could undo or reveal a check that no view showed any more, without recalling it. */
function revisingIfHeld(table: Table, id: Id, revise: (check: Check) => Check) {
  const check = checkWithId(table.checks, id);
  return check ? holding(table, revise(check)) : {};
}

export const checkEvents = {
  checkCalled: event({ check: checkSchema }, (table, { check }) => holding(table, check)),

  /** An old check comes back from the log, as it stood, to be undone or revealed. */
  checkRecalled: event({ check: checkSchema }, (table, { check }) => holding(table, check, false)),

  attemptChanged: event({ check: stored.id, attempt: attemptSchema }, (table, { check: id, attempt }) => {
    const check = withAttempt(existing(checkWithId(table.checks, id), 'check'), attempt);
    return holding(table, check, isPublic(check, attempt));
  }),

  checkWithdrawn: event(
    {
      check: stored.id,
      only: stored.id.optional(),
      because: stored.because.optional(),
      replacedBy: stored.id.optional(),
    },
    (table, { check: id, only, because, replacedBy }) => {
      const old = existing(checkWithId(table.checks, id), 'check');
      return holding(table, { ...withWithdrawn(old, because, only), replacedBy }, looksOpen(old));
    },
  ),

  checkRevealed: event({ check: stored.id }, (table, { check: id }) =>
    revisingIfHeld(table, id, (check) => ({ ...check, revealed: true })),
  ),

  checkUndone: event({ check: stored.id }, (table, { check: id }) => revisingIfHeld(table, id, asUndone)),
};
