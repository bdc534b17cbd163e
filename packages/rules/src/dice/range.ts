import { sumOf } from '../game-dice';
import { asKeeping, keptOf, matches, settledFaces, singleDieOf, worthOf, type Dice, type FaceChance } from './dice';
import { calculate, type Operator, type Term } from './formula';

export interface Range {
  min: number;
  max: number;
}

/** The lowest and highest totals, when a group may explode to `poolLimit` dice, which can be Infinity. */
export function rangeOf(term: Term, poolLimit: number): Range {
  switch (term.kind) {
    case 'dice':
      return rangeOfDice(term, poolLimit);
    case 'number':
      return { min: term.value, max: term.value };
    case 'set': {
      const ranges = term.parts.map((part) => rangeOf(part, poolLimit));
      const kept = (end: keyof Range) =>
        sumOf(
          keptOf(
            ranges.map((range) => range[end]),
            term.select,
            Number,
          ),
        );
      return { min: kept('min'), max: kept('max') };
    }
    case 'negative':
      return combineRanges('-', { min: 0, max: 0 }, rangeOf(term.of, poolLimit));
    case 'operation':
      return combineRanges(term.operator, rangeOf(term.left, poolLimit), rangeOf(term.right, poolLimit));
  }
}

const spanOf = (totals: number[]): Range => ({ min: Math.min(...totals), max: Math.max(...totals) });

/** The two sides are independent and no divisor spans 0, so the extremes lie at the corners. */
export function combineRanges(operator: Operator, left: Range, right: Range): Range {
  const corners = [left.min, left.max].flatMap((a) => [right.min, right.max].map((b) => limitOf(operator, a, b)));
  return spanOf(corners.filter((corner) => !Number.isNaN(corner)));
}

/** `calculate`, where Infinity stands for a whole number that is as large as one likes. */
function limitOf(operator: Operator, left: number, right: number): number {
  if (operator === '*' && (left === 0 || right === 0)) return 0;
  if (operator === '/' && !Number.isFinite(right)) return left * right < 0 ? -1 : 0;
  return calculate(operator, left, right);
}

interface Run {
  face: number;
  count: number;
}

/**
 * A pool is `count` quiet dice and any number of exploded ones. Its extremes have each kind all on one telling face,
 * and as few or as many explosions as can be, or just enough to fill what is kept or dropped.
 */
function rangeOfDice(dice: Dice, poolLimit: number): Range {
  const { exploding, quiet } = settledFaces(dice);
  if (dice.explode?.compounds && exploding.length > 0) return rangeOfCompounds(dice, poolLimit);
  const room = poolLimit - dice.count;
  const selected = dice.select?.count ?? 0;
  const explosions = [selected - dice.count, selected, room].filter((count) => count > 0 && count <= room);
  const extras = tellingFaces(dice, exploding).flatMap((face) => explosions.map((count) => [{ face, count }]));
  return spanOf(
    tellingFaces(dice, quiet).flatMap((face) =>
      [[], ...extras].map((extra) => totalOf(dice, [{ face, count: dice.count }, ...extra])),
    ),
  );
}

function rangeOfCompounds(dice: Dice, poolLimit: number): Range {
  const { count, select, successes } = dice;
  const { min, max } = rangeOfDice(singleDieOf(dice), poolLimit);
  const telling = [min, max, Math.min(max, Math.max(min, successes?.face ?? min))];
  const die = successes ? spanOf(telling.map((value) => Number(matches(successes, value)))) : { min, max };
  const kept = asKeeping(select, count).count;
  return { min: kept * die.min, max: kept * die.max };
}

/** The lowest and highest of the faces that are worth something, and of those that are not. */
function tellingFaces(dice: Dice, faces: FaceChance[]): number[] {
  return [true, false].flatMap((worthless) =>
    faces
      .map(({ face }) => face)
      .filter((face) => (worthOf(dice, face) === 0) === worthless)
      .filter((_, index, alike) => index === 0 || index === alike.length - 1),
  );
}

function totalOf(dice: Dice, runs: Run[]): number {
  const { action, end, count } = dice.select ?? { action: 'drop', end: 'lowest', count: 0 };
  let toSelect = count;
  let total = 0;
  for (const run of runs.sort((a, b) => (end === 'lowest' ? a.face - b.face : b.face - a.face))) {
    const selected = Math.min(toSelect, run.count);
    toSelect -= selected;
    total += limitOf('*', worthOf(dice, run.face), action === 'keep' ? selected : run.count - selected);
  }
  return total;
}
