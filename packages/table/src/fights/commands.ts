import { fact, publicName, type Character, type Fields, type Id } from '@plotpoint/protocol';
import { byInitiative, isRefused, refuse, refusedAt, type Refused } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { findAllInPlay } from '../characters/state';
import { meetingStrangers } from '../characters/strangers';
import { statOfCall } from '../checks/calls';
import {
  changedMeanwhile,
  forPlayers,
  forTheGm,
  happens,
  notice,
  together,
  type Act,
  type Decider,
} from '../kernel/act';
import { isSameList } from '../kernel/by-id';
import { attack, declareAttack, woundLosers } from './attacks';
import { usingOnce } from '../scenes/state';
import { deleteClock, saveClock } from './clocks';
import { downAt, noFight, turnMovedOn } from './state';
import { actedIn, afterTurn, beforeTurn, rearranged } from './turns';

function reordering(table: Table, order: Id[], groups?: Id[][]) {
  // Someone who has left stays among those who have acted, in case they come back, until they are deleted.
  const old = table.fight && { ...table.fight, acted: actedIn(table.fight).filter((id) => table.characters[id]) };
  const fight = rearranged(old, order, groups, downAt(table));
  return happens(fight ? { type: 'turnsChanged', fight } : { type: 'fightEnded' });
}

export const leavingFight = (table: Table, character: Id) =>
  table.fight?.order.includes(character) &&
  reordering(
    table,
    table.fight.order.filter((id) => id !== character),
  );

function faultInGroups({ characters, groups = [] }: Fields<'setTurnOrder'>) {
  const ungrouped = new Set(characters);
  return groups.some((group) => group.some((id) => !ungrouped.delete(id)))
    ? refuse('invalid', 'Whoever shares a turn must be in the fight, and in one group only.', 'not-in-fight', [
        'groups',
      ])
    : undefined;
}

/** Those who share a turn go by the first of them, and stay together. */
function orderOf(act: Act, fighters: Character[], { initiative, groups }: Fields<'setTurnOrder'>): Id[] | Refused {
  const { ruleset, fight } = act.table;
  const given = fighters.map(({ id }) => id);
  if (!initiative) return given;
  const stat = initiative.stat && statOfCall(ruleset, initiative.stat);
  if (isRefused(stat)) return refusedAt(stat, 'initiative', 'stat');
  if (initiative.roll && !ruleset.dice) {
    return refuse('against-rules', 'This game has no dice to roll.', 'no-dice', ['initiative', 'roll']);
  }
  const sharing = (groups ?? fight?.groups ?? []).map((group) => given.filter((id) => group.includes(id)));
  const groupOf = (id: Id) => sharing.find((group) => group.includes(id)) ?? [id];
  const leaders = fighters.filter(({ id }) => groupOf(id)[0] === id);
  return byInitiative(ruleset, leaders, stat, initiative.roll ? act.rollDie : undefined).flatMap(({ id }) =>
    groupOf(id),
  );
}

const setTurnOrder: Decider<'setTurnOrder'> = (act, fields) => {
  const { characters, was, groups, initiative } = fields;
  const { fight } = act.table;
  const inForce = fight?.order ?? [];
  if (was && !isSameList(inForce, was) && (initiative || !isSameList(inForce, characters))) {
    return changedMeanwhile('the turn order', 'characters');
  }
  const fighters = faultInGroups(fields) ?? findAllInPlay(act, characters);
  const order = isRefused(fighters) ? fighters : orderOf(act, fighters, fields);
  if (isRefused(order)) return order;
  return meetingStrangers(act, order, ({ table }) => {
    const names = order.flatMap((id) => table.characters[id] ?? []).map(publicName);
    return together(
      reordering(table, order, groups),
      !fight && notice(act, fact('fightBegan')),
      initiative?.roll && notice(act, fact('initiativeRolled', { names })),
    );
  });
};

/** Names whose turn it is passing `from`, so that two GMs who tap at once skip nobody. */
const passTurn: Decider<'passTurn'> = ({ table }, { from, round, back }) => {
  if (!table.fight) return noFight();
  if (table.fight.turn !== from || (round ?? table.fight.round) !== table.fight.round) return turnMovedOn();
  const fight = (back ? beforeTurn : afterTurn)(table.fight, downAt(table));
  return fight
    ? happens({ type: 'turnsChanged', fight })
    : refuse('conflict', 'This is the first turn of the fight.', 'first-turn');
};

const endFight: Decider<'endFight'> = (act) => {
  const { fight } = act.table;
  return fight
    ? together(happens({ type: 'fightEnded' }), notice(act, fact('fightEnded', { round: fight.round })))
    : noFight();
};

export const fightCommands = {
  setTurnOrder: forTheGm(setTurnOrder),
  passTurn: forTheGm(passTurn),
  attack: forTheGm(attack),
  declareAttack: forPlayers(declareAttack),
  woundLosers: forTheGm(woundLosers),
  endFight: forTheGm(endFight),
  saveClock: forTheGm(usingOnce(saveClock)),
  deleteClock: forTheGm(deleteClock),
};
