import type { Dice } from './dice/dice';
import { oddsOfDice } from './dice/dice-odds';
import { isPool, NO_THROW, sumOf, throwOfSum, type Faces, type Hand, type Throw } from './game-dice';
import type { GameDice } from './schemas/play';

export interface WeighedThrow extends Throw {
  /** In how many of all the rolls. Whole numbers keep a chance such as 21 in 36 exact. */
  ways: number;
}

/** The same dice as the engine that serves every formula knows them. */
function groupOf({ dice, count, takesLower }: Hand): Dice {
  const keepsOne = takesLower || dice.reading === 'highest';
  return {
    kind: 'dice',
    count,
    sides: dice.fudge ? 'F' : dice.sides,
    ...(keepsOne && { select: { action: 'keep', end: takesLower ? 'lowest' : 'highest', count: 1 } }),
    ...(dice.reading === 'successes' && { successes: { is: '>=', face: dice.successFrom ?? 0 } }),
  };
}

function weighed(hand: Hand): WeighedThrow[] {
  const { dice, count, takesLower } = hand;
  const { lowest = 0, chances = [] } = oddsOfDice(groupOf(hand), () => true) ?? {};
  return Array.from(chances).flatMap((chance, index) => {
    const [shows, ways] = [lowest + index, Math.round(chance * dice.sides ** count)];
    if (!isPool(dice)) return { ...throwOfSum(hand, shows), ways };
    if (dice.reading !== 'highest' || shows < dice.sides || takesLower) return { shows, worth: shows, ways };
    const alone = count * (dice.sides - 1) ** (count - 1);
    return [
      { shows, worth: shows, ways: alone },
      { shows, worth: shows + 1, ways: ways - alone },
    ];
  });
}

/** More hands than any evening uses. Without a bound, house rules could fill a server's memory. */
const MOST_HANDS = 500;
const throwsByHand = new Map<string, WeighedThrow[]>();
const withoutDice = [{ ...NO_THROW, ways: 1 }];

/** All that a hand can come to. No dice give 0 in one way. */
export function throwsOf(hand: Hand | null): readonly WeighedThrow[] {
  if (!hand) return withoutDice;
  const { sides, reading, successFrom, fudge, extremes } = hand.dice;
  const key = [hand.count, hand.takesLower, sides, reading, successFrom, fudge, extremes].join();
  let throws = throwsByHand.get(key);
  if (!throws) {
    if (throwsByHand.size === MOST_HANDS) throwsByHand.clear();
    throws = weighed(hand);
    throwsByHand.set(key, throws);
  }
  return throws;
}

const waysIn = (things: readonly { ways: number }[]) => sumOf(things.map(({ ways }) => ways));

export const chanceThat = <Thing extends { ways: number }>(
  things: readonly Thing[],
  holds: (thing: Thing) => boolean,
) => waysIn(things.filter(holds)) / waysIn(things);

/**
 * How often some rolls of the game's dice gave each sum, beside how often they would on average. Pools come in all
 * sizes, so their dice are counted one by one.
 */
export function tallyOf(dice: GameDice, rolls: Faces[]) {
  const count = isPool(dice) ? 1 : dice.count;
  const rolled = isPool(dice) ? rolls.flat() : rolls.filter(({ length }) => length === count).map(sumOf);
  const sums = throwsOf({ dice: { ...dice, reading: 'sum' }, count, takesLower: false });
  if (rolled.length === 0) return [];
  return sums.map(({ shows: sum, ways }) => ({
    sum,
    rolled: rolled.filter((each) => each === sum).length,
    expected: (rolled.length * ways) / waysIn(sums),
  }));
}
