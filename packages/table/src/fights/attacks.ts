import type { Character, Id } from '@plotpoint/protocol';
import { fightingStat, isRefused, refuse, refusedAt, type Refused, type Stat } from '@plotpoint/rules';
import { changing } from '../characters/events';
import { changingHealth, withWounds } from '../characters/health';
import { findInPlay } from '../characters/state';
import { statOfCall } from '../checks/calls';
import { checkCommands } from '../checks/commands';
import { checkWithId, isOpen } from '../checks/state';
import { happens, together, type Act, type Decider } from '../kernel/act';
import { noFight, turnMovedOn, type TurnOrder } from './state';

const notFighting = (path: string) =>
  refuse('not-found', 'That character is not in the fight.', 'not-in-fight', [path]);

/** The fight, if both are in it. It goes by the order alone, which everyone sees, so it tells nothing of a stranger. */
function findFight({ table: { fight } }: Act, character: Id, target?: Id | null): TurnOrder | Refused {
  if (!fight) return noFight();
  if (!fight.order.includes(character)) return notFighting('character');
  if (character === target) return refuse('invalid', 'Nobody can attack themselves.', 'same-character', ['target']);
  return target && !fight.order.includes(target) ? notFighting('target') : fight;
}

const apartFrom = <Item extends { character: Id }>(id: Id, items: Item[] = []) =>
  items.filter(({ character }) => character !== id);

const remembering = (character: Character, key: 'attacksWith' | 'defendsWith', stat: Stat | undefined) =>
  stat && JSON.stringify(stat) !== JSON.stringify(character[key]) && changing(character, { [key]: stat });

/** A contest between two fighters, with the stats that each used last unless it names others. */
export const attack: Decider<'attack'> = (act, { character: id, target: targetId, stat, against, bonus, was }) => {
  const { ruleset, checks } = act.table;
  const fight = findFight(act, id, targetId);
  if (isRefused(fight)) return fight;
  const [character, target] = [findInPlay(act, id), findInPlay(act, targetId)];
  if (isRefused(character)) return character;
  if (isRefused(target)) return target;
  if (was && (was.round !== fight.round || was.turn !== fight.turn)) return turnMovedOn();
  const made = fight.attacks?.find((each) => each.character === id)?.check;
  if (was && was.check !== made) {
    return refuse('conflict', `${character.name} has attacked in the meantime.`, 'changed-meanwhile');
  }
  const last = checkWithId(checks, made ?? '');
  if (last && isOpen(last)) {
    return refuse('conflict', `${character.name}’s last attack still waits for an answer.`, 'check-open');
  }
  const called = checkCommands.callContest.decide(act, {
    sides: [
      { character: id, stat: stat ?? fightingStat(ruleset, character, character.attacksWith), bonus },
      { character: targetId, stat: against ?? fightingStat(ruleset, target, target.defendsWith) },
    ],
    automatic: true,
  });
  if (isRefused(called) || called.created === undefined) return called;
  const attacks = [...apartFrom(id, fight.attacks), { character: id, target: targetId, check: called.created }];
  return together(
    called,
    remembering(character, 'attacksWith', stat),
    remembering(target, 'defendsWith', against),
    happens({ type: 'turnsChanged', fight: { ...fight, attacks, declared: apartFrom(id, fight.declared) } }),
  );
};

export const declareAttack: Decider<'declareAttack'> = (act, { character: id, target, stat: named }) => {
  const { ruleset } = act.table;
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const fight = findFight(act, id, target);
  if (isRefused(fight)) return fight;
  const given = named && statOfCall(ruleset, named);
  if (isRefused(given)) return refusedAt(given, 'stat');
  const declared = apartFrom(id, fight.declared);
  const stat = fightingStat(ruleset, character, given ?? character.attacksWith);
  if (target !== null) declared.push({ character: id, target, stat });
  return happens({ type: 'turnsChanged', fight: { ...fight, declared } });
};

/** Each attack is settled once, so that two GMs who tap at once do not wound anyone twice. */
export const woundLosers: Decider<'woundLosers'> = (act, { checks: ids, wounds = 1 }) => {
  const { fight, checks, characters } = act.table;
  if (!fight) return noFight();
  const losses = new Map<Character, number>();
  for (const id of ids) {
    const made = fight.attacks?.find(({ check }) => check === id);
    if (!made) return refuse('conflict', 'That is not an attack of this turn.', 'changed-meanwhile', ['checks']);
    if (made.settled) return refuse('conflict', 'That wound has been dealt already.', 'already-dealt', ['checks']);
    const attempts = checkWithId(checks, id)?.attempts ?? [];
    const lost =
      attempts.some(({ status }) => status === 'success') && attempts.find(({ status }) => status === 'failure');
    const loser = lost && characters[lost.character];
    if (!loser) return refuse('conflict', 'That attack has no loser.', 'no-loser', ['checks']);
    losses.set(loser, (losses.get(loser) ?? 0) + wounds);
  }
  const blows = [...losses].map(([before, added]) => ({ before, after: withWounds(act.table.ruleset, before, added) }));
  const dealt = changingHealth(act, blows);
  if (isRefused(dealt)) return dealt;
  const attacks = fight.attacks?.map((each) => (ids.includes(each.check) ? { ...each, settled: true as const } : each));
  return together(dealt, happens({ type: 'turnsChanged', fight: { ...fight, attacks } }));
};
