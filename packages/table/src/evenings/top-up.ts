import { fact, type Character } from '@plotpoint/protocol';
import { isRefused, pointsWord, topUpFor, type Refused } from '@plotpoint/rules';
import { notice, together, type Effects, type Occasion } from '../kernel/act';
import { eveningOpenedBy } from './events';

const isPlayed = ({ seat, status }: Character) => seat !== undefined && status === 'ready';

/**
 * The effects of an action, after the top-up if it is the first play of an evening. Only its effects show that it is,
 * so it is then decided again with the full purses, and the first decision is thrown away unseen.
 */
export function withTopUp(occasion: Occasion, action: (occasion: Occasion) => Effects | Refused): Effects | Refused {
  const { table, now } = occasion;
  const { ruleset } = table;
  const first = action(occasion);
  if (ruleset.topUp === 0 || isRefused(first) || eveningOpenedBy(table, now, first.lines ?? []).length === 0)
    return first;
  const short = Object.values(table.characters).filter((each) => isPlayed(each) && topUpFor(ruleset, each.points) > 0);
  if (short.length === 0) return first;

  const filled = short.map((character): [string, Character] => [character.id, { ...character, points: ruleset.topUp }]);
  const effects = action({
    ...occasion,
    table: { ...table, characters: { ...table.characters, ...Object.fromEntries(filled) } },
  });
  if (isRefused(effects)) return effects;
  const events = short.map(({ id, points }) => ({
    type: 'purseChanged' as const,
    character: id,
    points: topUpFor(ruleset, points),
    kind: 'award' as const,
    by: ruleset.words.referee,
    why: fact('toppedUp'),
  }));
  const amount = { points: ruleset.topUp, unit: pointsWord(ruleset, ruleset.topUp) };
  const { lines } = notice(occasion, fact('pursesToppedUp', { names: short.map(({ name }) => name), ...amount }));
  return together({ events, lines }, effects);
}
