import type { Procedure } from './schemas/ruleset';

type Dice = Procedure['dice'];

const waysByDice = new Map<string, number[]>();

/** In how many ways the game's dice give each sum, indexed by the sum. No dice give 0 in one way. */
export function waysOf(dice: Dice): readonly number[] {
  if (!dice) return [1];
  const key = `${dice.count}d${dice.sides}`;
  let ways = waysByDice.get(key);
  if (!ways) {
    const fewer = waysOf(dice.count > 1 ? { ...dice, count: dice.count - 1 } : null);
    ways = Array.from({ length: dice.count * dice.sides + 1 }, (_, sum) =>
      fewer.slice(Math.max(0, sum - dice.sides), sum).reduce((all, some) => all + some, 0),
    );
    waysByDice.set(key, ways);
  }
  return ways;
}

const waysFrom = (dice: Dice, sum: number) =>
  waysOf(dice)
    .slice(Math.max(0, sum))
    .reduce((all, some) => all + some, 0);

/** The chance that the dice show `need` or more. */
export const chanceOf = (dice: Dice, need: number) => waysFrom(dice, need) / waysFrom(dice, 0);

/** The chances of the side whose terms are `lead` ahead, before any points are bid. */
export function contestChances(dice: Dice, lead: number) {
  const ways = waysOf(dice);
  const all = waysFrom(dice, 0) ** 2;
  let [win, tie] = [0, 0];
  for (const [theirs, some] of ways.entries()) {
    win += some * waysFrom(dice, theirs - lead + 1);
    tie += some * (ways[theirs - lead] ?? 0);
  }
  return { win: win / all, tie: tie / all, lose: (all - win - tie) / all };
}
