import type { Id } from '@plotpoint/protocol';
import { idSchema, savedCallSchema } from '@plotpoint/protocol/schemas';
import { becauseSchema } from '@plotpoint/rules/schemas';
import { dropping, putting } from '../by-id';
import { event, existing } from '../log/event';
import type { Table } from '../table';
import { attemptSchema, checkSchema, checkWithId, isOpen, isPublic, withAttempt, type Check } from './check';
import { withWithdrawn } from './resolve';
import { pruned } from './window';

const withOpen = (open: Check[], check: Check) => (isOpen(check) ? putting(open, check) : dropping(open, check.id));

/** A check that players saw change moves to the end, so that its outcome does not drop out of their view at once. */
function revising(
  { checks }: Table,
  id: Id,
  revise: (check: Check) => Check,
  isSeen: (check: Check, old: Check) => boolean,
) {
  const old = existing(checkWithId(checks, id), 'check');
  const index = checks.recent.lastIndexOf(old);
  const check = revise(old);
  const recent = isSeen(check, old)
    ? checks.recent.toSpliced(index, 1).concat(check)
    : checks.recent.with(index, check);
  return { checks: { recent, open: withOpen(checks.open, check) } };
}

export const checkEvents = {
  checkCalled: event({ check: checkSchema }, ({ checks }, { check }) => ({
    checks: { recent: pruned(checks).concat(check), open: withOpen(checks.open, check) },
  })),

  attemptChanged: event({ check: idSchema, attempt: attemptSchema }, (table, { check: id, attempt }) =>
    revising(
      table,
      id,
      (check) => withAttempt(check, attempt),
      (check) => isPublic(check, attempt),
    ),
  ),

  checkWithdrawn: event(
    { check: idSchema, only: idSchema.optional(), because: becauseSchema.optional(), replacedBy: idSchema.optional() },
    (table, { check: id, only, because, replacedBy }) =>
      revising(
        table,
        id,
        (check) => ({ ...withWithdrawn(check, because, only), replacedBy }),
        (check, old) =>
          check.attempts.some((attempt, index) => attempt !== old.attempts[index] && isPublic(check, attempt)),
      ),
  ),

  checkRevealed: event({ check: idSchema }, (table, { check: id }) =>
    revising(
      table,
      id,
      (check) => ({ ...check, revealed: true }),
      () => true,
    ),
  ),

  checkUndone: event({ check: idSchema }, (table, { check: id }) =>
    revising(
      table,
      id,
      (check) => ({
        ...check,
        attempts: check.attempts.map((attempt) => ({
          ...attempt,
          status: 'undone',
          step: undefined,
          sealed: undefined,
        })),
      }),
      () => true,
    ),
  ),

  callSaved: event({ call: savedCallSchema }, ({ savedCalls }, { call }) => ({
    savedCalls: putting(savedCalls, call),
  })),

  callDeleted: event({ call: idSchema }, ({ savedCalls }, { call }) => ({ savedCalls: dropping(savedCalls, call) })),
};
