import type { Outcome, Secrecy } from '@plotpoint/protocol';

// What each kind of secrecy keeps from everyone but the GM. Checks and their lines both ask here.

export const hidesDifficulty = (secrecy: Secrecy = 'open') => secrecy !== 'open';

export const hidesOutcome = (secrecy: Secrecy = 'open') => secrecy === 'blind' || secrecy === 'silent';

/** `isMasked`: the character is secret, so its total and its reasons would give its sheet away. */
export function veiledOutcome(outcome: Outcome, secrecy: Secrecy | undefined, isMasked: boolean): Outcome {
  const { status, dice, realDice, spent, total, tags, because, answeredBy } = outcome;
  if (hidesOutcome(secrecy))
    return { status: status === 'success' || status === 'failure' ? 'answered' : status, spent, answeredBy };
  return isMasked
    ? { status, dice, realDice, spent, tags }
    : { status, dice, realDice, spent, total, tags, because, answeredBy };
}
