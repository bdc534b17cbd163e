import type { Id } from '@plotpoint/protocol';
import { stored } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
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

// A check is one object in every list that holds it, so it is found there without a look at the others.

const dropping = (list: Check[], old?: Check) =>
  old && list.includes(old) ? list.toSpliced(list.indexOf(old), 1) : list;

const withLatest = (window: Check[], check: Check, old?: Check) =>
  dropping(window, old)
    .slice(1 - limits.recentChecks)
    .concat([check]);

const replacing = (list: Check[], check: Check, old?: Check) =>
  old && list.includes(old) ? list.with(list.indexOf(old), check) : undefined;

/** A finished check that players saw change moves to the end, so that its outcome does not drop out of view at once. */
function holding({ checks: { open, finished, seen } }: Table, check: Check, old?: Check, isNews = true) {
  const isSeenOver = isNews && publicAttempts(check).length > 0 && !looksOpen(check);
  return {
    checks: {
      open: isOpen(check) ? (replacing(open, check, old) ?? [...open, check]) : dropping(open, old),
      finished: isOpen(check) ? finished : withLatest(finished, check, old),
      seen: isSeenOver ? withLatest(seen, check, old) : (replacing(seen, check, old) ?? seen),
    },
  };
}

/** Version 1 could undo or reveal a check that no view showed any more, without recalling it. */
function revisingIfHeld(table: Table, id: Id, revise: (check: Check) => Check) {
  const check = checkWithId(table.checks, id);
  return check ? holding(table, revise(check), check) : {};
}

export const checkEvents = {
  checkCalled: event({ check: checkSchema }, (table, { check }) => holding(table, check)),

  /** An old check comes back from the log, as it stood, to be undone or revealed. */
  checkRecalled: event({ check: checkSchema }, (table, { check }) =>
    holding(table, check, checkWithId(table.checks, check.id), false),
  ),

  attemptChanged: event({ check: stored.id, attempt: attemptSchema }, (table, { check: id, attempt }) => {
    const old = existing(checkWithId(table.checks, id), 'check');
    const check = withAttempt(old, attempt);
    return holding(table, check, old, isPublic(check, attempt));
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
      return holding(table, { ...withWithdrawn(old, because, only), replacedBy }, old, looksOpen(old));
    },
  ),

  checkRevealed: event({ check: stored.id }, (table, { check: id }) =>
    revisingIfHeld(table, id, (check) => ({ ...check, revealed: true })),
  ),

  checkUndone: event({ check: stored.id }, (table, { check: id }) => revisingIfHeld(table, id, asUndone)),
};
