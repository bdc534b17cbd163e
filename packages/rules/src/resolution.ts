import { capFor } from './check';
import { sumOf } from './game-dice';
import {
  chancesOf,
  gradeOf,
  handFor,
  marginOf,
  rankOf,
  throwIn,
  type Chances,
  type Effort,
  type Task,
  type Verdict,
} from './grades';
import { throwsOf } from './odds';
import type { Grade, Procedure } from './schemas/play';
import type { Ruleset } from './schemas/ruleset';
import type { Because, Terms } from './schemas/terms';
import { buysAt, offersFor } from './spending';

// How a check goes: the dice, then the offers that would change their grade. Who may answer and who may know is the
// table's business.

/** `grade` is the one that stands, or that would if nothing were bought. */
export type Standing =
  | ({ outcome: 'roll' } & Chances)
  | { outcome: 'offer'; cost: number; grade: Grade }
  | { outcome: Verdict; because?: Because; grade: Grade };

/**
 * Where an attempt against a known difficulty stands. Where points pay what is missing, a failure waits even on a purse
 * that is too small, in case of an award. Any other offer is made only to someone who can take it.
 */
export function standingOf(task: Task, effort: Effort = {}, purse = Infinity): Standing {
  const { procedure, terms } = task;
  const isUntrained = terms.bar === 'untrained';
  if (procedure.dice && !effort.dice && !isUntrained) return { outcome: 'roll', ...chancesOf(task, effort) };
  const grade = gradeOf(task, effort);
  if (isUntrained) return { outcome: 'failure', because: 'untrained', grade };
  const fallsShort = procedure.buys.length === 0 && procedure.spendingCap > 0 && grade.countsAs === 'failure';
  const offers = offersFor(task, effort, 'after');
  if (offers[0] && (fallsShort || offers.some(({ cost }) => cost <= purse))) {
    return { outcome: 'offer', cost: offers[0].cost, grade };
  }
  const isExplained = fallsShort && throwIn(task, effort).extreme !== 'worst';
  return { outcome: grade.countsAs, because: isExplained ? (terms.bar ?? 'over-cap') : undefined, grade };
}

export const takesBids = (procedure: Procedure) =>
  buysAt(procedure, 'bid').some(({ cost }) => cost <= procedure.spendingCap);

/**
 * What is asked of someone who is not told the difficulty, and so is made no offer. It does not depend on the
 * difficulty, which it would give away. Someone who is not asked at all neither rolls nor spends.
 */
export function stepInTheDark(procedure: Procedure, terms: Terms, isAsked = true): 'bid' | 'roll' | undefined {
  if (!isAsked) return undefined;
  if (capFor(procedure, terms) > 0 && takesBids(procedure)) return 'bid';
  return procedure.dice ? 'roll' : undefined;
}

/** What a call would mean, for the GM who is about to make it. `unasked` is a failure that points would have averted. */
export function forecastOf(task: Task, isAsked: boolean): Standing | { outcome: 'unasked' } {
  const standing = standingOf(task);
  if (standing.outcome !== 'offer') return standing;
  const { grade } = standing;
  if (grade.countsAs !== 'failure') return { outcome: grade.countsAs, grade };
  return isAsked ? standing : { outcome: 'unasked' };
}

/** The difficulty that a GM's choices centre on: the game's default, or else what an ordinary pool or its dice come to. */
export function middleDifficulty(ruleset: Ruleset) {
  if (ruleset.defaultDifficulty !== null) return ruleset.defaultDifficulty;
  const throws = throwsOf(handFor({ procedure: ruleset, terms: { score: 3, modifier: 0, bonus: 0 } }));
  const mean = sumOf(throws.map(({ worth, ways }) => worth * ways)) / sumOf(throws.map(({ ways }) => ways));
  return Math.max(0, Math.round(mean));
}

/** One side of a contest, with as much as it has put in so far. */
export interface Side extends Effort {
  terms: Terms;
}

/** More than any two margins differ by. */
const GRADE_APART = 1e7;

const taskOfSide = (procedure: Procedure, { terms }: Side): Task => ({ procedure, terms, difficulty: 0 });

function strengthOf(procedure: Procedure, side: Side, thrown = throwIn(taskOfSide(procedure, side), side)) {
  const task = taskOfSide(procedure, side);
  return rankOf(task, side, thrown) * GRADE_APART + marginOf(task, side, thrown);
}

function verdictBetween(own: number, theirs: number): Verdict {
  if (own === -Infinity || own < theirs) return 'failure';
  return own > theirs ? 'success' : 'tie';
}

/** The better grade wins, and then the better margin. Someone untrained fails even against their like. */
export const verdictAgainst = (procedure: Procedure, side: Side, rival: Side) =>
  verdictBetween(strengthOf(procedure, side), strengthOf(procedure, rival));

/** A side's own grade, where that is what decides. Totals speak for themselves, and a margin needs a difficulty. */
export function gradeInContest(procedure: Procedure, side: Side) {
  const { hasDifficulty, dice } = procedure;
  return hasDifficulty || (dice?.reading ?? 'sum') === 'sum' ? undefined : gradeOf(taskOfSide(procedure, side), side);
}

function strengthsOf(procedure: Procedure, side: Side) {
  if (side.dice) return [{ strength: strengthOf(procedure, side), ways: 1 }];
  const throws = throwsOf(handFor(taskOfSide(procedure, side), side));
  return throws.map((thrown) => ({ strength: strengthOf(procedure, side, thrown), ways: thrown.ways }));
}

/** The chance of each verdict for a side that has yet to roll, before any points are bid. */
export function chancesAgainst(procedure: Procedure, terms: Terms, rival: Side): Record<Verdict, number> {
  const theirs = strengthsOf(procedure, rival);
  const ways = { success: 0, tie: 0, failure: 0 };
  for (const a of strengthsOf(procedure, { terms })) {
    for (const b of theirs) ways[verdictBetween(a.strength, b.strength)] += a.ways * b.ways;
  }
  const all = ways.success + ways.tie + ways.failure;
  return { success: ways.success / all, tie: ways.tie / all, failure: ways.failure / all };
}

/** Whether a group has met its goal, or nothing while those who are `undecided` could still change that. */
export function isGoalMet(
  goal: 'all' | 'any' | 'most',
  { size, passed, undecided }: Record<'size' | 'passed' | 'undecided', number>,
) {
  const needed = { all: size, any: 1, most: Math.floor(size / 2) + 1 }[goal];
  return passed >= needed || (passed + undecided < needed ? false : undefined);
}
