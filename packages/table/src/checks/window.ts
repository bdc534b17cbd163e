import { limits } from '@plotpoint/rules';
import { isOpen, isPending, publicAttempts, type Check, type Checks } from './check';

type Standing = 'unseen' | 'open' | 'finished';

/** Stops looking as soon as it has enough, so a command never walks through all the checks that a table holds. */
function firstFew(checks: Check[], count: number, isWanted: (check: Check) => boolean) {
  const found: Check[] = [];
  for (const check of checks) {
    if (found.length >= count) break;
    if (isWanted(check)) found.push(check);
  }
  return found;
}

/** The last few finished checks and every open one. What is unseen takes up no room, so it pushes nothing out. */
function windowOf({ recent, open }: Checks, standingOf: (check: Check) => Standing) {
  const finished = firstFew(recent.toReversed(), limits.recentChecks, (check) => standingOf(check) === 'finished');
  return finished.reverse().concat(open.filter((check) => standingOf(check) === 'open'));
}

const forTheGm = (check: Check) => (isOpen(check) ? 'open' : 'finished');

function forPlayers(check: Check) {
  const attempts = publicAttempts(check);
  if (attempts.length === 0) return 'unseen';
  return attempts.some(isPending) ? 'open' : 'finished';
}

export const gmWindow = (checks: Checks) => windowOf(checks, forTheGm);
export const publicWindow = (checks: Checks) => windowOf(checks, forPlayers);

/** Forgets the checks that are too old to undo and that no view shows. */
export function pruned(checks: Checks) {
  const { recent, open } = checks;
  const surplus = firstFew(recent, recent.length - open.length - limits.undoable, (check) => !isOpen(check));
  if (surplus.length === 0) return recent;
  const shown = publicWindow(checks);
  return recent.filter((check) => !surplus.includes(check) || shown.includes(check));
}
