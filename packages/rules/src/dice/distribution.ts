import { sumOf } from '../game-dice';
import type { Target } from '../targets';
import { asKeeping, chanceOfAny, keptOf } from './dice';
import { oddsOfDice, type Afford } from './dice-odds';
import { calculate, type Formula, type Operator, type Term } from './formula';
import { rangeOf } from './range';

interface Outcome {
  total: number;
  chance: number;
}

export interface Distribution {
  /** Ascending. Runs of explosions that are rarer than 1 in 10^13 are left out. */
  outcomes: Outcome[];
  min: number;
  /** Null where explosions leave no highest total. */
  max: number | null;
  mean: number;
  /** Set where exploding dice are subtracted: there is no lowest total, and `min` is the lowest that is listed. */
  openBelow?: true;
}

/** Counting work, and not time, gives every device the same answer. */
const BUDGET = 5_000_000;
const STEPS_PER_PAIR = 20;
const STEPS_PER_OUTCOME = 150;

/** The chance of every total, or undefined where working that out would be slow. */
export function distributionOf({ root }: Formula): Distribution | undefined {
  let budget = BUDGET;
  const outcomes = outcomesOf(root, (steps) => (budget -= steps) >= 0)?.sort((a, b) => a.total - b.total);
  if (!outcomes?.[0]) return undefined;
  const { min, max } = rangeOf(root, Infinity);
  return {
    outcomes,
    ...(min === -Infinity ? { min: outcomes[0].total, openBelow: true } : { min }),
    max: max === Infinity ? null : max,
    mean: outcomes.reduce((sum, { total, chance }) => sum + total * chance, 0),
  };
}

export function chanceOfAtLeast({ outcomes, min, openBelow }: Distribution, target: number): number {
  if (target <= min && !openBelow) return 1;
  return Math.min(1, chanceOfAny(outcomes.filter(({ total }) => total >= target)));
}

/** Undefined where there is no target. */
export function chanceOfMeeting(distribution: Distribution, { target, atMost }: Target) {
  if (atMost === undefined) return target === undefined ? undefined : chanceOfAtLeast(distribution, target);
  if (atMost >= (distribution.max ?? Infinity)) return 1;
  return Math.min(1, chanceOfAny(distribution.outcomes.filter(({ total }) => total <= atMost)));
}

function outcomesOf(term: Term, afford: Afford): Outcome[] | undefined {
  switch (term.kind) {
    case 'number':
      return [{ total: term.value, chance: 1 }];
    case 'dice': {
      const odds = oddsOfDice(term, afford);
      if (!odds || !afford(odds.chances.length * STEPS_PER_PAIR)) return undefined;
      const outcomes = Array.from(odds.chances, (chance, index) => ({ total: odds.lowest + index, chance }));
      return outcomes.filter(({ chance }) => chance > 0);
    }
    case 'set':
      return outcomesOfSet(term, afford);
    case 'negative':
      return combined('-', { kind: 'number', value: 0 }, term.of, afford);
    case 'operation':
      return combined(term.operator, term.left, term.right, afford);
  }
}

function combined(operator: Operator, left: Term, right: Term, afford: Afford): Outcome[] | undefined {
  const lefts = outcomesOf(left, afford);
  const rights = lefts && outcomesOf(right, afford);
  if (!rights || !afford(lefts.length * rights.length * STEPS_PER_PAIR)) return undefined;
  const outcomes = new Map<number, Outcome>();
  for (const a of lefts) {
    for (const b of rights) {
      const total = calculate(operator, a.total, b.total);
      const known = outcomes.get(total);
      if (known) known.chance += a.chance * b.chance;
      else if (afford(STEPS_PER_OUTCOME)) outcomes.set(total, { total, chance: a.chance * b.chance });
      else return undefined;
    }
  }
  return [...outcomes.values()];
}

/** Takes the parts one by one, and remembers of each way that they can fall only the totals that would be kept. */
function outcomesOfSet({ parts, select }: Extract<Term, { kind: 'set' }>, afford: Afford): Outcome[] | undefined {
  const keeping = asKeeping(select, parts.length);
  let hands = [{ kept: [] as number[], chance: 1 }];
  for (const part of parts) {
    const outcomes = outcomesOf(part, afford);
    if (!outcomes || !afford(hands.length * outcomes.length * keeping.count * STEPS_PER_OUTCOME)) return undefined;
    const next = new Map<string, (typeof hands)[number]>();
    for (const hand of hands) {
      for (const { total, chance } of outcomes) {
        const kept = keptOf([...hand.kept, total], keeping, Number);
        next.set(kept.join(), { kept, chance: (next.get(kept.join())?.chance ?? 0) + hand.chance * chance });
      }
    }
    hands = [...next.values()];
  }
  const chances = new Map<number, number>();
  for (const { kept, chance } of hands) chances.set(sumOf(kept), (chances.get(sumOf(kept)) ?? 0) + chance);
  return Array.from(chances, ([total, chance]) => ({ total, chance }));
}
