import { oddsOfDice } from './dice/dice-odds';
import type { Procedure } from './schemas/ruleset';

type GameDice = Procedure['dice'];

export interface Sum {
  sum: number;
  /** In how many of all the rolls. Whole numbers keep a chance such as 21 in 36 exact. */
  ways: number;
}

const sumsByDice = new Map<string, Sum[]>();

/** Each sum that the game's dice can give, from the engine that serves every formula. No dice give 0 in one way. */
export function sumsOf(dice: GameDice): readonly Sum[] {
  if (!dice) return [{ sum: 0, ways: 1 }];
  const key = `${dice.count}d${dice.sides}`;
  let sums = sumsByDice.get(key);
  if (!sums) {
    const { lowest = 0, chances = [] } = oddsOfDice({ kind: 'dice', ...dice }, () => true) ?? {};
    sums = Array.from(chances, (chance, index) => ({
      sum: lowest + index,
      ways: Math.round(chance * dice.sides ** dice.count),
    }));
    sumsByDice.set(key, sums);
  }
  return sums;
}

export const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

const waysIn = (sums: readonly Sum[]) => sumOf(sums.map(({ ways }) => ways));

export const chanceThat = (dice: GameDice, holds: (sum: number) => boolean) =>
  waysIn(sumsOf(dice).filter(({ sum }) => holds(sum))) / waysIn(sumsOf(dice));

/** The chance that the dice show `need` or more. */
export const chanceOf = (dice: GameDice, need: number) => chanceThat(dice, (sum) => sum >= need);

/** How often some rolls of the game's dice gave each sum, beside how often they would on average. */
export function tallyOf(dice: GameDice, rolls: (readonly number[])[]) {
  const [rolled, all] = [rolls.map(sumOf), waysIn(sumsOf(dice))];
  return sumsOf(dice).map(({ sum, ways }) => ({
    sum,
    rolled: rolled.filter((each) => each === sum).length,
    expected: (rolls.length * ways) / all,
  }));
}
