import { limits } from '@plotpoint/rules';
import { isOpen, isPending, publicAttempts, type Check } from './check';

type Standing = 'unseen' | 'open' | 'finished';

/** Every open check and the last few finished ones. What is unseen takes up no room, so it pushes nothing out. */
function recent(checks: Check[], standingOf: (check: Check) => Standing, room: number) {
  const kept: Check[] = [];
  for (let index = checks.length - 1; index >= 0; index--) {
    const check = checks[index];
    const standing = check && standingOf(check);
    if (check && (standing === 'open' || (standing === 'finished' && room-- > 0))) kept.push(check);
  }
  return kept.reverse();
}

const forTheGm = (check: Check) => (isOpen(check) ? 'open' : 'finished');

function forPlayers(check: Check) {
  const attempts = publicAttempts(check);
  if (attempts.length === 0) return 'unseen';
  return attempts.some(isPending) ? 'open' : 'finished';
}

export const gmWindow = (checks: Check[]) => recent(checks, forTheGm, limits.recentChecks);
export const publicWindow = (checks: Check[]) => recent(checks, forPlayers, limits.recentChecks);

/** Forgets the checks that are too old to undo and that no view shows. */
export function pruned(checks: Check[]) {
  if (checks.length <= limits.undoable) return checks;
  const surplus = checks.filter((check) => !isOpen(check)).slice(0, -limits.undoable);
  const shown = publicWindow(checks);
  const stale = surplus.filter((check) => !shown.includes(check));
  return checks.filter((check) => !stale.includes(check));
}
