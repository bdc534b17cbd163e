import { limits } from '../limits';
import { refuse, type Refused } from '../refusal';
import { diceText, faceCount, lowestFace, matches, worthOf, type Dice } from './dice';
import { calculate, diceIn, type Formula, type Term } from './formula';
import { TOO_MANY_DICE } from './read-sum';

interface Face {
  value: number;
  /** Where several apply, the first of: rerolled, dropped, counted, exploded. */
  mark?: 'dropped' | 'rerolled' | 'exploded' | 'counted';
}

export interface Roll {
  total: number;
  /** In the formula's order, each with every die in the order that it was thrown. */
  groups: { text: string; sides: number | 'F'; label?: string; faces: Face[] }[];
}

/** `rollDie` gives 1 to `sides`, and is asked for 3 sides for a Fate die. It is called at most 500 times. */
export function rollFormula(formula: Formula, rollDie: (sides: number) => number): Roll | Refused {
  const groups: Roll['groups'] = [];
  const totals = new Map<Dice, number>();
  let allowance: number = limits.formulaDice;
  for (const dice of diceIn(formula.root)) {
    const faces = throwDice(dice, rollDie, allowance);
    if (!faces) return refuse('too-large', `${TOO_MANY_DICE} This roll went past that.`, 'too-many-dice');
    allowance -= faces.length;
    totals.set(dice, score(dice, faces));
    groups.push({ text: diceText(dice), sides: dice.sides, ...(dice.label && { label: dice.label }), faces });
  }
  return { total: totalOf(formula.root, totals), groups };
}

function throwDice(dice: Dice, rollDie: (sides: number) => number, allowance: number): Face[] | undefined {
  const faces: Face[] = [];
  for (let owed = dice.count; owed > 0;) {
    if (faces.length === allowance) return undefined;
    const value = lowestFace(dice) + rollDie(faceCount(dice)) - 1;
    const mustStand = dice.reroll?.once && faces.at(-1)?.mark === 'rerolled';
    if (!mustStand && matches(dice.reroll, value)) faces.push({ value, mark: 'rerolled' });
    else if (matches(dice.explode, value)) faces.push({ value, mark: 'exploded' });
    else {
      faces.push({ value });
      owed -= 1;
    }
  }
  return faces;
}

/** Marks the faces that are dropped or counted, and adds up the group. */
function score(dice: Dice, faces: Face[]): number {
  const pool = faces.filter(({ mark }) => mark !== 'rerolled');
  if (dice.select) {
    const { action, end, count } = dice.select;
    pool.sort((a, b) => (end === 'highest' ? b.value - a.value : a.value - b.value));
    for (const face of action === 'keep' ? pool.slice(count) : pool.slice(0, count)) face.mark = 'dropped';
  }
  const kept = pool.filter(({ mark }) => mark !== 'dropped');
  for (const face of kept) if (matches(dice.successes, face.value)) face.mark = 'counted';
  return kept.reduce((total, { value }) => total + worthOf(dice, value), 0);
}

function totalOf(term: Term, totals: Map<Dice, number>): number {
  switch (term.kind) {
    case 'dice':
      return totals.get(term) ?? 0;
    case 'number':
      return term.value;
    case 'negative':
      return calculate('-', 0, totalOf(term.of, totals));
    case 'operation':
      return calculate(term.operator, totalOf(term.left, totals), totalOf(term.right, totals));
  }
}
