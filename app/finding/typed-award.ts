import { readWho } from '@/calling/typed-call';
import type { Scope } from '@/calling/typed-parts';
import type { Id, Order } from '@plotpoint/protocol';
import { figure, limits, usesPoints } from '@plotpoint/rules';

export interface TypedAward {
  /** Without these, it is for each of the party. */
  characters?: Id[];
  points: number;
  reason: string;
  /** The reason as it was typed, with its quotation marks. */
  rest: string;
  /** The line began with `award`. */
  isStated: boolean;
}

const AWARD = /^\s*(award\s)?([^+＋]+)[+＋]\s?(\d+)(?![\p{L}\p{N}]|\.\d)(.*)$/iu;

/** Reads `wren +2 clever plan`: who, a plus and the points, and then what they are for. */
export function readAward(scope: Scope, line: string): TypedAward | undefined {
  const [, stated, names, points, rest = ''] = AWARD.exec(line) ?? [];
  const who = names !== undefined && usesPoints(scope.ruleset) && readWho(scope, names);
  if (!who) return undefined;
  const reason = rest
    .replace(/^[\s,;:–—-]*(?:for\s)?/i, '')
    .trim()
    .replace(/^["“„«(](.*)["“”»)]$/, '$1');
  return { ...who, points: Number(points), reason, rest, isStated: stated !== undefined };
}

export function flawOf({ points, reason }: TypedAward) {
  if (points < 1 || points > limits.purse) return `An award is from 1 to ${figure(limits.purse)}.`;
  return reason === '' ? 'Add what the award is for.' : undefined;
}

export const ordersOf = ({ characters, points, reason }: TypedAward): Order[] =>
  characters?.map((character) => ({ type: 'awardPoints', character, points, reason })) ?? [
    { type: 'awardParty', points, reason },
  ];
