import { limits } from '../limits';
import { sumOf } from '../game-dice';
import { refuse, type Refused } from '../refusal';
import { diceText, faceCount, keptOf, lowestFace, matches, worthOf, type Dice } from './dice';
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
  const thrown = new Map<Dice, Face[]>();
  let allowance: number = limits.formulaDice;
  for (const dice of diceIn(formula.root)) {
    const faces = throwDice(dice, rollDie, allowance);
    if (!faces) return refuse('too-large', `${TOO_MANY_DICE} This roll went past that.`, 'too-many-dice');
    allowance -= faces.length;
    thrown.set(dice, faces);
    groups.push({ text: diceText(dice), sides: dice.sides, ...(dice.label && { label: dice.label }), faces });
  }
  return { total: totalOf(formula.root, thrown), groups };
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

const drop = (faces: Face[]) => faces.forEach((face) => (face.mark = face.mark === 'rerolled' ? face.mark : 'dropped'));

/** Marks the faces that are dropped or counted, and adds up the group. */
function score(dice: Dice, faces: Face[]): number {
  const pool: Face[][] = [];
  for (const face of faces.filter(({ mark }) => mark !== 'rerolled')) {
    const die = pool.at(-1);
    if (dice.explode?.compounds && die?.at(-1)?.mark === 'exploded') die.push(face);
    else pool.push([face]);
  }
  const valueOf = (die: Face[]) => sumOf(die.map(({ value }) => value));
  const kept = keptOf(pool, dice.select, valueOf);
  drop(pool.filter((die) => !kept.includes(die)).flat());
  for (const die of kept) {
    const last = die.at(-1);
    if (last && matches(dice.successes, valueOf(die))) last.mark = 'counted';
  }
  return sumOf(kept.map((die) => worthOf(dice, valueOf(die))));
}

function totalOf(term: Term, thrown: Map<Dice, Face[]>): number {
  switch (term.kind) {
    case 'dice':
      return score(term, thrown.get(term) ?? []);
    case 'number':
      return term.value;
    case 'set': {
      const parts = term.parts.map((part) => ({ part, total: totalOf(part, thrown) }));
      const kept = keptOf(parts, term.select, ({ total }) => total);
      const dropped = parts.filter((each) => !kept.includes(each)).flatMap(({ part }) => diceIn(part));
      drop(dropped.flatMap((dice) => thrown.get(dice) ?? []));
      return sumOf(kept.map(({ total }) => total));
    }
    case 'negative':
      return calculate('-', 0, totalOf(term.of, thrown));
    case 'operation':
      return calculate(term.operator, totalOf(term.left, thrown), totalOf(term.right, thrown));
  }
}
