import { ratingOf, tagsOf } from './check';
import { handOf, isPool, NO_THROW, rollDice, throwOf, type Faces, type Throw } from './game-dice';
import { chanceThat, throwsOf, type WeighedThrow } from './odds';
import type { Grade, Procedure } from './schemas/play';
import type { Bought, Terms } from './schemas/terms';

// Every check is a margin and the grade for that margin.

/** One character's attempt against a difficulty, which is 0 where the game has none. */
export interface Task {
  procedure: Procedure;
  terms: Terms;
  difficulty: number;
}

/** What has gone into an attempt so far. */
export interface Effort {
  dice?: Faces;
  spent?: number;
  /** Only where the rules list what points buy. */
  bought?: Bought;
}

export type Verdict = Grade['countsAs'];

const FAILURE: Grade = { id: 'failure', name: 'Failure', from: null, countsAs: 'failure' };
const PLAIN: Grade[] = [FAILURE, { id: 'success', name: 'Success', from: 0, countsAs: 'success' }];

/** Worst first. */
export const gradesOf = ({ grades }: Pick<Procedure, 'grades'>) => (grades.length > 0 ? grades : PLAIN);

export const worstGradeOf = (procedure: Procedure) => gradesOf(procedure)[0] ?? FAILURE;

export const handFor = ({ procedure: { dice }, terms }: Omit<Task, 'difficulty'>, { bought }: Effort = {}) =>
  dice && handOf(dice, terms, bought?.dice);

/** The dice of an attempt that buys none. */
export function rollFor(procedure: Procedure, terms: Terms, rollDie: (sides: number) => number) {
  const hand = handFor({ procedure, terms });
  return hand ? rollDice(hand.dice, hand.count, rollDie) : undefined;
}

export function throwIn(task: Omit<Task, 'difficulty'>, effort: Effort): Throw {
  const hand = handFor(task, effort);
  return hand && effort.dice ? throwOf(hand, effort.dice) : NO_THROW;
}

const bonusBought = ({ buys }: Procedure, { spent = 0, bought }: Effort) =>
  buys.length > 0 ? (bought?.bonus ?? 0) : spent;

/** An untrained attempt falls short of everything. */
export function marginOf(task: Task, effort: Effort, { worth }: Throw = throwIn(task, effort)) {
  const { procedure, terms, difficulty } = task;
  if (terms.bar === 'untrained') return -Infinity;
  return (isPool(procedure.dice) ? 0 : ratingOf(terms)) + worth + bonusBought(procedure, effort) - difficulty;
}

/** The place of its grade among the game's, from 0 for the worst. */
export function rankOf(task: Task, effort: Effort, thrown = throwIn(task, effort)) {
  const grades = gradesOf(task.procedure);
  const margin = marginOf(task, effort, thrown);
  const rank = grades.findLastIndex(({ from }) => from === null || margin >= from);
  if (!thrown.extreme || margin === -Infinity) return rank;
  const verdicts = grades.map(({ countsAs }) => countsAs);
  return thrown.extreme === 'best'
    ? Math.max(rank, verdicts.indexOf('success'))
    : Math.min(rank, verdicts.lastIndexOf('failure'));
}

export const gradeOf = (task: Task, effort: Effort = {}, thrown?: Throw) =>
  gradesOf(task.procedure)[rankOf(task, effort, thrown)] ?? FAILURE;

/** What the dice and the points come to, before any verdict. */
export function effortOf(procedure: Procedure, terms: Terms, effort: Effort) {
  const { dice } = procedure;
  const { shows } = throwIn({ procedure, terms }, effort);
  const bonus = bonusBought(procedure, effort);
  const total = dice?.reading === 'under' ? shows - bonus : shows + bonus + (isPool(dice) ? 0 : ratingOf(terms));
  const tags = tagsOf(procedure, effort.dice ?? []).map(({ id }) => id);
  return { total, tags: tags.length > 0 ? tags : undefined };
}

export interface Chances {
  /** Of any grade that counts as a success. */
  chance: number;
  /** Of each grade by its id, where the game names grades. */
  chances?: Record<string, number>;
}

/** For dice that have yet to be rolled. */
export function chancesOf(
  task: Task,
  effort: Effort = {},
  throws: readonly WeighedThrow[] = throwsOf(handFor(task, effort)),
): Chances {
  const { grades } = task.procedure;
  const graded = throws.map((thrown) => ({ grade: gradeOf(task, effort, thrown), ways: thrown.ways }));
  const chance = chanceThat(graded, ({ grade }) => grade.countsAs === 'success');
  if (grades.length === 0) return { chance };
  const each = grades.map((named): [string, number] => [named.id, chanceThat(graded, ({ grade }) => grade === named)]);
  return { chance, chances: Object.fromEntries(each) };
}
