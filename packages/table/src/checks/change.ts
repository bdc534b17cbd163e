import { handFor, limits, ratingOf, sameStat } from '@plotpoint/rules';
import { together, type Act, type Effects } from '../kernel/act';
import { withdrawing } from './close';
import { calling } from './lines';
import { withFirstSteps } from './resolve';
import { difficultyOf, isPending, isPublic, publicAttempts, type Attempt, type Check } from './state';

// A changed call is a new check that takes over the old one's finished attempts and rolled dice.

/** Only between open calls: otherwise, whether an attempt was judged again would tell whether the difficulty changed. */
const isSameTask = (old: Check, was: Attempt, call: Check, is: Attempt) =>
  (was.carried ?? old).secrecy === 'open' &&
  call.secrecy === 'open' &&
  difficultyOf(old, was) === difficultyOf(call, is) &&
  old.move?.id === call.move?.id &&
  was.terms.label === is.terms.label &&
  was.terms.bar === is.terms.bar &&
  ratingOf(was.terms) === ratingOf(is.terms);

/**
 * A roll stands, with what was bought for it, unless the new call asks for other dice or allows no points. The old call
 * gives back what was spent, and the new one takes it again.
 */
function withRollKept({ procedure }: Check, was: Attempt, is: Attempt): Attempt {
  const { dice, realDice, spent, bought, by, answeredBy } = was;
  const [before, after] = [was, is].map(({ terms }) => handFor({ procedure, terms }, was));
  const isSameHand = before?.count === after?.count && before?.takesLower === after?.takesLower;
  return isSameHand && !(spent && is.terms.bar) ? { ...is, dice, realDice, spent, bought, by, answeredBy } : is;
}

/** What becomes of an attempt. `is` is its character's part in the new call, if it is named there. */
function attemptAfter(old: Check, was: Attempt, call: Check, is: Attempt | undefined): Attempt | undefined {
  const { by } = was;
  if (isPending(was)) return is && withRollKept(old, was, is);
  if (was.status === 'withdrawn' || (is && by === undefined && !isSameTask(old, was, call, is))) return is;
  const stat = was.stat ?? old.stat;
  return {
    ...was,
    stat: stat && call.stat && sameStat(stat, call.stat) ? undefined : stat,
    carried: was.carried ?? { difficulty: old.difficulty, secrecy: old.secrecy, paidIn: old.id },
  };
}

export function changingCall(act: Act, old: Check, call: Check): Effects {
  const named = new Map(call.attempts.map((attempt) => [attempt.character, attempt]));
  const known = new Set(old.attempts.map(({ character }) => character));
  const isSeen = publicAttempts(call).length > 0;
  const attempts = [
    ...old.attempts.flatMap((was) => attemptAfter(old, was, call, named.get(was.character)) ?? []),
    ...call.attempts.filter(({ character }) => !known.has(character)),
    // A call that is now only on secret characters stays out of sight, with all that it carries.
  ].map((attempt) => (isSeen || !isPublic(call, attempt) ? attempt : { ...attempt, alias: attempt.name }));

  // Where players see only one of the two calls, nothing may lead them to the other.
  const isLinked = isSeen === publicAttempts(old).length > 0;
  const earlier = isLinked ? [...(old.earlier ?? []), old.id].slice(-limits.undoable) : undefined;
  const check = withFirstSteps(act, {
    ...call,
    prepared: call.prepared ?? old.prepared,
    earlier,
    procedure: old.procedure,
    attempts,
  });
  return together(
    withdrawing(act, old, isLinked ? { because: 'changed', replacedBy: check.id } : {}),
    calling(act, check),
  );
}
