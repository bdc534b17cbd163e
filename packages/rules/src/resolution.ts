import { capFor, tagsOf, totalOf } from './check';
import { chanceThat, sumOf, sumsOf } from './odds';
import type { Procedure } from './schemas/ruleset';
import type { Because, Terms } from './schemas/terms';

// Every check is a margin, the grade for that margin, and the offers that would change it. Who may answer and who
// may know is the table's business.

/** One character's attempt against a difficulty. */
export interface Task {
  procedure: Procedure;
  terms: Terms;
  difficulty: number;
}

type Faces = readonly number[];

export type Verdict = 'success' | 'failure' | 'tie';

interface Grade {
  /** The least margin that earns it. */
  from: number;
  countsAs: Verdict;
}

const FAILURE: Grade = { from: -Infinity, countsAs: 'failure' };

/** Best first. */
const grades: Grade[] = [{ from: 0, countsAs: 'success' }, FAILURE];

const gradeOf = (margin: number) => grades.find(({ from }) => margin >= from) ?? FAILURE;

/** An untrained attempt falls short of everything. */
const marginOf = ({ terms, difficulty }: Omit<Task, 'procedure'>, dice?: Faces, spent?: number) =>
  terms.bar === 'untrained' ? -Infinity : totalOf(terms, dice, spent) - difficulty;

export const verdictOf = (task: Task, dice?: Faces, spent?: number) => gradeOf(marginOf(task, dice, spent)).countsAs;

/** Points that would buy a better grade. */
export interface Offer {
  cost: number;
  verdict: Verdict;
}

/** Cheapest first, whatever the purse holds. */
export function offersFor(task: Task, dice?: Faces): Offer[] {
  const margin = marginOf(task, dice);
  const offers = grades.map(({ from, countsAs }) => ({ cost: from - margin, verdict: countsAs }));
  return offers.filter(({ cost }) => cost > 0 && cost <= capFor(task.procedure, task.terms)).reverse();
}

export const rollFor = ({ dice }: Procedure, rollDie: (sides: number) => number) =>
  dice ? Array.from({ length: dice.count }, () => rollDie(dice.sides)) : undefined;

/** Whether these could be the faces of the game's dice. */
export const facesFit = ({ dice }: Procedure, faces: Faces) =>
  faces.length === dice?.count && faces.every((face) => face >= 1 && face <= dice.sides);

/** What the dice and the points come to, before any verdict. */
export function effortOf(procedure: Procedure, terms: Terms, dice?: Faces, spent?: number) {
  const tags = tagsOf(procedure, dice ?? []).map(({ id }) => id);
  return { total: totalOf(terms, dice, spent), tags: tags.length > 0 ? tags : undefined };
}

export type Standing =
  | { outcome: 'roll'; chance: number }
  | { outcome: 'offer'; cost: number }
  | { outcome: 'success' }
  | { outcome: 'failure'; because?: Because };

/** Where an attempt against a known difficulty stands: the dice come first, then the offer to pay what is missing. */
export function standingOf(procedure: Procedure, terms: Terms, difficulty: number, dice?: Faces): Standing {
  const task = { procedure, terms, difficulty };
  if (terms.bar === 'untrained') return { outcome: 'failure', because: 'untrained' };
  if (procedure.dice && !dice) {
    return { outcome: 'roll', chance: chanceThat(procedure.dice, (sum) => verdictOf(task, [sum]) === 'success') };
  }
  const [offer] = offersFor(task, dice);
  if (offer) return { outcome: 'offer', cost: offer.cost };
  if (verdictOf(task, dice) === 'success') return { outcome: 'success' };
  return procedure.spendingCap === 0
    ? { outcome: 'failure' }
    : { outcome: 'failure', because: terms.bar ?? 'over-cap' };
}

/**
 * What is asked of someone who is not told the difficulty, and so is made no offer. It does not depend on the
 * difficulty, which it would give away. Someone who is not asked at all neither rolls nor spends.
 */
export function stepInTheDark(procedure: Procedure, terms: Terms, isAsked = true): 'bid' | 'roll' | undefined {
  if (!isAsked) return undefined;
  if (capFor(procedure, terms) > 0) return 'bid';
  return procedure.dice ? 'roll' : undefined;
}

/** What a call would mean, for the GM who is about to make it. `unasked` is a failure that points would have averted. */
export function forecastOf(
  { procedure, terms, difficulty }: Task,
  isAsked: boolean,
): Standing | { outcome: 'unasked' } {
  const standing = standingOf(procedure, terms, difficulty);
  return standing.outcome === 'offer' && !stepInTheDark(procedure, terms, isAsked) ? { outcome: 'unasked' } : standing;
}

/** One side of a contest, with as much as it has put in so far. */
export interface Side {
  terms: Terms;
  dice?: Faces;
  spent?: number;
}

const strengthOf = ({ terms, dice, spent }: Side) => marginOf({ terms, difficulty: 0 }, dice, spent);

/** The better margin wins. Someone untrained fails even against their like. */
export function verdictAgainst(side: Side, rival: Side): Verdict {
  const [own, theirs] = [strengthOf(side), strengthOf(rival)];
  if (own === -Infinity || own < theirs) return 'failure';
  return own > theirs ? 'success' : 'tie';
}

/** The chance of each verdict for a side that has yet to roll, before any points are bid. */
export function chancesAgainst({ dice }: Pick<Procedure, 'dice'>, terms: Terms, rival: Side): Record<Verdict, number> {
  const [own, theirs] = [sumsOf(dice), rival.dice ? [{ sum: sumOf(rival.dice), ways: 1 }] : sumsOf(dice)];
  const ways = { success: 0, tie: 0, failure: 0 };
  // Only the difference between the sums matters, so each is judged once.
  const verdicts = new Map<number, Verdict>();
  for (const a of own) {
    for (const b of theirs) {
      const verdict =
        verdicts.get(a.sum - b.sum) ?? verdictAgainst({ terms, dice: [a.sum] }, { terms: rival.terms, dice: [b.sum] });
      verdicts.set(a.sum - b.sum, verdict);
      ways[verdict] += a.ways * b.ways;
    }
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
