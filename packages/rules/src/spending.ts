import { capFor } from './check';
import { diceAskedFor, faceRangeOf, sumOf, type Faces } from './game-dice';
import {
  chancesOf,
  gradeOf,
  gradesOf,
  handFor,
  marginOf,
  rankOf,
  throwIn,
  type Chances,
  type Effort,
  type Task,
} from './grades';
import { limits } from './limits';
import type { Buy, Procedure } from './schemas/play';

// What points can buy on a check, and at which moment.

/** Before the roll, after it, or with it, as a bid by someone who may not know what is enough. */
export type Moment = 'before' | 'after' | 'bid';

export interface Purchase {
  buy: Buy['what'];
  cost: number;
  /** The bonus, or the number of dice or rerolls. */
  amount: number;
  /** How many dice are rolled with it. */
  rolls: number;
}

/** A purchase and what would come of it: a certain grade, or chances. A bid's offers have neither. */
export interface Offer extends Purchase, Partial<Chances> {
  grade?: string;
  /** After the roll, the chance of a better grade than it has. */
  betters?: number;
}

const ONE_FOR_ONE: Buy[] = [{ what: 'bonus', when: 'after', cost: 1, amount: 1 }];

/** A bid is made before the dice are seen, so it can buy all but a reroll. */
export const buysAt = ({ buys }: Procedure, moment: Moment) =>
  (buys.length > 0 ? buys : ONE_FOR_ONE).filter(({ what, when }) =>
    moment === 'bid' ? what !== 'reroll' : when === moment,
  );

/** The points that the cap still allows. */
export const roomIn = ({ procedure, terms }: Task, { spent = 0 }: Effort) => capFor(procedure, terms) - spent;

function mayAddDice(task: Task, effort: Effort, moment: Moment, count: number) {
  const hand = handFor(task, effort);
  if (!hand) return false;
  const asked = diceAskedFor(hand.dice, task.terms, (effort.bought?.dice ?? 0) + count);
  const fits = moment === 'after' ? count === 1 && !hand.takesLower : !effort.dice;
  return fits && asked > 0 && asked <= limits.checkDice;
}

/** After the roll, dice and rerolls are bought one at a time, since each may be enough. */
function purchaseOf(task: Task, effort: Effort, moment: Moment, buy: Buy, times: number): Purchase | undefined {
  const cost = buy.cost * times;
  if (!Number.isInteger(times) || times < 1 || cost > roomIn(task, effort)) return undefined;
  const inHand = handFor(task, effort)?.count ?? 0;
  switch (buy.what) {
    case 'bonus':
      return { buy: 'bonus', cost, amount: buy.amount * times, rolls: effort.dice ? 0 : inHand };
    case 'reroll':
      return times === 1 ? { buy: 'reroll', cost, amount: 1, rolls: inHand } : undefined;
    case 'die': {
      if (!mayAddDice(task, effort, moment, times)) return undefined;
      const grown = handFor(task, { bought: { dice: (effort.bought?.dice ?? 0) + times } });
      return { buy: 'die', cost, amount: times, rolls: effort.dice ? 1 : (grown?.count ?? 0) };
    }
  }
}

/** What these points buy now, if anything. Unless `what` says, a bonus comes before the rest. */
export function purchaseFor(task: Task, effort: Effort, moment: Moment, points: number, what?: Buy['what']) {
  const buys = buysAt(task.procedure, moment);
  const buy = buys.find((each) => each.what === (what ?? 'bonus')) ?? (what ? undefined : buys[0]);
  return buy && purchaseOf(task, effort, moment, buy, points / buy.cost);
}

const countedAs = { bonus: 'bonus', die: 'dice', reroll: 'rerolls' } as const;

/** `faces` are those that were rolled with the purchase. */
export function withPurchase({ buys }: Procedure, effort: Effort, { buy, cost, amount }: Purchase, faces?: Faces) {
  const { dice, spent = 0, bought } = effort;
  const key = countedAs[buy];
  return {
    dice: buy === 'die' && dice && faces ? [...dice, ...faces] : (faces ?? dice)?.slice(),
    spent: spent + cost,
    bought: buys.length > 0 ? { ...bought, [key]: (bought?.[key] ?? 0) + amount } : undefined,
  };
}

/** A bid that the purse no longer covers. A bonus shrinks with it, and dice that were rolled stand. */
export function cutTo(procedure: Procedure, effort: Effort, points: number): Pick<Effort, 'spent' | 'bought'> {
  const { spent = 0, bought } = effort;
  if (spent <= points) return { spent, bought };
  const bonus = bought?.bonus === undefined ? undefined : procedure.buys.find(({ what }) => what === 'bonus');
  if (!bonus) return { spent: points, bought };
  const times = Math.floor(points / bonus.cost);
  return { spent: times * bonus.cost, bought: times > 0 ? { bonus: times * bonus.amount } : undefined };
}

/** The most sizes of one purchase that are offered ahead of a roll. */
const MOST_SIZES = 10;

const purchasesAhead = (task: Task, effort: Effort, moment: Moment) =>
  buysAt(task.procedure, moment).flatMap((buy) =>
    Array.from({ length: MOST_SIZES }, (_, index) => purchaseOf(task, effort, moment, buy, index + 1) ?? []).flat(),
  );

/** The least that reaches each better grade. */
function bonusOffers(task: Task, effort: Effort, buy: Buy): Offer[] {
  const [margin, rank] = [marginOf(task, effort), rankOf(task, effort)];
  const needs = gradesOf(task.procedure).map(({ from }) => Math.ceil(((from ?? margin) - margin) / buy.amount));
  return [...new Set(needs)].flatMap((times) => {
    const purchase = purchaseOf(task, effort, 'after', buy, times);
    const after = purchase && withPurchase(task.procedure, effort, purchase);
    return after && rankOf(task, after) > rank ? { ...purchase, grade: gradeOf(task, after).id } : [];
  });
}

/** A reroll or one more die is offered where it could better the grade. */
function diceOffers(task: Task, effort: Effort, buy: Buy): Offer[] {
  const purchase = purchaseOf(task, effort, 'after', buy, 1);
  const { dice } = task.procedure;
  if (!purchase || !dice) return [];
  const after = withPurchase(task.procedure, effort, purchase);
  const withFace = (_: unknown, index: number) => ({
    ...throwIn(task, withPurchase(task.procedure, effort, purchase, [faceRangeOf(dice).min + index])),
    ways: 1,
  });
  const odds = chancesOf(task, after, buy.what === 'die' ? Array.from({ length: dice.sides }, withFace) : undefined);
  const better = gradesOf(task.procedure).slice(rankOf(task, effort) + 1);
  const betters = sumOf(better.map(({ id }) => odds.chances?.[id] ?? odds.chance));
  return betters > 0 ? [{ ...purchase, ...odds, betters }] : [];
}

/** Whatever the purse holds. Of each kind the cheapest comes first, and bonuses before the rest. */
export function offersFor(task: Task, effort: Effort, moment: Moment): Offer[] {
  if (roomIn(task, effort) <= 0) return [];
  if (moment === 'bid') return purchasesAhead(task, effort, moment);
  if (moment === 'before') {
    return purchasesAhead(task, effort, moment).map((purchase) => ({
      ...purchase,
      ...chancesOf(task, withPurchase(task.procedure, effort, purchase)),
    }));
  }
  const buys = buysAt(task.procedure, moment);
  return [
    ...buys.flatMap((buy) => (buy.what === 'bonus' ? bonusOffers(task, effort, buy) : [])),
    ...buys.flatMap((buy) => (buy.what === 'bonus' ? [] : diceOffers(task, effort, buy))),
  ];
}
