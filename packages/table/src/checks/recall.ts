import type { Id } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import type { Event } from '../assembly/entry';
import type { Table } from '../assembly/table';
import { happens, type Act, type Effects } from '../kernel/act';
import type { Search } from '../kernel/log';
import { asUndone, withWithdrawn } from './resolve';
import { latestOf, standsFor, withAttempt, type Check } from './state';

// A check that no view shows any more is put together again from its events.

const checkIdOf = (event: Event) =>
  'check' in event ? (typeof event.check === 'string' ? event.check : event.check.id) : undefined;

const calls = (event: Event, id: Id) => event.type === 'checkCalled' && standsFor(event.check, id);

/** Goes back to its call, unless more checks than can be undone have been called since anything happened to it. */
export function searchForCheck({ checks }: Table, id: Id): Search | undefined {
  if (latestOf(checks, id)) return undefined;
  let called = 0;
  let isSighted = false;
  return (entry, found) => {
    const events = entry.events.filter((event) => checkIdOf(event) !== undefined);
    found.events.unshift(...events);
    isSighted ||= events.some((event) => checkIdOf(event) === id);
    called += events.filter(({ type }) => type === 'checkCalled').length;
    return events.some((event) => calls(event, id)) || (!isSighted && called > limits.undoable);
  };
}

function checkAfter(check: Check | undefined, event: Event): Check | undefined {
  if (!check || checkIdOf(event) !== check.id) return check;
  if (event.type === 'attemptChanged') return withAttempt(check, event.attempt);
  if (event.type === 'checkWithdrawn') return withWithdrawn(check, event.because, event.only);
  if (event.type === 'checkRevealed') return { ...check, revealed: true };
  return event.type === 'checkUndone' ? asUndone(check) : check;
}

/** The check that an id now stands for, and what it takes for the table to hold it. */
export function recallCheck({ table, recalled }: Act, id: Id): { check: Check; recalling?: Effects } | undefined {
  const held = latestOf(table.checks, id);
  if (held) return { check: held };
  const check = recalled?.events.reduce<Check | undefined>(
    (sofar, event) => (event.type === 'checkCalled' && calls(event, id) ? event.check : checkAfter(sofar, event)),
    undefined,
  );
  return check && { check, recalling: happens({ type: 'checkRecalled', check }) };
}
