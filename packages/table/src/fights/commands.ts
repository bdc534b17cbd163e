import { fact, type Id } from '@plotpoint/protocol';
import { isRefused, limits, listed, refuse } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { findAllInPlay } from '../characters/state';
import {
  changedMeanwhile,
  forTheGm,
  happens,
  noRoomFor,
  notice,
  together,
  type Decider,
  type Effects,
} from '../kernel/act';
import { isSameList } from '../kernel/by-id';
import { markingUsed } from '../scenes/events';
import type { TurnOrder } from './events';

const noFight = () => refuse('conflict', 'There is no fight going on.', 'no-fight');
const noClock = () => refuse('not-found', 'This table has no such clock.', 'no-such-clock');

/** If whoever has the turn is taken out, it passes to the next who stays. */
function reordering(fight: TurnOrder | null, order: Id[]): Effects {
  const [first] = order;
  if (first === undefined) return happens({ type: 'fightEnded' });
  // Until the first turn is passed, the GM is still arranging who goes first.
  if (!fight || (fight.round === 1 && fight.turn === fight.order[0])) {
    return happens({ type: 'turnsChanged', fight: { round: 1, turn: first, order } });
  }
  const next = fight.order.slice(fight.order.indexOf(fight.turn)).find((id) => order.includes(id));
  const round = fight.round + (next === undefined ? 1 : 0);
  return happens({ type: 'turnsChanged', fight: { round, turn: next ?? first, order } });
}

export const leavingFight = ({ fight }: Table, character: Id) =>
  fight?.order.includes(character) &&
  reordering(
    fight,
    fight.order.filter((id) => id !== character),
  );

const setTurnOrder: Decider<'setTurnOrder'> = (act, { characters, was }) => {
  const { fight } = act.table;
  const order = fight?.order ?? [];
  if (was && !isSameList(order, was) && !isSameList(order, characters)) {
    return changedMeanwhile('the turn order', 'characters');
  }
  const found = findAllInPlay(act, characters);
  return isRefused(found) ? found : together(reordering(fight, characters), !fight && notice(act, fact('fightBegan')));
};

/** Names whose turn it is passing `from`, so that two GMs who tap at once skip nobody. */
const passTurn: Decider<'passTurn'> = ({ table: { fight } }, { from, back }) => {
  if (!fight) return noFight();
  if (fight.turn !== from) return refuse('conflict', 'The turn has already moved on.', 'changed-meanwhile');
  const { order } = fight;
  const index = order.indexOf(from) + (back ? -1 : 1);
  const round = fight.round + Math.floor(index / order.length);
  const turn = order.at(index % order.length);
  if (round < 1 || turn === undefined) return refuse('conflict', 'This is the first turn of the fight.', 'first-turn');
  return happens({ type: 'turnsChanged', fight: { round, turn, order } });
};

const endFight: Decider<'endFight'> = (act) => {
  const { fight } = act.table;
  return fight
    ? together(happens({ type: 'fightEnded' }), notice(act, fact('fightEnded', { round: fight.round })))
    : noFight();
};

const clockFields = ['name', 'size', 'filled', 'secret'] as const;

/** What is left out stays as it is. */
const saveClock: Decider<'saveClock'> = (act, { clock: id, was, prepared, ...given }) => {
  const { clocks } = act.table;
  const old = clocks.find((clock) => clock.id === id);
  if (id !== undefined && !old) return noClock();
  if (!old && clocks.length >= limits.clocks) return noRoomFor('clocks', limits.clocks);
  const clash =
    old && clockFields.find((key) => was?.[key] !== undefined && ![was[key], given[key]].includes(old[key]));
  if (clash) return changedMeanwhile(`the clock “${old.name}”`, clash);
  const { name = old?.name, size = old?.size, secret = old?.secret } = given;
  const filled = given.filled ?? (old && Math.min(old.filled, size ?? old.size));
  if (name === undefined || size === undefined || filled === undefined || secret === undefined) {
    const missing = clockFields.filter((key) => given[key] === undefined);
    return refuse('invalid', `A new clock needs ${listed(missing)}.`, 'missing', missing.slice(0, 1));
  }
  if (filled > size) {
    return refuse('invalid', `A clock of ${size} segments cannot have ${filled} filled.`, 'too-big', ['filled']);
  }
  const clock = { id: id ?? act.newId(), name, size, filled, secret };
  const hasFilled = old !== undefined && old.filled < old.size && filled === size;
  return together(
    { events: [{ type: 'clockSet', clock }], created: clock.id },
    markingUsed(prepared),
    hasFilled && notice(act, fact('clockFilled', { name }), secret ? [] : undefined),
  );
};

const deleteClock: Decider<'deleteClock'> = ({ table }, { clock }) =>
  table.clocks.some(({ id }) => id === clock) ? happens({ type: 'clockDeleted', clock }) : noClock();

export const fightCommands = {
  setTurnOrder: forTheGm(setTurnOrder),
  passTurn: forTheGm(passTurn),
  endFight: forTheGm(endFight),
  saveClock: forTheGm(saveClock),
  deleteClock: forTheGm(deleteClock),
};
