import { callOf } from '@/calling/draft';
import { LONGEST_LINE, mayBeTerms, readCall, type Plainness, type TypedCall } from '@/calling/typed-call';
import { readContest, type TypedContest } from '@/calling/typed-contest';
import type { Scope } from '@/calling/typed-parts';
import { beforeCount, readExtras } from '@/party/extras-line';
import { MATCHES, type Match } from '@/ui/search';
import { readAward, type TypedAward } from './typed-award';

// What Enter does with a line is stated under "Finding anything" in docs/running.md.

export type Kind = 'search' | 'call' | 'award' | 'extras';

interface TypedLine {
  call: TypedCall;
  /** A call with a character on each side. */
  contest?: TypedContest;
  award?: TypedAward;
  extras?: ReturnType<typeof readExtras>;
  /** What the line is taken for. Without it, the GM must say. */
  kind?: Kind;
  /** All that it could be taken for, if that is more than one thing. */
  choices?: Kind[];
}

/** The loosest match that is likelier than a call. */
const YIELDS_TO: Record<Plainness, Match> = { sure: 'name', likely: 'words', loose: 'text' };

const draftIn = (call: TypedCall) => ('draft' in call ? call.draft : {});

function hasTerms(call: TypedCall) {
  const { stat, difficulty, word, secrecy } = draftIn(call);
  return [stat, difficulty, word, secrecy].some((part) => part !== undefined);
}

const either = (kind: Kind): Pick<TypedLine, 'choices'> => ({ choices: ['call', kind] });

/** `wren +2 stealth` is a call and `wren +2 clever plan` an award. `wren +2 hard bargain` could be either. */
function asAward(scope: Scope, line: string, call: TypedCall, isReady: boolean) {
  const award = readAward(scope, line);
  if (!award) return undefined;
  if (award.isStated) return { award, kind: 'award' as const };
  const { stat, difficulty, word, reason } = draftIn(call);
  // `wren +2 acting` may be a call that has yet to be given its difficulty, or all that an award needs.
  if (hasTerms(call) && (!reason || (stat && (difficulty ?? word))))
    return isReady ? undefined : { award, kind: 'call' as const, ...either('award') };
  const isPlainRoll = award.reason === '' && scope.ruleset.dice !== null;
  const isInDoubt = hasTerms(call) || isPlainRoll || mayBeTerms(scope, award.rest);
  return isInDoubt ? { award, ...either('award') } : { award, kind: 'award' as const };
}

/** A count makes a line one of extras, unless what stands before it is a call. */
function asExtras(scope: Scope, line: string, isReady: boolean) {
  const before = beforeCount(line);
  if (before === undefined) return undefined;
  const extras = readExtras(scope, line);
  if (!isReady || !hasTerms(readCall(scope, before))) return { extras, kind: 'extras' as const };
  return 'extras' in extras ? { extras, ...either('extras') } : undefined;
}

/** `best` is how well the best thing that was found matches the line. */
export function readLine(scope: Scope, line: string, best: Match | undefined): TypedLine {
  const call = readCall(scope, line);
  if (line.length > LONGEST_LINE) return { call, kind: 'call' };
  const contest = readContest(scope, line);
  if (contest && best !== 'name' && ('draft' in contest || best === undefined)) return { call, contest, kind: 'call' };
  const isReady = 'draft' in call && !('lacks' in callOf(scope, call.draft));
  const other = asAward(scope, line, call, isReady) ?? asExtras(scope, line, isReady);
  if (other)
    return { call, ...other, ...(best === 'name' && { kind: 'search', choices: ['search', other.kind ?? 'call'] }) };
  if (best === undefined) return { call, kind: 'call' };
  if ('mistake' in call) return { call, kind: 'search' };
  if (MATCHES.indexOf(best) > MATCHES.indexOf(YIELDS_TO[call.plainness])) return { call, kind: 'call' };
  return { call, kind: 'search', choices: isReady ? ['search', 'call'] : undefined };
}
